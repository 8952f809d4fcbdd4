//! The engine's opinion of a position, and of a whole game.

use std::time::Duration;

use actix_web::HttpResponse;

use super::answer::rounded;
use super::error::{ApiError, Result};
use super::games::input::position;
use super::games::present::seat;
use super::request::check::{self, not_one_of, within};
use super::request::documented::TextFormat;
use super::request::{Anyone, Call, FormatOnly};
use crate::domain::{Game, Judgement};
use crate::games::{self, Kind};
use crate::render;
use crate::service::{Caller, Question};
use crate::wire::{self, Analysis, AnalysisRequest, Review};

/// Analyse a position
///
/// Scores every legal move for the side to move. It answers as soon as every score is proved, and
/// otherwise after thinking for `millis`. It stops if you hang up.
#[utoipa::path(post, path = "/v1/analysis", tag = "Analysis", request_body = AnalysisRequest,
    params(TextFormat),
    responses((status = 200, description = "The moves, best first", body = Analysis)))]
pub async fn analyse(call: Call<Caller, FormatOnly, AnalysisRequest>) -> Result<HttpResponse> {
    let analysis = call.service.analyse(&call.who, read_question(&call.body)?).await;
    let analysis = analysis.map_err(|unanswered| {
        let mut error = ApiError::from(unanswered.error);
        if let Some(number) = unanswered.move_number {
            error.problem.detail.insert_str(0, &format!("move {number}: "));
        }
        error
    })?;
    Ok(call.answer(HttpResponse::Ok(), &present_analysis(analysis), render::analysis_text))
}

/// Review a game that is over
///
/// For the kinds that can be analysed. Computing it takes up to five seconds and needs anyone's token;
/// then it is kept.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "Analysis", params(TextFormat),
    responses((status = 200, description = "The best move and the loss at each ply", body = Review)))]
pub async fn get_review(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    let (game, judgements) = call.service.review(call.who.as_ref(), call.game_id()?).await?;
    Ok(call.answer(HttpResponse::Ok(), &present_review(&game, judgements), render::review_text))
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
    let judgements = (game.history.opening_plies()..).zip(judgements);
    let moves = Vec::from_iter(judgements.filter_map(|(ply, judged)| {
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
        let mistakes = worst_mistakes(own(), game.options.kind.scores_speed());
        wire::SeatReview { total_loss: rounded(own().map(|it| it.loss).sum()), mistakes }
    };
    let seats = wire::SeatReviews {
        first: of_seat(wire::Seat::First),
        second: of_seat(wire::Seat::Second),
    };
    Review { moves, seats }
}

/// The few of one seat's `moves` that are most worth a look, the greatest loss first.
fn worst_mistakes<'a>(
    moves: impl Iterator<Item = &'a wire::ReviewedMove>,
    scores_speed: bool,
) -> Vec<wire::ReviewedMove> {
    const WORST: usize = 3;
    /// Less than one unit of the score, such as a disc, is within the noise of an estimate.
    const LEAST_MISTAKE: f64 = 1.0;
    let greatest_first =
        |one: &wire::ReviewedMove, other: &wire::ReviewedMove| other.loss.total_cmp(&one.loss);
    let mut mistakes = Vec::from_iter(moves.filter(|it| it.loss >= LEAST_MISTAKE).cloned());
    mistakes.sort_by(greatest_first);
    if scores_speed {
        let keeps_the_result = |it: &wire::ReviewedMove| it.score < 0.0 || it.score > it.loss;
        mistakes.sort_by_key(keeps_the_result);
    }
    mistakes.truncate(WORST);
    mistakes.sort_by(greatest_first);
    mistakes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_scores_count_speed_a_win_thrown_away_is_listed_before_greater_losses() {
        let moves = [(2.0, 3.0), (-1.0, 6.0), (-7.0, 4.0), (9.0, 5.0), (0.3, 0.6)];
        let moves = moves.map(|(score, loss)| wire::ReviewedMove {
            ply: 0,
            seat: wire::Seat::First,
            played: String::new(),
            best: String::new(),
            score,
            loss,
            exact: true,
        });
        let losses = |scores_speed| {
            Vec::from_iter(worst_mistakes(moves.iter(), scores_speed).iter().map(|it| it.loss))
        };
        assert_eq!([losses(false), losses(true)], [[6.0, 5.0, 4.0], [6.0, 5.0, 3.0]]);
    }
}
