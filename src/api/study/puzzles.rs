//! `/v1/puzzles`.

use actix_web::HttpResponse;

use crate::api::answer::rounded;
use crate::api::error::{ApiError, Result};
use crate::api::games::present::word;
use crate::api::request::documented::{Keyed, TextFormat};
use crate::api::request::{Anyone, Call, Format, FormatOnly, Nothing, Params};
use crate::domain::{self, PuzzleId, Rating};
use crate::games::othello::Move;
use crate::games::othello::puzzles::Verdict;
use crate::render::puzzle_text;
use crate::service::{Caller, Error, Judged};
use crate::store::SolverRecord;
use crate::wire::{
    Attempt, AttemptStatus, Kind, NewAttempt, NextPuzzleQuery, Puzzle, PuzzleRecord,
};

/// Get today's puzzle
///
/// It is the same for everyone, and changes at midnight in UTC.
#[utoipa::path(get, path = "/v1/puzzles/daily", tag = "Puzzles", params(TextFormat),
    responses((status = 200, description = "The puzzle", body = Puzzle)))]
pub async fn get_daily_puzzle(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    Ok(call.answer_with_puzzle(call.service.daily_puzzle().await?))
}

impl Params for NextPuzzleQuery {
    const FORMATS: &[Format] = Format::JSON_OR_TEXT;
}

/// Get your next puzzle
///
/// The one nearest to your puzzle rating that you have neither solved nor failed.
#[utoipa::path(get, path = "/v1/puzzles/next", tag = "Puzzles", params(NextPuzzleQuery, TextFormat),
    responses((status = 200, description = "The puzzle", body = Puzzle)))]
pub async fn get_next_puzzle(call: Call<Caller, NextPuzzleQuery>) -> Result<HttpResponse> {
    let is_own_miss = call.params.mine == Some(true);
    Ok(call.answer_with_puzzle(call.service.next_puzzle(&call.who, is_own_miss).await?))
}

/// Read your puzzle rating
#[utoipa::path(get, path = "/v1/puzzles/record", tag = "Puzzles",
    responses((status = 200, description = "Your rating and your counts", body = PuzzleRecord)))]
pub async fn get_puzzle_record(call: Call<Caller>) -> Result<HttpResponse> {
    let (record, rating) = call.service.solver_record(&call.who).await?;
    Ok(HttpResponse::Ok().json(present_record(record, rating)))
}

/// Get a puzzle
#[utoipa::path(get, path = "/v1/puzzles/{id}", tag = "Puzzles", params(TextFormat),
    responses((status = 200, description = "The puzzle", body = Puzzle)))]
pub async fn get_puzzle(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    Ok(call.answer_with_puzzle(call.service.puzzle(call.puzzle_id()?).await?))
}

/// Try a line in a puzzle
///
/// Send it again with `reply` and your next move for as long as the `status` is `continue`. Only the
/// first attempt of yours that ends is rated. An illegal move ends nothing.
#[utoipa::path(post, path = "/v1/puzzles/{id}/attempts", tag = "Puzzles", params(Keyed),
    request_body = NewAttempt,
    responses((status = 200, description = "What the line comes to", body = Attempt)))]
pub async fn attempt_puzzle(call: Call<Caller, Nothing, NewAttempt>) -> Result<HttpResponse> {
    let moves = call.body.moves.clone().map(|moves| moves.0);
    if moves.is_some() == (call.body.give_up == Some(true)) {
        return Err(ApiError::invalid(r#"send either `moves` or "give_up": true"#));
    }
    let judged = call.service.attempt_puzzle(&call.request()?, call.puzzle_id()?, moves).await?;
    Ok(HttpResponse::Ok().json(present_attempt(judged)))
}

impl<Who, P, B> Call<Who, P, B> {
    fn puzzle_id(&self) -> Result<PuzzleId> {
        let text = self.path("id");
        Ok(text.parse().map_err(|_| Error::NoSuch("puzzle", text.to_owned()))?)
    }

    fn answer_with_puzzle(&self, puzzle: domain::Puzzle) -> HttpResponse {
        self.answer(HttpResponse::Ok(), &present_puzzle(puzzle), puzzle_text)
    }
}

pub fn present_puzzle(puzzle: domain::Puzzle) -> Puzzle {
    Puzzle {
        id: puzzle.id.to_string(),
        kind: Kind::Othello,
        position: puzzle.problem.position.to_string(),
        goal: word(puzzle.problem.goal),
        rating: rounded(puzzle.rating),
        game: puzzle.game.map(|id| id.to_string()),
    }
}

pub fn present_attempt(Judged { verdict, rating_change }: Judged) -> Attempt {
    let (status, reply, solution) = match verdict {
        Verdict::Continue { reply } => (AttemptStatus::Continue, Some(reply), None),
        Verdict::Solved { reply, solution } => (AttemptStatus::Solved, reply, Some(solution)),
        Verdict::Failed { solution } => (AttemptStatus::Failed, None, Some(solution)),
    };
    Attempt {
        status,
        reply: reply.as_ref().map(Move::to_string),
        solution: solution.map(|moves| moves.iter().map(Move::to_string).collect()),
        rating_change: rating_change.map(rounded),
    }
}

pub fn present_record(
    SolverRecord { solved, failed, .. }: SolverRecord,
    rating: Rating,
) -> PuzzleRecord {
    let (rating_deviation, provisional) = (rounded(rating.deviation), rating.is_provisional());
    PuzzleRecord { rating: rounded(rating.value), rating_deviation, provisional, solved, failed }
}
