//! What the answers of several resources have in common.

use actix_web::http::header::{ContentType, EntityTag, IfNoneMatch};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use serde::Serialize;

use super::error::ApiError;
use super::request::{Call, Format};

/// Room for the commonest answer, a game, so that writing it seldom reallocates.
const USUAL_BYTES: usize = 2048;

impl<Who, P, B> Call<Who, P, B> {
    /// Answers with `value` as JSON, or with what `draw` makes of it if the caller asked for text.
    pub fn answer<T: Serialize>(
        &self,
        mut response: HttpResponseBuilder,
        value: &T,
        draw: impl FnOnce(&T) -> String,
    ) -> HttpResponse {
        match self.format {
            Format::Json => {
                let mut json = Vec::with_capacity(USUAL_BYTES);
                match serde_json::to_writer(&mut json, value) {
                    Ok(()) => response.content_type(ContentType::json()).body(json),
                    Err(error) => HttpResponse::from_error(ApiError::bug(error)),
                }
            }
            _ => response.content_type(ContentType::plaintext()).body(draw(value)),
        }
    }
}

/// Whether `If-None-Match` says that the client has the version that `tag` names.
pub fn is_cached(http: &HttpRequest, tag: &EntityTag) -> bool {
    match http.get_header() {
        Some(IfNoneMatch::Items(held)) => held.iter().any(|held| held.weak_eq(tag)),
        Some(IfNoneMatch::Any) => true,
        None => false,
    }
}

/// A score or a rating as the API shows it, to two decimals. Adding zero turns -0 into 0.
pub fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}
