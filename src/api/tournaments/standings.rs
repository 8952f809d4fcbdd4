//! A tournament's standings, as JSON, a table and files.

use actix_web::HttpResponse;
use actix_web::http::header::CONTENT_DISPOSITION;
use serde::Deserialize;

use super::present;
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::StandingsFormat;
use crate::api::request::{Anyone, Call, Format, Paging, Params};
use crate::domain::tournament::Tournament;
use crate::render::{self, standings_csv, standings_text};
use crate::store::Legs;
use crate::wire::{Code, Page, TournamentStanding, WholeListQuery};

#[derive(Deserialize)]
#[serde(transparent)]
pub struct StandingsQuery(WholeListQuery);

impl Params for StandingsQuery {
    const FORMATS: &[Format] = &[Format::Json, Format::Text, Format::Csv, Format::Elo];
}

/// Read the standings
///
/// Best first, with how each round went.
#[utoipa::path(get, path = "/v1/tournaments/{id}/standings", tag = "Tournaments",
    params(WholeListQuery, StandingsFormat),
    responses((status = 200, description = "The standings", body = Page<TournamentStanding>)))]
pub async fn get_standings(call: Call<Anyone, StandingsQuery>) -> Result<HttpResponse> {
    let paging = Paging::whole_by_default("standings", &call.params.0)?;
    let legs = if call.format == Format::Elo { Legs::All } else { Legs::Open };
    let tournament = call.service.tournament(call.tournament_id()?, legs).await?;
    let download = |media_type, extension, file: Vec<u8>| {
        let name = format!("attachment; filename=\"{}.{extension}\"", tournament.header.id);
        HttpResponse::Ok()
            .content_type(media_type)
            .insert_header((CONTENT_DISPOSITION, name))
            .body(file)
    };
    Ok(match call.format {
        Format::Elo => download("text/plain; charset=utf-8", "ELO", elo_file(&tournament)?.into()),
        Format::Csv => {
            let csv = standings_csv(&present::standings(&tournament)).map_err(ApiError::bug)?;
            download("text/csv; charset=utf-8", "csv", csv)
        }
        _ => {
            let page = paging.page_of_all(present::standings(&tournament), |it| it.rank);
            call.answer(HttpResponse::Ok(), &page, |page| {
                standings_text(&page.items) + &page.footer()
            })
        }
    })
}

fn elo_file(tournament: &Tournament) -> Result<String> {
    let shown = present::tournament(&tournament.summary(None), None);
    if shown.total_discs.is_none() {
        return Err(ApiError::invalid(format!("`format` cannot be elo for {}", shown.kind)));
    }
    let (entrants, rounds) = (present::entrants(tournament), present::rounds(tournament));
    render::elo_file(&shown, &entrants, &rounds, &present::standings(tournament)).map_err(|lacks| {
        ApiError::new(Code::NotAllowed, format!("the .ELO file needs more: {}", lacks.join("; ")))
    })
}
