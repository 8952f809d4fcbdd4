//! `/v1/imports`: games from a file.

use actix_web::HttpResponse;
use encoding_rs::Encoding;

use super::error::{ApiError, Result};
use super::request::documented::Keyed;
use super::request::{Call, Params, Upload};
use crate::domain::{fold, quoted};
use crate::service::{Caller, Imported};
use crate::wire::{ImportQuery, Imports, RejectedGame};

pub const EXAMPLE_FILE: &str = "e6f4e3f6g5d6e7f5c5\nf5d6a1\n";

impl Params for ImportQuery {}

/// Import Othello games
///
/// The body is a transcript, PGN, GGF, SGF, WTHOR `.wtb`, CSV or Othello Quest file, told apart by
/// content: up to 8 MiB and 20,000 games. PGN, GGF and SGF can name a variant, which is then the
/// game's `kind`. For the names in a `.wtb` file, send `WTHOR.JOU` and `WTHOR.TRN` in the same
/// body, joined end to end in any order. A bad game is reported and the others are imported.
/// Sending a file again stores nothing twice.
#[utoipa::path(post, path = "/v1/imports", tag = "Records", params(ImportQuery, Keyed),
    request_body(content = String, content_type = "text/plain", example = json!(EXAMPLE_FILE)),
    responses((status = 201, description = "What became of each game", body = Imports)))]
pub async fn import(mut call: Call<Caller, ImportQuery, Upload>) -> Result<HttpResponse> {
    let encoding = call.params.encoding.as_deref().map(read_encoding).transpose()?;
    let slot = call.service.limiter().import_slot(call.who.id())?;
    let file = call.body.read().await?;
    // The same bytes in another encoding are other games, and so another request.
    let request =
        call.request_of(|| [&file, encoding.map_or("", Encoding::name).as_bytes()].concat())?;
    let imported = call.service.import(&request, slot, file, encoding).await?;
    Ok(HttpResponse::Created().json(present(imported)))
}

/// Delete a game that you imported
///
/// Its review goes with it. The same game can be imported again, and then has a new id.
#[utoipa::path(delete, path = "/v1/games/{id}", tag = "Records",
    responses((status = 204, description = "The game is gone")))]
pub async fn delete_import(call: Call<Caller>) -> Result<HttpResponse> {
    call.service.delete_import(&call.who, call.game_id()?).await?;
    Ok(HttpResponse::NoContent().finish())
}

fn read_encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(fold(label).as_bytes()).ok_or_else(|| {
        ApiError::invalid(format!(
            "`encoding` cannot be {}; use a name such as utf-8, utf-16le, shift_jis or windows-1252",
            quoted(label)
        ))
    })
}

pub fn present(entries: Imported) -> Imports {
    let games = || entries.iter().flatten();
    let imported = games().map(|game| game.id.to_string()).collect();
    let reflected = games().filter(|it| it.is_reflected).map(|it| it.id.to_string()).collect();
    let rejected = (0..).zip(entries).filter_map(|(index, entry)| Some((index, entry.err()?)));
    Imports { imported, rejected: rejected.map(RejectedGame::at).collect(), reflected }
}
