//! Games as files: a picture, a record, and all of a player's at once.

use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, ContentType};
use actix_web::web::Bytes;
use futures_util::StreamExt;
use serde::Deserialize;
use utoipa::IntoParams;

use super::list::read_filter;
use super::{input, present};
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::ExportFormat;
use crate::api::request::{Anyone, Call, Format, Identity, Params, check};
use crate::domain::Game;
use crate::games;
use crate::wire::{self, ExportQuery, GamesQuery, RecordFormat, Status};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PictureQuery {
    /// Show the position after so many plies. Default: the present one.
    ply: Option<u32>,
}

impl Params for PictureQuery {}

/// Draw a picture of a game
#[utoipa::path(get, path = "/v1/games/{id}/board.svg", tag = "Records", params(PictureQuery),
    responses((status = 200, description = "The picture", body = String, content_type = "image/svg+xml")))]
pub async fn get_picture(call: Call<Anyone, PictureQuery>) -> Result<HttpResponse> {
    let game = call.service.game(call.game_id()?).await?;
    let last = game.history.ply();
    let ply = check::within("ply", input::ply(call.params.ply).unwrap_or(last), 0..=last)?;
    Ok(HttpResponse::Ok()
        .content_type("image/svg+xml")
        .insert_header((CACHE_CONTROL, "private, no-cache"))
        .insert_header((CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'"))
        .body(present::picture(&game, call.who.id(), ply)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RecordQuery {
    /// Default: `transcript`.
    format: Option<RecordFormat>,
}

impl Params for RecordQuery {}

/// Export a game
#[utoipa::path(get, path = "/v1/games/{id}/record", tag = "Records", params(RecordQuery),
    responses((status = 200, description = "The text of a file", body = String)))]
pub async fn get_record(call: Call<Anyone, RecordQuery>) -> Result<HttpResponse> {
    let format = call.params.format.as_ref().unwrap_or(&RecordFormat::Transcript);
    let format = check::word("format", format.as_str())?;
    let game = call.service.game(call.game_id()?).await?;
    let only_transcript =
        || ApiError::invalid(format!("`format` must be transcript for {}", game.options.kind));
    let text = game.to_record(format).ok_or_else(only_transcript)?;
    Ok(HttpResponse::Ok().content_type(ContentType::plaintext()).body(text))
}

impl Params for ExportQuery {
    const FORMATS: &[Format] = &[Format::Ndjson, Format::Pgn];
}

/// Export a player's games
///
/// All their finished games, or those that the filters pick, newest first.
#[utoipa::path(get, path = "/v1/players/{name}/export", tag = "Records", params(ExportQuery, ExportFormat),
    responses((status = 200, description = "The games",
        content((String = "application/x-ndjson"), (String = "text/plain")))))]
pub async fn export(call: Call<Anyone, ExportQuery>) -> Result<HttpResponse> {
    let ExportQuery { imported, opponent, kind, status, since, until, search } =
        call.params.clone();
    let (player, status) = (Some(call.path("name").to_owned()), status.or(Some(Status::Finished)));
    let query = GamesQuery {
        player,
        opponent,
        kind,
        status,
        since,
        until,
        search,
        imported,
        ..GamesQuery::default()
    };
    let batches = call.service.export(read_filter(&call, &query).await?);
    // An error in mid-stream breaks the connection, so a short export never looks whole.
    let viewer = call.who.id();
    Ok(match call.format {
        Format::Pgn => HttpResponse::Ok()
            .content_type(ContentType::plaintext())
            .streaming(batches.map(|games| Ok::<_, ApiError>(pgn(games?.iter())))),
        _ => {
            HttpResponse::Ok().content_type("application/x-ndjson").streaming(batches.map(
                move |games| json_lines(games?.iter().map(|game| present::game(game, viewer))),
            ))
        }
    })
}

pub fn json_lines(games: impl Iterator<Item = wire::Game>) -> Result<Bytes> {
    let mut lines = Vec::new();
    for game in games {
        serde_json::to_writer(&mut lines, &game).map_err(ApiError::bug)?;
        lines.push(b'\n');
    }
    Ok(lines.into())
}

pub fn pgn<'a>(games: impl Iterator<Item = &'a Game>) -> Bytes {
    let records = games.filter_map(|game| game.to_record(games::RecordFormat::Pgn));
    records.map(|record| record + "\n").collect::<String>().into()
}
