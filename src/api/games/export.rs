//! Games as files: a picture, a record, and all of a player's at once.

use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, ContentType};
use actix_web::web::Bytes;
use futures_util::StreamExt;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{input, present};
use crate::api::error::{ApiError, Result};
use crate::api::request::{Anyone, Call, Identity, Params, check};
use crate::domain::Game;
use crate::wire::{ExportQuery, RecordFormat};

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

impl Params for ExportQuery {}

/// Export a player's games
///
/// All their finished games, newest first, a Game to a line.
#[utoipa::path(get, path = "/v1/players/{name}/export", tag = "Records", params(ExportQuery),
    responses((status = 200, description = "The games", body = String, content_type = "application/x-ndjson")))]
pub async fn export(call: Call<Anyone, ExportQuery>) -> Result<HttpResponse> {
    let (viewer, imported) = (call.who.id(), call.params.imported == Some(true));
    let lines = move |games: Vec<Game>| -> Result<Bytes> {
        let mut lines = Vec::new();
        for game in &games {
            serde_json::to_writer(&mut lines, &present::game(game, viewer))
                .map_err(ApiError::bug)?;
            lines.push(b'\n');
        }
        Ok(lines.into())
    };
    // An error in mid-stream breaks the connection, so a short export never looks whole.
    let batches = call.service.export(call.path("name"), imported).await?;
    Ok(HttpResponse::Ok()
        .content_type("application/x-ndjson")
        .streaming(batches.map(move |games| lines(games?))))
}
