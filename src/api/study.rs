//! The engine's opinion of a position, and of a whole game.

use std::time::Duration;

use actix_web::HttpResponse;

use super::answer::rounded;
use super::error::{ApiError, Result};
use super::games::input::position;
use super::games::present::seat;
use super::request::check::{self, not_one_of, within};
use super::request::{Anyone, Call, Nothing};
use crate::domain::{Game, Judgement};
use crate::games::{self, Kind};
use crate::service::{Caller, Question};
use crate::wire::{self, Analysis, AnalysisRequest, Review};

/// Analyse a position
///
/// Scores every legal move for the side to move. It answers as soon as every score is proved, and
/// otherwise after thinking for `millis`. It stops if you hang up.
#[utoipa::path(post, path = "/v1/analysis", tag = "Analysis", request_body = AnalysisRequest,
    responses((status = 200, description = "The moves, best first", body = Analysis)))]
pub async fn analyse(call: Call<Caller, Nothing, AnalysisRequest>) -> Result<HttpResponse> {
    let analysis = call.service.analyse(&call.who, read_question(&call.body)?).await;
    let analysis = analysis.map_err(|unanswered| {
        let mut error = ApiError::from(unanswered.error);
        if let Some(number) = unanswered.move_number {
            error.problem.detail.insert_str(0, &format!("move {number}: "));
        }
        error
    })?;
    Ok(HttpResponse::Ok().json(present_analysis(analysis)))
}

/// Review a game that is over
///
/// For the kinds that can be analysed. Computing it takes up to five seconds and needs anyone's token;
/// then it is kept.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "Analysis",
    responses((status = 200, description = "The best move and the loss at each ply", body = Review)))]
pub async fn get_review(call: Call<Anyone>) -> Result<HttpResponse> {
    let (game, judgements) = call.service.review(call.who.as_ref(), call.game_id()?).await?;
    Ok(HttpResponse::Ok().json(present_review(&game, judgements)))
}

fn read_question(request: &AnalysisRequest) -> Result<Question> {
    let kind = check::kind(&request.kind)?;
    if !kind.about().has_analysis {
        let analysed = Kind::ALL.iter().filter(|kind| kind.about().has_analysis);
        return Err(not_one_of("kind", request.kind.as_str(), analysed.map(|kind| kind.name())));
    }
    if request.moves.is_some() && request.position.is_some() {
        return Err(ApiError::invalid(
            "`moves` and `position` exclude each other; send one of them",
        ));
    }
    Ok(Question {
        kind,
        position: request.position.as_deref().map(position),
        moves: request.moves.clone().map(|moves| moves.0).unwrap_or_default(),
        time: Duration::from_millis(
            within("millis", request.millis.unwrap_or(500), 1..=10_000)?.into(),
        ),
    })
}

pub fn present_analysis(analysis: games::Analysis<String>) -> Analysis {
    let moves = Vec::from_iter(analysis.moves.into_iter().map(|scored| wire::ScoredMove {
        candidate: scored.candidate,
        score: rounded(scored.score),
    }));
    Analysis {
        best: moves.first().map(|best| best.candidate.clone()).unwrap_or_default(),
        exact: analysis.exact,
        depth: analysis.depth.into(),
        line: analysis.line,
        moves,
    }
}

pub fn present_review(game: &Game, judgements: Vec<Judgement>) -> Review {
    const WORST: usize = 3;
    /// Less than a disc is within the noise of the evaluation.
    const LEAST_MISTAKE: f64 = 1.0;
    let moves = Vec::from_iter(judgements.into_iter().enumerate().filter_map(|(ply, judged)| {
        let (mover, played) = game.history.at(ply)?;
        let (score, loss) = (rounded(judged.score), rounded(judged.loss));
        let (ply, seat, played) = (ply as u32, seat(mover), played.to_owned());
        Some(wire::ReviewedMove {
            ply,
            seat,
            played,
            best: judged.best,
            score,
            loss,
            exact: judged.exact,
        })
    }));
    let of_seat = |seat| {
        let own = || moves.iter().filter(move |reviewed| reviewed.seat == seat);
        let mut mistakes = Vec::from_iter(own().filter(|it| it.loss >= LEAST_MISTAKE).cloned());
        mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        mistakes.truncate(WORST);
        wire::SeatReview { total_loss: rounded(own().map(|it| it.loss).sum()), mistakes }
    };
    let seats = wire::SeatReviews {
        first: of_seat(wire::Seat::First),
        second: of_seat(wire::Seat::Second),
    };
    Review { moves, seats }
}
