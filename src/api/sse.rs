//! Games as server-sent events.

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::web::Bytes;
use futures_util::{Stream, StreamExt};

use super::call::{Call, Format, Identity};
use super::failure::{Failure, Result};
use super::present;
use crate::service::Event;

impl<Who: Identity, P, B> Call<Who, P, B> {
    /// Where an earlier stream had got to.
    pub fn last_event_id(&self) -> Result<Option<i64>> {
        let Some(id) = self.header("last-event-id").filter(|id| !id.is_empty()) else {
            return Ok(None);
        };
        let unknown =
            |_| Failure::invalid("`Last-Event-ID` must be the `id` of an event of this stream");
        Ok(Some(id.parse::<u32>().map_err(unknown)?.into()))
    }

    /// Each game is cut to what the caller may see.
    pub fn answer_with_events(&self, events: impl Stream<Item = Event> + 'static) -> HttpResponse {
        let (viewer, format) = (self.who.id(), self.format);
        let encode = move |Event { game, progress }| -> serde_json::Result<Bytes> {
            // Without data a client keeps the id and raises no event.
            let Some(game) = game else {
                return Ok(format!(": keep-alive\nid: {progress}\n\n").into());
            };
            let game = present::game(&game, viewer);
            let data = match format {
                Format::Json => serde_json::to_string(&game)?,
                _ => game.to_string(),
            };
            Ok(frame(progress, &data).into())
        };
        // The answer to HEAD has no body, so an endless one would only block the connection.
        let most = if self.http.method() == Method::HEAD { 0 } else { usize::MAX };
        HttpResponse::Ok()
            .content_type("text/event-stream")
            .insert_header((CACHE_CONTROL, "no-store"))
            // Tells nginx to pass each event on at once.
            .insert_header(("X-Accel-Buffering", "no"))
            .streaming(events.take(most).map(encode))
    }
}

pub fn frame(id: i64, data: &str) -> String {
    format!("event: game\nid: {id}\ndata: {}\n\n", data.trim_end().replace('\n', "\ndata: "))
}
