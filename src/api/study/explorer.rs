//! The opening explorer, and the named openings.

use actix_web::HttpResponse;

use super::lines::read_line;
use crate::api::error::{ApiError, Result};
use crate::api::games::present;
use crate::api::request::documented::TextFormat;
use crate::api::request::{Anyone, Call, Format, Paging, Params, check};
use crate::domain::History;
use crate::domain::explorer::{Endings, Survey};
use crate::games::Seat;
use crate::games::othello::named_openings;
use crate::render;
use crate::service::ExplorerFilter;
use crate::wire::{
    Explored, ExploredMove, ExplorerQuery, Kind, Moves, Opening, Page, WholeListQuery,
};

impl Params for ExplorerQuery {
    const FORMATS: &[Format] = Format::JSON_OR_TEXT;
}

/// Explore a position
///
/// What was played in it on this server, and how those games ended. A game with a result counts
/// once, however many people imported it, and until it is deleted or voided. The counts may lag a
/// few seconds behind.
#[utoipa::path(get, path = "/v1/explorer", tag = "Analysis", params(ExplorerQuery, TextFormat),
    responses((status = 200, description = "The moves, most played first", body = Explored)))]
pub async fn explore(call: Call<Anyone, ExplorerQuery>) -> Result<HttpResponse> {
    let query = &call.params;
    let filter = ExplorerFilter {
        source: check::word("source", query.source.as_ref().map_or("all", |it| it.as_str()))?,
        player: query.player.as_deref(),
        seat: query.seat.as_deref().map(|it| check::one_of("seat", it, Seat::BOTH)).transpose()?,
    };
    if filter.seat.is_some() && filter.player.is_none() {
        return Err(ApiError::invalid("`seat` needs `player`"));
    }
    let (kind, moves) = (query.kind.as_ref().unwrap_or(&Kind::Othello), query.moves.as_deref());
    let line = read_line(kind, query.position.as_deref(), moves.map(Moves::from))?;
    let history = line.replay()?;
    let survey = call.service.explore(line.kind, history.state(), filter).await?;
    Ok(call.answer(HttpResponse::Ok(), &present_survey(&history, survey), render::explorer_text))
}

/// List the named Othello openings
///
/// Robert Gatliff's list, with the names that Japanese players use.
#[utoipa::path(get, path = "/v1/openings", tag = "Analysis", params(WholeListQuery, TextFormat),
    responses((status = 200, description = "The openings", body = Page<Opening>)))]
pub async fn list_openings(call: Call<Anyone, WholeListQuery>) -> Result<HttpResponse> {
    let paging = Paging::whole_by_default("openings", &call.params)?;
    let page =
        paging.page_of_all(named_openings().iter().map(present::opening), |it| it.moves.clone());
    Ok(call.answer(HttpResponse::Ok(), &page, |page| {
        render::openings_text(&page.items) + &page.footer()
    }))
}

pub fn present_survey(history: &History, survey: Survey) -> Explored {
    let branch = |(mut mirrors, endings): (Vec<String>, Endings)| {
        let played = mirrors.remove(0);
        let reached = history.state().after(&played).and_then(|state| state.named_opening());
        let Endings { first_wins, second_wins, draws } = endings;
        let opening = reached.or(history.named_opening()).map(present::opening);
        ExploredMove {
            played,
            mirrors,
            games: endings.games(),
            first_wins,
            second_wins,
            draws,
            opening,
        }
    };
    let Endings { first_wins, second_wins, draws } = survey.endings;
    Explored {
        opening: history.named_opening().map(present::opening),
        games: survey.endings.games(),
        first_wins,
        second_wins,
        draws,
        moves: survey.branches.into_iter().map(branch).collect(),
        examples: survey.examples.iter().map(ToString::to_string).collect(),
    }
}
