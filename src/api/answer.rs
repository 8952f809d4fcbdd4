//! What the answers of several resources have in common.

use actix_web::http::header::{CONTENT_TYPE, EntityTag, HeaderValue, IfNoneMatch};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use serde::Serialize;

use super::error::{ApiError, Result};
use super::request::{Call, Format};

/// Room for the commonest answer, a game, so that writing it seldom reallocates.
const USUAL_BYTES: usize = 2048;

impl<Who, P, B> Call<Who, P, B> {
    /// Answers with `value` as JSON, or with what `draw` makes of it if the caller asked for text.
    pub fn answer<T: Serialize>(
        &self,
        response: HttpResponseBuilder,
        value: &T,
        draw: impl FnOnce(&T) -> String,
    ) -> HttpResponse {
        self.answer_with(response, self.format.write(value, draw))
    }

    /// `body` is in the format that the caller asked for.
    pub fn answer_with(
        &self,
        mut response: HttpResponseBuilder,
        body: Result<Bytes>,
    ) -> HttpResponse {
        let media_type = match self.format {
            Format::Json => "application/json",
            _ => "text/plain; charset=utf-8",
        };
        response.insert_header((CONTENT_TYPE, HeaderValue::from_static(media_type)));
        body.map_or_else(HttpResponse::from_error, |body| response.body(body))
    }
}

impl Format {
    /// `value` as JSON, or in any other format what `draw` makes of it.
    pub fn write<T: Serialize>(self, value: &T, draw: impl FnOnce(&T) -> String) -> Result<Bytes> {
        if self != Format::Json {
            return Ok(draw(value).into());
        }
        let mut json = Vec::with_capacity(USUAL_BYTES);
        serde_json::to_writer(&mut json, value).map_err(ApiError::bug)?;
        Ok(json.into())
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
