//! A tournament's rounds, and the results of their boards.

use actix_web::{HttpResponse, HttpResponseBuilder};

use super::{input, made_or_found, present};
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::{Keyed, TextFormat};
use crate::api::request::{Anyone, Call, FormatOnly};
use crate::domain::tournament::{Command, Tournament};
use crate::render::{boards_text, round_text};
use crate::service::Caller;
use crate::store::Legs;
use crate::wire::{Board, BoardReport, NewRound, Round};

/// Start the next round
///
/// For the director, once every result is in. Without `boards`, the format pairs it. In an arena
/// this starts the clock.
#[utoipa::path(post, path = "/v1/tournaments/{id}/rounds", tag = "Tournaments", params(TextFormat, Keyed),
    request_body = NewRound,
    responses((status = 201, description = "The new round", body = Round)))]
pub async fn start_round(call: Call<Caller, FormatOnly, NewRound>) -> Result<HttpResponse> {
    let updated = call.command(Command::StartRound(input::lineup(&call.body))).await?;
    let response = made_or_found(&updated, &format!("/rounds/{}", updated.done.number));
    call.answer_with_round(response, &updated.tournament, updated.done.number)
}

/// Read a round
#[utoipa::path(get, path = "/v1/tournaments/{id}/rounds/{round}", tag = "Tournaments", params(TextFormat),
    responses((status = 200, description = "The round", body = Round)))]
pub async fn get_round(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    let (id, round) = (call.tournament_id()?, call.number_of("round")?);
    let tournament = call.service.tournament(id, Legs::OpenAndRound(round)).await?;
    call.answer_with_round(HttpResponse::Ok(), &tournament, round)
}

/// Change a round's pairings
///
/// For the director of a `board` event. Send the whole round. A board that has a result must keep
/// its two entrants in their seats.
#[utoipa::path(put, path = "/v1/tournaments/{id}/rounds/{round}", tag = "Tournaments",
    params(TextFormat, Keyed), request_body = NewRound,
    responses((status = 200, description = "The round", body = Round)))]
pub async fn change_round(call: Call<Caller, FormatOnly, NewRound>) -> Result<HttpResponse> {
    let lineup =
        input::lineup(&call.body).ok_or_else(|| ApiError::invalid("missing field `boards`"))?;
    let round = call.number_of("round")?;
    let updated = call.command(Command::ChangePairings { round, lineup }).await?;
    call.answer_with_round(HttpResponse::Ok(), &updated.tournament, round)
}

/// Take the last round back
///
/// For the director, while it has no result and no move. Online, its games are aborted, and nothing
/// more is paired until the director starts a round.
#[utoipa::path(delete, path = "/v1/tournaments/{id}/rounds/{round}", tag = "Tournaments", params(Keyed),
    responses((status = 204, description = "It is gone")))]
pub async fn delete_round(call: Call<Caller>) -> Result<HttpResponse> {
    call.command(Command::CancelRound(call.number_of("round")?)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Enter or correct a result
///
/// For the director, in any round, until the tournament is finished. Online it changes only the
/// standings: a game that goes on is aborted, and one that is over stays as it is.
#[utoipa::path(put, path = "/v1/tournaments/{id}/rounds/{round}/boards/{board}", tag = "Tournaments",
    params(TextFormat, Keyed), request_body = BoardReport,
    responses((status = 200, description = "The board", body = Board)))]
pub async fn put_result(call: Call<Caller, FormatOnly, BoardReport>) -> Result<HttpResponse> {
    let report = input::report(&call.body)?;
    let (round, board) = (call.number_of("round")?, call.number_of("board")?);
    let tournament = call.command(Command::Decide { round, board, report }).await?.tournament;
    let shown = present::board(&tournament, &tournament.board(round, board)?);
    Ok(call.answer(HttpResponse::Ok(), &shown, |it| boards_text(std::slice::from_ref(it))))
}

/// Clear a board's results
///
/// For the director of a `board` event.
#[utoipa::path(delete, path = "/v1/tournaments/{id}/rounds/{round}/boards/{board}", tag = "Tournaments",
    params(Keyed), responses((status = 204, description = "The board has no result")))]
pub async fn clear_result(call: Call<Caller>) -> Result<HttpResponse> {
    let (round, board) = (call.number_of("round")?, call.number_of("board")?);
    call.command(Command::ClearResult { round, board }).await?;
    Ok(HttpResponse::NoContent().finish())
}

impl<Who, B> Call<Who, FormatOnly, B> {
    fn answer_with_round(
        &self,
        response: HttpResponseBuilder,
        tournament: &Tournament,
        round: u32,
    ) -> Result<HttpResponse> {
        tournament.require_round(round)?;
        Ok(self.answer(response, &present::round(tournament, round), round_text))
    }
}
