//! Answering with server-sent events.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::http::{Method, Version};
use actix_web::web::Bytes;
use futures_util::{Stream, StreamExt, stream};
use tokio::time::timeout;

use super::error::{ApiError, Result};
use super::request::Call;

/// One event, or without `data` a keep-alive.
pub struct Sent {
    pub id: i64,
    /// In the format that the caller asked for.
    pub data: Option<Result<Bytes>>,
}

impl<Who, P, B> Call<Who, P, B> {
    /// Where an earlier stream had got to.
    pub fn last_event_id(&self) -> Result<Option<i64>> {
        let Some(id) = self.header("last-event-id").filter(|id| !id.is_empty()) else {
            return Ok(None);
        };
        let unknown =
            |_| ApiError::invalid("`Last-Event-ID` must be the `id` of an event of this stream");
        Ok(Some(id.parse::<u32>().map_err(unknown)?.into()))
    }

    /// Each event has `name`.
    pub fn answer_with_events(
        &self,
        name: &'static str,
        events: impl Stream<Item = Sent> + 'static,
    ) -> HttpResponse {
        let encode = move |Sent { id, data }| -> Result<Bytes> {
            let text = match data {
                // Without data a client keeps the id and raises no event.
                None => format!(": keep-alive\nid: {id}\n\n"),
                Some(data) => frame(name, id, str::from_utf8(&data?).map_err(ApiError::bug)?),
            };
            Ok(text.into())
        };
        // The answer to HEAD has no body, so an endless one would only block the connection.
        let most = if self.http.method() == Method::HEAD { 0 } else { usize::MAX };
        let frames = events.take(most).map(encode);
        let frames = match self.http.version() {
            Version::HTTP_2 => with_probes(frames).boxed_local(),
            _ => frames.boxed_local(),
        };
        HttpResponse::Ok()
            .content_type("text/event-stream")
            .insert_header((CACHE_CONTROL, "no-store"))
            // Tells nginx to pass each event on at once.
            .insert_header(("X-Accel-Buffering", "no"))
            .streaming(frames)
    }
}

/// Adds an empty comment to each pause. On HTTP/2 actix learns that a client has left only by
/// writing to it, and until then the stream counts against that client's limit.
fn with_probes<E>(
    frames: impl Stream<Item = std::result::Result<Bytes, E>>,
) -> impl Stream<Item = std::result::Result<Bytes, E>> {
    const PAUSE: Duration = Duration::from_secs(2);
    stream::unfold(Box::pin(frames), async |mut frames| {
        let probe = |_| Some(Ok(Bytes::from_static(b":\n\n")));
        Some((timeout(PAUSE, frames.next()).await.unwrap_or_else(probe)?, frames))
    })
}

/// The text of one event.
pub fn frame(name: &str, id: i64, data: &str) -> String {
    format!("event: {name}\nid: {id}\ndata: {}\n\n", data.trim_end().replace('\n', "\ndata: "))
}
