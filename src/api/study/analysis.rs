//! The engine's opinion of one position.

use std::time::Duration;

use actix_web::HttpResponse;

use super::lines::read_line;
use crate::api::answer::rounded;
use crate::api::error::Result;
use crate::api::request::check::within;
use crate::api::request::documented::TextFormat;
use crate::api::request::{Call, FormatOnly};
use crate::service::Caller;
use crate::wire::{Analysis, AnalysisRequest, Hint, ScoredMove};
use crate::{games, render};

/// Analyse a position
///
/// Scores every legal move for the side to move. It answers as soon as every score is proved, and
/// otherwise after thinking for `millis`. It stops if you hang up.
#[utoipa::path(post, path = "/v1/analysis", tag = "Analysis", request_body = AnalysisRequest,
    params(TextFormat),
    responses((status = 200, description = "The moves, best first", body = Analysis)))]
pub async fn analyse(call: Call<Caller, FormatOnly, AnalysisRequest>) -> Result<HttpResponse> {
    let AnalysisRequest { kind, moves, position, millis } = &call.body;
    let line = read_line(kind, position.as_deref(), moves.clone())?;
    let time = Duration::from_millis(within("millis", millis.unwrap_or(500), 1..=10_000)?.into());
    let analysis = call.service.analyse(&call.who, &line, time).await?;
    Ok(call.answer(HttpResponse::Ok(), &present_analysis(analysis), render::analysis_text))
}

/// Ask for a hint
///
/// Your best move, after half a second's thought at most. It is for a hot-seat game, or an uncounted
/// one against the CPU outside a tournament, and changes nothing.
#[utoipa::path(post, path = "/v1/games/{id}/hint", tag = "Analysis", params(TextFormat),
    responses((status = 200, description = "The best move", body = Hint)))]
pub async fn hint(call: Call<Caller, FormatOnly>) -> Result<HttpResponse> {
    let analysis = call.service.hint(&call.who, call.game_id()?).await?;
    Ok(call.answer(HttpResponse::Ok(), &present_hint(analysis), render::hint_text))
}

pub fn present_analysis(analysis: games::Analysis<String>) -> Analysis {
    let moves =
        Vec::from_iter(analysis.moves.into_iter().map(|scored| ScoredMove {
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

pub fn present_hint(analysis: games::Analysis<String>) -> Hint {
    let Analysis { best, exact, moves, .. } = present_analysis(analysis);
    Hint { best, score: moves.first().map_or(0.0, |it| it.score), exact }
}
