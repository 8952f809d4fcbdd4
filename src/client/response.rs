//! Sends a request, and turns its response into a value or an [`Error`].

use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{RequestBuilder, Response};
use serde::de::DeserializeOwned;

use super::error::Error;
use super::redirect;

/// Sends `request`. A status that is not a success becomes an error.
pub async fn send(request: RequestBuilder) -> Result<Response, Error> {
    let response = redirect::follow(request).await?;
    let status = response.status();
    if status.is_success() {
        return Ok(response);
    }
    let seconds = response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()?.parse().ok());
    Err(match serde_json::from_str(&text(response).await?) {
        Ok(problem) => Error::Refused { problem, retry_after: seconds.map(Duration::from_secs) },
        Err(_) => Error::Status { status: status.as_u16() },
    })
}

pub async fn text(response: Response) -> Result<String, Error> {
    response.text().await.map_err(Error::of_http)
}

/// Sends `request`, and parses the JSON of the response.
pub async fn receive<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Error> {
    Ok(serde_json::from_str(&text(send(request).await?).await?)?)
}

/// Sends `request`, and hands each line of JSON in the response to `receive` as it arrives.
pub async fn lines<T: DeserializeOwned>(
    request: RequestBuilder,
    mut receive: impl FnMut(T),
) -> Result<(), Error> {
    let (mut response, mut unread) = (send(request).await?, Vec::new());
    while let Some(chunk) = response.chunk().await.map_err(Error::of_http)? {
        unread.extend(chunk);
        let whole = unread.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        for line in serde_json::Deserializer::from_slice(&unread[..whole]).into_iter() {
            receive(line?);
        }
        unread.drain(..whole);
    }
    Ok(())
}
