//! The routes that can make a game.

use actix_web::HttpResponse;

use super::input;
use crate::api::error::Result;
use crate::api::request::documented::{Keyed, TextFormat};
use crate::api::request::{Call, FormatOnly, check};
use crate::service::Caller;
use crate::wire::{Game, MatchRequest, NewGame};

/// Create a game
///
/// A game against the CPU or in the hot seat is active at once. A challenge or an open game waits
/// for a day.
#[utoipa::path(post, path = "/v1/games", tag = "Games", params(TextFormat, Keyed), request_body = NewGame,
    responses((status = 201, description = "The new game", body = Game)))]
pub async fn create_game(call: Call<Caller, FormatOnly, NewGame>) -> Result<HttpResponse> {
    let (options, challenged) = (input::options(&call.body)?, call.body.opponent.as_deref());
    Ok(call.answer_with_game(&call.service.create(&call.request()?, options, challenged).await?))
}

/// Ask for or accept a rematch
///
/// The same options less `seed`, and the same opening, with the seats swapped. Between people it is
/// a challenge, which the other side accepts with the same call. Once that is withdrawn, declined or
/// expired, either side can ask again.
#[utoipa::path(post, path = "/v1/games/{id}/rematch", tag = "Between people", params(TextFormat, Keyed),
    responses(
        (status = 201, description = "The new game", body = Game),
        (status = 200, description = "The rematch that was asked for before", body = Game)))]
pub async fn rematch(call: Call<Caller, FormatOnly>) -> Result<HttpResponse> {
    Ok(call.answer_with_game(&call.service.rematch(&call.request()?, call.game_id()?).await?))
}

/// Be paired with an opponent
///
/// Joins the nearest-rated counted lobby game of this kind with exactly this time, or else opens
/// one with a random seat. A game with an `opening` is never joined. Two simultaneous callers meet.
/// A person meets a bot only after sending `bots`.
#[utoipa::path(post, path = "/v1/matchmaking", tag = "Between people", params(TextFormat, Keyed),
    request_body = MatchRequest,
    responses(
        (status = 200, description = "The game that you joined", body = Game),
        (status = 201, description = "A new game, waiting in the lobby", body = Game)))]
pub async fn matchmake(call: Call<Caller, FormatOnly, MatchRequest>) -> Result<HttpResponse> {
    let (kind, time) = (check::kind(&call.body.kind)?, input::time(call.body.time)?);
    let bots = call.body.bots == Some(true);
    Ok(call.answer_with_game(&call.service.matchmake(&call.request()?, kind, time, bots).await?))
}
