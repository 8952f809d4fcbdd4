//! Follows the redirects that leave a request as it is, and reports the others.
//!
//! Left to itself, the HTTP library turns a POST into a GET, drops the token on the way to another
//! host, and goes on to HTTPS without certificates. Each of those ends in a misleading error.

use reqwest::header::{AUTHORIZATION, LOCATION};
use reqwest::{Method, Request, RequestBuilder, Response, StatusCode, Url};

use super::error::Error;

const MOST_REDIRECTS: usize = 10;

/// Sends `request`, and returns the first response that is no redirect.
pub async fn follow(request: RequestBuilder) -> Result<Response, Error> {
    let (http, request) = request.build_split();
    let (mut request, mut followed) = (request.map_err(Error::of_http)?, 0);
    loop {
        let copy = request.try_clone();
        let response = http.execute(request).await.map_err(Error::of_http)?;
        let Some(target) = target_of(&response) else { return Ok(response) };
        match copy.filter(|copy| survives(copy, response.status(), &target)) {
            None => return Err(Error::Redirected { server: server_of(&target) }),
            Some(_) if followed == MOST_REDIRECTS => return Ok(response),
            Some(copy) => request = copy,
        }
        *request.url_mut() = target;
        followed += 1;
    }
}

fn target_of(response: &Response) -> Option<Url> {
    let location = response.headers().get(LOCATION).filter(|_| response.status().is_redirection());
    response.url().join(location?.to_str().ok()?).ok()
}

/// Whether `request` can go to `target` unchanged. A token is never sent to another origin.
fn survives(request: &Request, status: StatusCode, target: &Url) -> bool {
    let keeps_method = request.method() == Method::GET || matches!(status.as_u16(), 307 | 308);
    let keeps_token =
        request.url().origin() == target.origin() || !request.headers().contains_key(AUTHORIZATION);
    request.url().scheme() == target.scheme() && keeps_method && keeps_token
}

/// `https://games.example/club` for `https://games.example/club/v1/me`.
fn server_of(route: &Url) -> String {
    route.as_str().split("/v1/").next().unwrap_or_default().to_owned()
}
