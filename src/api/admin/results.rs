//! Entering a game from a real board, and voiding a game.

use actix_web::HttpResponse;

use crate::api::error::{ApiError, Result};
use crate::api::request::documented::{Keyed, TextFormat};
use crate::api::request::{Call, FormatOnly, check};
use crate::domain::{BoardResult, InvalidResult, Statement};
use crate::games::{PerSeat, Seat, StatedScore};
use crate::service::{Admin, Report};
use crate::wire::{Game, NewResult, Outcome, Score, VoidRequest};

/// Record a game that was played on a real board
///
/// It is counted and rated at once, from the players' present ratings, whenever it was played. Its
/// `reason` is `recorded`, unless its moves play it out.
#[utoipa::path(post, path = "/v1/admin/results", tag = "Admin", params(TextFormat, Keyed),
    request_body = NewResult,
    responses((status = 201, description = "The finished game", body = Game)))]
pub async fn record_result(call: Call<Admin, FormatOnly, NewResult>) -> Result<HttpResponse> {
    let report = read_report(&call.body)?;
    Ok(call.answer_with_game(&call.service.record_result(&call.request()?, &report).await?))
}

/// Void a counted game
///
/// The game stays, but leaves both players' records and every season, and its rating changes are
/// given back. This cannot be undone. Voiding it again changes nothing.
#[utoipa::path(post, path = "/v1/admin/games/{id}/void", tag = "Admin", params(TextFormat, Keyed),
    request_body = VoidRequest,
    responses((status = 200, description = "The game, which is no longer counted", body = Game)))]
pub async fn void_game(call: Call<Admin, FormatOnly, VoidRequest>) -> Result<HttpResponse> {
    let reason =
        call.body.reason.parse().map_err(|why| ApiError::invalid(format!("`reason` {why}")))?;
    let voided = call.service.void_game(&call.request()?, call.game_id()?, &reason).await?;
    Ok(call.answer_with_game(&voided))
}

pub fn read_report(request: &NewResult) -> Result<Report<'_>> {
    let kind = check::kind(&request.kind)?;
    let played_at =
        request.played_at.as_deref().map(|at| check::stored_moment("played_at", at)).transpose()?;
    let stated = Statement {
        winner: request.outcome.as_ref().map(read_winner).transpose()?,
        score: request.score.and_then(read_score),
        moves: request.moves.as_ref().map_or(&[], |moves| &moves.0),
    };
    Ok(Report {
        names: PerSeat { first: &request.first, second: &request.second },
        result: BoardResult::of(kind, stated)?,
        played_at,
    })
}

/// `None` for a draw.
pub fn read_winner(outcome: &Outcome) -> Result<Option<Seat>> {
    let results = Outcome::WORDS.iter().copied().filter(|&word| word != Outcome::Void.as_str());
    check::one_of("outcome", outcome.as_str(), results).map(|word| word.parse().ok())
}

/// `None` if neither side is given. No kind has a score of 255, so its rules refuse a higher one too.
pub fn read_score(Score { first, second }: Score) -> Option<StatedScore> {
    let narrow = |side: Option<u32>| side.map(|side| side.try_into().unwrap_or(u8::MAX));
    first.or(second).map(|_| StatedScore(PerSeat { first, second }.map(narrow)))
}

impl From<InvalidResult> for ApiError {
    fn from(error: InvalidResult) -> ApiError {
        let detail = error.to_string();
        let InvalidResult::Move { refusal, .. } = error else { return ApiError::invalid(detail) };
        let mut failure = ApiError::from(refusal);
        failure.problem.detail = detail;
        failure
    }
}
