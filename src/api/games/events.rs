//! Games as server-sent events.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::http::{Method, Version};
use actix_web::web::Bytes;
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::IntoParams;

use super::present;
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::{Resumed, TextFormat};
use crate::api::request::{Anyone, Call, Format, FormatOnly, Identity, Params};
use crate::service::{Caller, Event, Viewer};

const MOST_LISTED: usize = 100;

/// Follow a game
///
/// Server-sent events named `game`, each the whole game as you may see it, with its `version` as
/// the `id`. The current state comes first, unless `Last-Event-ID` says that you have it. A slow
/// reader may skip versions, but always gets the latest. The stream ends with the game.
#[utoipa::path(get, path = "/v1/games/{id}/events", tag = "Live updates", params(TextFormat, Resumed),
    responses(
        (status = 200, description = "The stream", body = String, content_type = "text/event-stream"),
        (status = 204, description = "The game is over, and you have its last version")))]
pub async fn game_events(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    let known = call.last_event_id()?;
    Ok(match call.service.watch_game(&call.viewer(), call.game_id()?, known).await? {
        Some(events) => call.answer_with_events(events),
        None => HttpResponse::NoContent().finish(),
    })
}

/// Follow all your games
///
/// The same events for all your games and challenges, with an opaque `id`. First come the
/// unfinished ones and, with `Last-Event-ID`, those that ended since.
#[utoipa::path(get, path = "/v1/me/events", tag = "Live updates", params(TextFormat, Resumed),
    responses((status = 200, description = "The stream", body = String, content_type = "text/event-stream")))]
pub async fn my_events(call: Call<Caller, FormatOnly>) -> Result<HttpResponse> {
    let viewer = Viewer { caller: Some(call.who.clone()), address: call.address };
    let events = call.service.watch_games(&viewer, Vec::new(), call.last_event_id()?).await?;
    Ok(call.answer_with_events(events))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct EventsQuery {
    /// The ids of up to 100 games, separated by commas. One that names no game is passed over.
    games: Option<String>,
}

impl Params for EventsQuery {
    const FORMATS: &[Format] = Format::JSON_OR_TEXT;
}

/// Follow many games in one stream
///
/// The events of the listed games, each beginning with its present state. With a token, the stream
/// also has all that `/v1/me/events` has, and the same `id`s. It stays open when the games end.
#[utoipa::path(get, path = "/v1/events", tag = "Live updates", params(EventsQuery, TextFormat, Resumed),
    responses((status = 200, description = "The stream", body = String, content_type = "text/event-stream")))]
pub async fn events(call: Call<Anyone, EventsQuery>) -> Result<HttpResponse> {
    let ids = call.params.games.as_deref().unwrap_or_default().split_terminator(',');
    if ids.clone().count() > MOST_LISTED {
        return Err(ApiError::invalid(format!("`games` may have {MOST_LISTED} ids at most")));
    }
    let listed = ids.filter_map(|id| id.trim().parse().ok()).collect();
    let events = call.service.watch_games(&call.viewer(), listed, call.last_event_id()?).await?;
    Ok(call.answer_with_events(events))
}

impl<Who: Identity, P, B> Call<Who, P, B> {
    /// Where an earlier stream had got to.
    fn last_event_id(&self) -> Result<Option<i64>> {
        let Some(id) = self.header("last-event-id").filter(|id| !id.is_empty()) else {
            return Ok(None);
        };
        let unknown =
            |_| ApiError::invalid("`Last-Event-ID` must be the `id` of an event of this stream");
        Ok(Some(id.parse::<u32>().map_err(unknown)?.into()))
    }

    /// Answers with a stream, in which each game is as the caller may see it.
    fn answer_with_events(&self, events: impl Stream<Item = Event> + 'static) -> HttpResponse {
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
        let frames = events.take(most).map(encode);
        let frames = match self.http.version() {
            Version::HTTP_2 => with_probes(frames).left_stream(),
            _ => frames.right_stream(),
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
pub fn frame(id: i64, data: &str) -> String {
    format!("event: game\nid: {id}\ndata: {}\n\n", data.trim_end().replace('\n', "\ndata: "))
}
