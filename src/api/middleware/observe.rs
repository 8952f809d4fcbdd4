use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use actix_cors::Cors;
use actix_web::HttpResponse;
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;

use super::chunked::ChunkedBody;
use super::compression::compress;
use super::prefix::restore_prefix;
use crate::api::context::{Context, RoutePattern};
use crate::api::error::{ApiError, PROBLEM_JSON};
use crate::api::request::client_ip;
use crate::metrics::Route;
use crate::wire::Code;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Any origin may call: tokens travel in a header, so a page has no authority that it was not given.
pub fn cors() -> Cors {
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_method()
        .allow_any_header()
        .expose_headers([header::ETAG, header::LOCATION, header::RETRY_AFTER, REQUEST_ID])
        .max_age(24 * 60 * 60)
}

/// Gives the request an id, makes any error a problem document, and compresses, counts and logs the
/// answer.
pub async fn observe(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let (start, unread_body) = (Instant::now(), ChunkedBody::hold(&mut request));
    let response = as_problem(next.call(request).await?.map_into_boxed_body());
    let mut response = compress(restore_prefix(response));
    if let Some(body) = unread_body {
        response = response.map_body(|_, answer| body.until_sent(answer));
    }
    let id = next_request_id();
    let headers = response.headers_mut();
    headers.insert(REQUEST_ID, HeaderValue::from_str(&id)?);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    report(&response, &id, start);
    Ok(response)
}

/// Ids are consecutive from a random start, so that instances and restarts do not share ids.
fn next_request_id() -> String {
    static NEXT: LazyLock<AtomicU64> =
        LazyLock::new(|| getrandom::u64().unwrap_or_default().into());
    format!("{:016x}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// Replaces any other error with a problem document. Libraries, such as those for CORS and the
/// interactive docs, refuse in their own ways.
fn as_problem(response: ServiceResponse) -> ServiceResponse {
    let is_problem =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|it| it == PROBLEM_JSON);
    if is_problem || response.status().as_u16() < 400 {
        return response;
    }
    let cause = response.response().error().map(ToString::to_string).unwrap_or_default();
    let error = match response.status() {
        StatusCode::NOT_FOUND => ApiError::no_such_route(),
        StatusCode::METHOD_NOT_ALLOWED => ApiError::wrong_method("GET, HEAD"),
        status if status.is_client_error() => ApiError::new(Code::MalformedRequest, cause),
        _ => ApiError::bug(cause),
    };
    response.into_response(HttpResponse::from_error(error))
}

/// Logs the route's pattern and not the path or a header, so that nothing a client wrote, and no
/// secret, reaches the log.
fn report(response: &ServiceResponse, request_id: &str, start: Instant) {
    let (request, took, status) = (response.request(), start.elapsed(), response.status().as_u16());
    let Ok(context) = Context::of(request) else { return };
    let route = request.app_data::<RoutePattern>().map_or("other", |pattern| pattern.0);
    let method = match *request.method() {
        Method::GET => "GET",
        Method::HEAD => "HEAD",
        Method::POST => "POST",
        Method::PUT => "PUT",
        Method::PATCH => "PATCH",
        Method::DELETE => "DELETE",
        Method::OPTIONS => "OPTIONS",
        _ => "other",
    };
    context.service.metrics().count_request(Route { method, route }, status, took);
    let error = response.response().error().and_then(|error| error.as_error::<ApiError>());
    let code = error.map(|error| error.problem.code.as_str());
    let (micros, client) =
        (took.as_micros() as u64, tracing::field::display(client_ip(request, context)));
    match error.and_then(|error| error.cause.as_deref()) {
        Some(cause) => {
            tracing::error!(request_id, method, route, status, code, micros, client, cause)
        }
        None => tracing::info!(request_id, method, route, status, code, micros, client),
    }
}
