//! Reading one game.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{CACHE_CONTROL, ETag, EntityTag, HeaderValue, VARY};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;

use super::answer::written;
use super::present;
use crate::api::answer::is_cached;
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::TextFormat;
use crate::api::request::{Anyone, Call, Format, FormatOnly, Identity, Params, check};
use crate::domain::{self, PlayerId};
use crate::wire::{Game, GameResult, Page, State};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LongPoll {
    /// Wait for a `version` later than this.
    after: Option<u32>,
    /// With `after`: how many seconds to wait at most.
    #[param(maximum = 60, default = 25)]
    wait: Option<u32>,
}

impl Params for LongPoll {
    const FORMATS: &[Format] = Format::JSON_OR_TEXT;
}

/// Read a game, or wait for it to change
///
/// With `after` it waits for a later version, and then answers with the game as it is.
#[utoipa::path(get, path = "/v1/games/{id}", tag = "Games",
    params(LongPoll, TextFormat,
        ("If-None-Match" = Option<String>, Header, nullable = false, description = "The `ETag` of the copy that you have.")),
    responses(
        (status = 200, description = "The game", body = Game,
            headers(("ETag" = String, description = "Covers the version, the viewer and the format."))),
        (status = 304, description = "Your copy is current")))]
pub async fn get_game(call: Call<Anyone, LongPoll>) -> Result<HttpResponse> {
    let game = match call.params {
        LongPoll { after: None, wait: None } => call.service.game(call.game_id()?).await?,
        LongPoll { after: None, .. } => {
            return Err(ApiError::invalid("`wait` needs `after`, the version that you have"));
        }
        LongPoll { after: Some(version), wait } => {
            let wait =
                Duration::from_secs(check::within("wait", wait.unwrap_or(25), 0..=60)?.into());
            // Boxed, so that plain reads do not carry the room that waiting needs.
            Box::pin(call.service.game_after(&call.viewer(), call.game_id()?, version.into(), wait))
                .await?
        }
    };
    let tag = entity_tag(&game, call.who.id(), call.format);
    let is_cached = is_cached(&call.http, &tag);
    let mut response = HttpResponse::Ok();
    response
        .insert_header(ETag(tag))
        .insert_header((CACHE_CONTROL, HeaderValue::from_static("private, no-cache")))
        .insert_header((VARY, HeaderValue::from_static("Authorization")));
    if is_cached {
        return Ok(response.status(StatusCode::NOT_MODIFIED).finish());
    }
    Ok(call.answer_with(response, written(&game, call.who.id(), call.format)))
}

/// The tag of one version as one viewer sees it. The tag covers the names of the players and of
/// an importer too, since anyone can take a new one while the version stays.
fn entity_tag(game: &domain::Game, viewer: Option<PlayerId>, format: Format) -> EntityTag {
    let seats = [&game.seats.first, &game.seats.second];
    let names = seats.map(|seated| seated.as_ref().map_or("", |player| &player.name));
    let importer = game.import.as_ref().map_or("", |import| &import.by.name);
    let names = hex::encode(&Sha256::digest(names.join("\n") + importer)[..4]);
    let viewer = viewer.and_then(|viewer| game.seat_of(viewer)).map_or("spectator", Into::into);
    EntityTag::new_strong(format!("{}-{viewer}-{}-{names}", game.version, <&str>::from(format)))
}

/// Read the result of a finished game
#[utoipa::path(get, path = "/v1/games/{id}/result", tag = "Games", params(TextFormat),
    responses((status = 200, description = "The result", body = GameResult)))]
pub async fn get_result(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    let game = call.service.game(call.game_id()?).await?;
    let result = present::result(&game, game.result()?);
    Ok(call.answer(HttpResponse::Ok(), &result, |_| present::game(&game, None).headline() + "\n"))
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
