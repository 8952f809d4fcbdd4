//! All the games of a tournament as one file.

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use futures_util::StreamExt;
use serde::Deserialize;

use crate::api::error::{ApiError, Result};
use crate::api::games::export::{json_lines, pgn};
use crate::api::games::present;
use crate::api::request::documented::ExportFormat;
use crate::api::request::{Anyone, Call, Format, Identity, Params};
use crate::store::Legs;
use crate::wire;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FileFormatOnly {}

impl Params for FileFormatOnly {
    const FORMATS: &[Format] = &[Format::Ndjson, Format::Pgn];
}

/// Export a tournament's games
///
/// By round and board. A result from a real board that is in nobody's record has an empty `id`.
#[utoipa::path(get, path = "/v1/tournaments/{id}/export", tag = "Tournaments", params(ExportFormat),
    responses((status = 200, description = "The games",
        content((String = "application/x-ndjson"), (String = "text/plain")))))]
pub async fn export_tournament(call: Call<Anyone, FileFormatOnly>) -> Result<HttpResponse> {
    // The stream holds every pairing of the tournament for as long as it is unread.
    let slot = call.service.limiter().download_slot(call.address)?;
    let tournament = call.service.tournament(call.tournament_id()?, Legs::All).await?;
    let (batches, viewer) = (call.service.tournament_games(tournament), call.who.id());
    let batches = batches.inspect(move |_| {
        let _held = &slot;
    });
    let mut response = HttpResponse::Ok();
    Ok(match call.format {
        Format::Pgn => response.content_type(ContentType::plaintext()).streaming(
            batches.map(|games| Ok::<_, ApiError>(pgn(games?.iter().map(|(game, _)| game)))),
        ),
        _ => response.content_type("application/x-ndjson").streaming(batches.map(move |games| {
            json_lines(games?.iter().map(|(game, is_stored)| {
                let shown = present::game(game, viewer);
                if *is_stored {
                    shown
                } else {
                    wire::Game { id: String::new(), counted: false, ..shown }
                }
            }))
        })),
    })
}
