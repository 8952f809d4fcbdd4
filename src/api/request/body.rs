//! Receiving a request's body within the limits of size and time.

use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::dev::Payload;
use actix_web::http::Method;
use actix_web::http::header::CONTENT_LENGTH;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;

use super::fields;
use crate::api::context::Settings;
use crate::api::error::{ApiError, Result};
use crate::wire::Code;

/// What a route makes of a request's body.
pub trait Body: Sized {
    const IS_UPLOAD: bool = false;

    fn parse(received: Received) -> Result<Self>;
}

impl<T: DeserializeOwned> Body for T {
    fn parse(received: Received) -> Result<T> {
        fields::from_json(&received.bytes)
    }
}

/// A body as it is kept while the token is checked.
pub struct Received {
    /// Empty for an upload, and for a `GET`.
    bytes: Vec<u8>,
    rest: Upload,
}

impl Received {
    pub async fn read(
        http: &HttpRequest,
        mut payload: Payload,
        settings: &Settings,
        is_upload: bool,
    ) -> Result<Received> {
        let mut bytes = Vec::new();
        if is_upload {
            check_length(http, Upload::LARGEST)?;
        } else if !matches!(*http.method(), Method::GET | Method::HEAD) {
            check_length(http, settings.largest_body)?;
            bytes = read(&mut payload, settings.largest_body, settings.request_time).await?;
        }
        Ok(Received {
            bytes,
            rest: Upload { payload, time: settings.request_time * Upload::SLOWER },
        })
    }
}

/// An uploaded file, which is left for its handler to read, so that nobody without a token can fill
/// memory.
pub struct Upload {
    payload: Payload,
    time: Duration,
}

impl Upload {
    const LARGEST: usize = 8 << 20;
    /// An upload may take this many times as long as other bodies.
    const SLOWER: u32 = 6;

    pub async fn read(&mut self) -> Result<Vec<u8>> {
        read(&mut self.payload, Upload::LARGEST, self.time).await
    }
}

impl Body for Upload {
    const IS_UPLOAD: bool = true;

    fn parse(received: Received) -> Result<Upload> {
        Ok(received.rest)
    }
}

/// Refuses a body that says that it is too large, before any of it is read.
fn check_length(request: &HttpRequest, largest_body: usize) -> Result<()> {
    let declared =
        request.headers().get(CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    if declared > Some(largest_body) { Err(too_large(largest_body)) } else { Ok(()) }
}

/// The whole body, within the limits of size and time.
async fn read(
    payload: &mut Payload,
    largest_body: usize,
    request_time: Duration,
) -> Result<Vec<u8>> {
    let reading = async {
        let mut body = Vec::new();
        while let Some(chunk) = payload.next().await {
            let chunk = chunk.map_err(|error| {
                ApiError::new(Code::MalformedRequest, format!("the body cannot be read: {error}"))
            })?;
            if body.len() + chunk.len() > largest_body {
                return Err(too_large(largest_body));
            }
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    };
    tokio::time::timeout(request_time, reading)
        .await
        .unwrap_or_else(|_| Err(too_slow(request_time)))
}

pub fn too_large(limit: usize) -> ApiError {
    ApiError::new(Code::TooLarge, format!("the body may have {limit} bytes at most"))
}

pub fn too_slow(limit: Duration) -> ApiError {
    ApiError::new(
        Code::RequestTimeout,
        format!("the body must arrive within {} s", limit.as_secs_f64()),
    )
}
