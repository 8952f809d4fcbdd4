use actix_web::HttpResponse;

use crate::api::call::{Anyone, Call, Drawn};
use crate::api::failure::Result;
use crate::api::openapi::{Resumed, TextFormat};
use crate::service::Caller;

/// Follow a game
///
/// Server-sent events named `game`, each the whole game as you may see it, with its `version` as
/// the `id`. The current state comes first, unless `Last-Event-ID` says that you have it. A slow
/// reader may skip versions, but always gets the latest. The stream ends with the game.
#[utoipa::path(get, path = "/v1/games/{id}/events", tag = "Live updates", params(TextFormat, Resumed),
    responses(
        (status = 200, description = "The stream", body = String, content_type = "text/event-stream"),
        (status = 204, description = "The game is over, and you have its last version")))]
pub async fn game_events(call: Call<Anyone, Drawn>) -> Result<HttpResponse> {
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
pub async fn my_events(call: Call<Caller, Drawn>) -> Result<HttpResponse> {
    let events =
        call.service.watch_player(call.who.clone(), call.address, call.last_event_id()?).await?;
    Ok(call.answer_with_events(events))
}
