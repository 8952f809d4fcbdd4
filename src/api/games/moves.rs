//! What a player can do in a game.

use actix_web::HttpResponse;
use serde::Serialize;

use super::input;
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::{Keyed, TextFormat};
use crate::api::request::{Call, FormatOnly};
use crate::domain::{Action, DrawAnswer, fold};
use crate::games::PASS;
use crate::service::Caller;
use crate::wire::{DrawRequest, Game, MoveRequest, PlyRequest};

async fn act(
    call: &Call<Caller, FormatOnly, impl Serialize>,
    action: Action,
) -> Result<HttpResponse> {
    let reply = call.service.act(&call.request()?, call.game_id()?, &action).await?;
    Ok(call.answer_with_game(&reply))
}

/// Play a move
///
/// If `ply` is past and your same move stands there, the answer is the current game and nothing
/// changes. With `auto_cpu` the answer comes after the CPU's reply.
#[utoipa::path(post, path = "/v1/games/{id}/moves", tag = "Playing", params(TextFormat, Keyed),
    request_body = MoveRequest,
    responses((status = 200, description = "The game after the move", body = Game)))]
pub async fn play(call: Call<Caller, FormatOnly, MoveRequest>) -> Result<HttpResponse> {
    act(&call, Action::Move { text: fold(&call.body.chosen.0), ply: input::ply(call.body.ply) })
        .await
}

/// Pass
///
/// The same as the move `pass`, and allowed only when `legal_moves` has it.
#[utoipa::path(post, path = "/v1/games/{id}/pass", tag = "Playing", params(TextFormat, Keyed),
    request_body = PlyRequest,
    responses((status = 200, description = "The game after the pass", body = Game)))]
pub async fn pass(call: Call<Caller, FormatOnly, PlyRequest>) -> Result<HttpResponse> {
    act(&call, Action::Move { text: PASS.to_owned(), ply: input::ply(call.body.ply) }).await
}

/// Ask for the CPU's move
///
/// One move or pass. If `ply` is past and a CPU move stands there, nothing changes.
#[utoipa::path(post, path = "/v1/games/{id}/cpu-move", tag = "Playing", params(TextFormat, Keyed),
    request_body = PlyRequest,
    responses((status = 200, description = "The game after the CPU's move", body = Game)))]
pub async fn cpu_move(call: Call<Caller, FormatOnly, PlyRequest>) -> Result<HttpResponse> {
    let reply =
        call.service.cpu_move(&call.request()?, call.game_id()?, input::ply(call.body.ply)).await?;
    Ok(call.answer_with_game(&reply))
}

/// Resign
///
/// At any turn. In a hot-seat game the side to move resigns.
#[utoipa::path(post, path = "/v1/games/{id}/resign", tag = "Playing", params(TextFormat, Keyed),
    responses((status = 200, description = "The finished game", body = Game)))]
pub async fn resign(call: Call<Caller, FormatOnly>) -> Result<HttpResponse> {
    act(&call, Action::Resign).await
}

/// Offer, accept, withdraw or refuse a draw
///
/// Between two people. A move cancels the other side's offer.
#[utoipa::path(post, path = "/v1/games/{id}/draw", tag = "Playing", params(TextFormat, Keyed),
    request_body = DrawRequest,
    responses((status = 200, description = "The game", body = Game)))]
pub async fn draw(call: Call<Caller, FormatOnly, DrawRequest>) -> Result<HttpResponse> {
    let answer = match (call.body.agree, call.body.accept) {
        (Some(agree), Some(accept)) if agree != accept => {
            return Err(ApiError::invalid("`agree` and `accept` contradict each other; send one"));
        }
        (Some(false), _) | (_, Some(false)) => DrawAnswer::Disagree,
        (_, Some(true)) => DrawAnswer::Accept,
        _ => DrawAnswer::Agree,
    };
    act(&call, Action::Draw { answer, ply: input::ply(call.body.ply) }).await
}

/// Take a move back
///
/// Goes back to before your last move that was not a forced pass. Only in hot-seat games and
/// uncounted games against the CPU.
#[utoipa::path(post, path = "/v1/games/{id}/undo", tag = "Playing", params(TextFormat, Keyed),
    responses((status = 200, description = "The game as it stood", body = Game)))]
pub async fn undo(call: Call<Caller, FormatOnly>) -> Result<HttpResponse> {
    act(&call, Action::Undo).await
}

/// Accept a challenge, or take a free seat
///
/// The joiner's repeat changes nothing.
#[utoipa::path(post, path = "/v1/games/{id}/join", tag = "Between people", params(TextFormat, Keyed),
    responses((status = 200, description = "The game, now active", body = Game)))]
pub async fn join(call: Call<Caller, FormatOnly>) -> Result<HttpResponse> {
    act(&call, Action::Join).await
}

/// Call a game off
///
/// Withdraws or declines a waiting game, or ends an active one before two plies, counted from
/// `opening_plies`. It does not count.
#[utoipa::path(post, path = "/v1/games/{id}/abort", tag = "Between people", params(TextFormat, Keyed),
    responses((status = 200, description = "The aborted game", body = Game)))]
pub async fn abort(call: Call<Caller, FormatOnly>) -> Result<HttpResponse> {
    act(&call, Action::Abort).await
}
