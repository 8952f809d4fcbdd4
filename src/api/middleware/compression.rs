//! Compresses the page and large answers with gzip.
//!
//! actix's own `Compress` takes every answer. That would slow each move, and hold the events of a
//! stream back in its buffer.

use actix_http::encoding::Encoder;
use actix_web::HttpMessage;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::ServiceResponse;
use actix_web::http::header::{
    AcceptEncoding, CONTENT_TYPE, ContentEncoding, Encoding, HeaderValue, VARY,
};

/// More than a game, which is the commonest answer and fits in a packet or two as it is.
const LARGE_BYTES: u64 = 2048;

pub fn compress(mut response: ServiceResponse) -> ServiceResponse {
    if !is_worth_compressing(&response) {
        return response;
    }
    let offered = [Encoding::gzip(), Encoding::identity()];
    let accepted = response.request().get_header::<AcceptEncoding>();
    if accepted.and_then(|it| it.negotiate(offered.iter())) != Some(Encoding::gzip()) {
        response.headers_mut().append(VARY, HeaderValue::from_static("accept-encoding"));
        return response;
    }
    response
        .map_body(|head, body| BoxBody::new(Encoder::response(ContentEncoding::Gzip, head, body)))
}

fn is_worth_compressing(response: &ServiceResponse) -> bool {
    let media_type = response.headers().get(CONTENT_TYPE).map_or(&[][..], HeaderValue::as_bytes);
    match media_type.split(|&byte| byte == b';').next().unwrap_or_default() {
        b"text/html" | b"text/css" | b"text/javascript" => true,
        b"text/event-stream" | b"image/png" => false,
        _ => match response.response().body().size() {
            BodySize::Sized(bytes) => bytes >= LARGE_BYTES,
            BodySize::Stream => true,
            BodySize::None => false,
        },
    }
}
