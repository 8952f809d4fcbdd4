//! Lines of play outside any game.

use actix_web::HttpResponse;

use crate::api::error::{ApiError, Result};
use crate::api::games::{input, present};
use crate::api::request::check::{self, not_one_of};
use crate::api::request::{Anyone, Call, Nothing};
use crate::domain::History;
use crate::games::{Kind, Visibility};
use crate::service::{self, Unplayable};
use crate::wire::{self, Line, LinePosition, LineRequest, Moves};

/// Replay a line
///
/// Every position of a transcript with its legal moves, so that a program needs no rules of its own
/// to show a variation. Nothing is stored.
#[utoipa::path(post, path = "/v1/lines", tag = "Analysis", request_body = LineRequest,
    responses((status = 200, description = "The line", body = Line)))]
pub async fn replay_line(call: Call<Anyone, Nothing, LineRequest>) -> Result<HttpResponse> {
    let LineRequest { kind, position, moves } = &call.body;
    let history = read_line(kind, position.as_deref(), moves.clone())?.replay()?;
    Ok(HttpResponse::Ok().json(present_line(&history)))
}

pub fn read_line(
    asked: &wire::Kind,
    position: Option<&str>,
    moves: Option<Moves>,
) -> Result<service::Line> {
    let kind = check::kind(asked)?;
    if !kind.about().has_analysis {
        let analysed = Kind::ALL.iter().filter(|kind| kind.about().has_analysis);
        return Err(not_one_of("kind", asked.as_str(), analysed.map(|kind| kind.name())));
    }
    let moves = moves.map(|moves| moves.0).unwrap_or_default();
    Ok(service::Line { kind, position: position.map(input::position), moves })
}

pub fn present_line(history: &History) -> Line {
    let mut opening = None;
    let positions = history.states().into_iter().map(|state| {
        opening = state.named_opening().or(opening);
        LinePosition {
            position: state.layout().map(|it| it.position().to_owned()).unwrap_or_default(),
            state: wire::State::of(state.view(Visibility::Public)),
            turn: state.turn().map(present::seat),
            legal_moves: state.legal_moves(),
            opening: opening.map(present::opening),
        }
    });
    let result = history.state().outcome().map(|outcome| wire::GameResult {
        winner: outcome.winner.map(present::seat),
        winner_name: None,
        reason: wire::Reason::Completed,
        score: outcome.score.map(wire::Counts::of),
    });
    Line {
        moves: history.moves().map(str::to_owned).collect(),
        positions: positions.collect(),
        result,
    }
}

impl From<Unplayable> for ApiError {
    fn from(unplayable: Unplayable) -> ApiError {
        let mut error = ApiError::from(unplayable.error);
        if let Some(number) = unplayable.move_number {
            error.problem.detail.insert_str(0, &format!("move {number}: "));
        }
        error
    }
}
