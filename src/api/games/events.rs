//! Games as server-sent events.

use actix_web::HttpResponse;
use futures_util::{Stream, StreamExt};
use serde::Deserialize;
use utoipa::IntoParams;

use super::answer::written;
use crate::api::error::{ApiError, Result};
use crate::api::events::Sent;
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
        Some(events) => call.answer_with_games(events),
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
    Ok(call.answer_with_games(events))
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
    Ok(call.answer_with_games(events))
}

impl<Who: Identity, P, B> Call<Who, P, B> {
    /// Answers with a stream, in which each game is as the caller may see it.
    fn answer_with_games(&self, events: impl Stream<Item = Event> + 'static) -> HttpResponse {
        let (viewer, format) = (self.who.id(), self.format);
        let events = events.map(move |Event { game, progress }| Sent {
            id: progress,
            data: game.map(|game| written(&game, viewer, format)),
        });
        self.answer_with_events("game", events)
    }
}
