//! The engine's opinion of a whole game.

use actix_web::HttpResponse;

use crate::api::answer::rounded;
use crate::api::error::Result;
use crate::api::games::present::seat;
use crate::api::request::documented::TextFormat;
use crate::api::request::{Anyone, Call, FormatOnly};
use crate::domain::{Findings, Game};
use crate::render;
use crate::wire::{Review, ReviewedMove, Seat, SeatReview, SeatReviews};

/// Review a game that is over
///
/// For the kinds that can be analysed. Computing it takes up to five seconds and needs anyone's token;
/// then it is kept.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "Analysis", params(TextFormat),
    responses((status = 200, description = "The best move and the loss at each ply", body = Review)))]
pub async fn get_review(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    let (game, findings) = call.service.review(call.who.as_ref(), call.game_id()?).await?;
    Ok(call.answer(HttpResponse::Ok(), &present_review(&game, &findings), render::review_text))
}

pub fn present_review(game: &Game, findings: &Findings) -> Review {
    let judgements = (game.history.opening_plies()..).zip(&findings.judgements);
    let moves = Vec::from_iter(judgements.map_while(|(ply, judged)| {
        let (mover, played) = game.history.at(ply)?;
        Some(ReviewedMove {
            ply: ply as u32,
            seat: seat(mover),
            played: played.to_owned(),
            best: judged.best.clone(),
            score: rounded(judged.score),
            loss: rounded(judged.loss),
            exact: judged.exact,
        })
    }));
    let of_seat = |seat| {
        let own = (0..moves.len()).filter(|&at| moves[at].seat == seat);
        let mistakes = findings.mistakes(own.clone(), game.options.kind.scores_speed());
        SeatReview {
            total_loss: rounded(own.map(|at| moves[at].loss).sum()),
            mistakes: mistakes.into_iter().map(|at| moves[at].clone()).collect(),
        }
    };
    let seats = SeatReviews { first: of_seat(Seat::First), second: of_seat(Seat::Second) };
    let turning_point = findings.turning_point.and_then(|at| moves.get(at).cloned());
    Review { moves, seats, turning_point }
}
