//! Games from and to files, and looking through them.

use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, ContentType};
use actix_web::web::Bytes;
use futures_util::StreamExt;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::call::{Anyone, Call, Identity, Nothing, Params, Upload};
use crate::api::failure::{Failure, Result};
use crate::api::openapi::{IMPORTED_FILE, Keyed};
use crate::api::{input, present};
use crate::domain::Game;
use crate::service::Caller;
use crate::wire::{ExportQuery, Imports, Page, RecordFormat, Review, State};

/// Import Othello games
///
/// The body is a transcript, PGN, GGF, SGF or WTHOR `.wtb` file, told apart by content: up to
/// 8 MiB and 20,000 games. A bad game is reported and the others are imported. Sending a file again
/// stores nothing twice.
#[utoipa::path(post, path = "/v1/imports", tag = "Records", params(Keyed),
    request_body(content = String, content_type = "text/plain", example = json!(IMPORTED_FILE)),
    responses((status = 201, description = "What became of each game", body = Imports)))]
pub async fn import(mut call: Call<Caller, Nothing, Upload>) -> Result<HttpResponse> {
    let _place = call.service.place_to_import(&call.who)?;
    let file = call.body.read().await?;
    let imported = call.service.import(&call.request_of(|| &file)?, file).await?;
    Ok(HttpResponse::Created().json(present::imports(imported)))
}

/// Review a game that is over
///
/// For Othello and tic-tac-toe. Computing it takes up to five seconds and needs anyone's token;
/// then it is kept.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "Analysis",
    responses((status = 200, description = "The best move and the loss at each ply", body = Review)))]
pub async fn get_review(call: Call<Anyone>) -> Result<HttpResponse> {
    let (game, judgements) = call.service.review(call.who.as_ref(), call.game_id()?).await?;
    Ok(HttpResponse::Ok().json(present::review(&game, judgements)))
}

/// List the positions of a game
///
/// The `state` at ply 0, at ply 1, and so on to the present, on one page.
#[utoipa::path(get, path = "/v1/games/{id}/states", tag = "Records",
    responses((status = 200, description = "The positions, as you may see them", body = Page<State>)))]
pub async fn list_states(call: Call<Anyone>) -> Result<HttpResponse> {
    let game = call.service.game(call.game_id()?).await?;
    Ok(HttpResponse::Ok().json(present::states(&game, call.who.id())))
}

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
    let ply = input::within("ply", input::ply(call.params.ply).unwrap_or(last), 0..=last)?;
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
    let format = input::record_format(call.params.format.as_ref())?;
    let game = call.service.game(call.game_id()?).await?;
    let only_transcript =
        || Failure::invalid(format!("`format` must be transcript for {}", game.options.kind));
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
                .map_err(Failure::bug)?;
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
