//! Making, finding and reading games.

use std::sync::Arc;
use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::http::header::{CACHE_CONTROL, ETAG, IF_NONE_MATCH, VARY};
use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;

use super::moves::act;
use crate::api::call::{Anyone, Call, Drawn, Format, Identity, Params};
use crate::api::cursor::Paging;
use crate::api::failure::{Failure, Result};
use crate::api::openapi::{Keyed, TextFormat};
use crate::api::{input, present};
use crate::domain::Action;
use crate::service::Caller;
use crate::store::GameFilter;
use crate::wire::{Game, GameResult, GamesQuery, KindInfo, MatchRequest, NewGame, Page};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct KindsQuery {
    /// The most rows on a page.
    #[param(minimum = 1, maximum = 200, default = 50)]
    limit: Option<u32>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

impl Params for KindsQuery {}

/// List the kinds of game
#[utoipa::path(get, path = "/v1/kinds", tag = "Games", params(KindsQuery),
    responses((status = 200, description = "A page of kinds", body = Page<KindInfo>)))]
pub async fn list_kinds(call: Call<Anyone, KindsQuery>) -> Result<HttpResponse> {
    let paging = Paging::<usize>::new("kinds", call.params.limit, call.params.cursor.as_deref())?;
    let kinds = (1..).zip(present::kinds().items).skip(paging.after.unwrap_or(0));
    Ok(HttpResponse::Ok().json(paging.page(kinds)))
}

/// Create a game
///
/// A game against the CPU or in the hot seat is active at once. A challenge or an open game waits
/// for a day.
#[utoipa::path(post, path = "/v1/games", tag = "Games", params(TextFormat, Keyed), request_body = NewGame,
    responses((status = 201, description = "The new game", body = Game)))]
pub async fn create_game(call: Call<Caller, Drawn, NewGame>) -> Result<HttpResponse> {
    let (options, challenged) = (input::options(&call.body)?, call.body.opponent.as_deref());
    Ok(call.answer_with_game(&call.service.create(&call.request()?, options, challenged).await?))
}

impl Params for GamesQuery {
    const FORMATS: &[Format] = Format::DRAWN;
}

/// List games
///
/// Newest first. `status=waiting` without `player` is the lobby: the listed games with a free seat.
#[utoipa::path(get, path = "/v1/games", tag = "Games", params(GamesQuery, TextFormat),
    responses((status = 200, description = "A page of games", body = Page<Game>)))]
pub async fn list_games(call: Call<Anyone, GamesQuery>) -> Result<HttpResponse> {
    let GamesQuery { player, kind, status, imported, limit, cursor } = &call.params;
    let filter = GameFilter {
        player: None,
        kind: kind.as_ref().map(input::kind).transpose()?,
        status: status.as_ref().map(input::status).transpose()?,
        viewer: call.who.id(),
        imported: *imported == Some(true),
    };
    let paging = Paging::new("games", *limit, cursor.as_deref())?;
    let rows = call
        .service
        .list_games(player.as_deref(), filter, paging.after, paging.rows_wanted())
        .await?;
    let page =
        paging.page(rows.iter().map(|(place, game)| (*place, present::game(game, filter.viewer))));
    Ok(call.answer(HttpResponse::Ok(), &page, |page| {
        page.items.iter().map(|game| game.summary() + "\n").collect::<String>() + &page.footer()
    }))
}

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
    const FORMATS: &[Format] = Format::DRAWN;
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
        LongPoll { after: None, wait: None } => Arc::new(call.service.game(call.game_id()?).await?),
        LongPoll { after: None, .. } => {
            return Err(Failure::invalid("`wait` needs `after`, the version that you have"));
        }
        LongPoll { after: Some(version), wait } => {
            let wait =
                Duration::from_secs(input::within("wait", wait.unwrap_or(25), 0..=60)?.into());
            // Boxed, so that plain reads do not carry the room that waiting needs.
            Box::pin(call.service.game_after(&call.viewer(), call.game_id()?, version.into(), wait))
                .await?
        }
    };
    let game = present::game(&game, call.who.id());
    let tag = entity_tag(&game, call.format);
    let is_match = |sent: &str| [&*tag, "*"].contains(&sent.trim().trim_start_matches("W/"));
    let is_current = call.header(IF_NONE_MATCH).is_some_and(|tags| tags.split(',').any(is_match));
    let mut response = HttpResponseBuilder::new(if is_current {
        StatusCode::NOT_MODIFIED
    } else {
        StatusCode::OK
    });
    response
        .insert_header((ETAG, tag))
        .insert_header((CACHE_CONTROL, "private, no-cache"))
        .insert_header((VARY, "Authorization"));
    Ok(if is_current {
        response.finish()
    } else {
        call.answer(response, &game, ToString::to_string)
    })
}

/// It covers the names too, since a player can take a new one while the version stays.
fn entity_tag(game: &Game, format: Format) -> String {
    let names =
        [&game.seats.first, &game.seats.second].map(|name| name.as_deref().unwrap_or_default());
    let names = hex::encode(&Sha256::digest(names.join("\n"))[..4]);
    let viewer = game.you.map_or("spectator".to_owned(), |seat| seat.to_string());
    format!("\"{}-{viewer}-{}-{names}\"", game.version, format.name())
}

/// Read the result of a finished game
#[utoipa::path(get, path = "/v1/games/{id}/result", tag = "Games", params(TextFormat),
    responses((status = 200, description = "The result", body = GameResult)))]
pub async fn get_result(call: Call<Anyone, Drawn>) -> Result<HttpResponse> {
    let game = call.service.game(call.game_id()?).await?;
    let result = present::result(&game, game.result()?);
    Ok(call.answer(HttpResponse::Ok(), &result, |_| present::game(&game, None).headline() + "\n"))
}

/// Accept a challenge, or take a free seat
///
/// The joiner's repeat changes nothing.
#[utoipa::path(post, path = "/v1/games/{id}/join", tag = "Between people", params(TextFormat, Keyed),
    responses((status = 200, description = "The game, now active", body = Game)))]
pub async fn join(call: Call<Caller, Drawn>) -> Result<HttpResponse> {
    act(&call, Action::Join).await
}

/// Call a game off
///
/// Withdraws or declines a waiting game, or ends an active one before two plies. It does not count.
#[utoipa::path(post, path = "/v1/games/{id}/abort", tag = "Between people", params(TextFormat, Keyed),
    responses((status = 200, description = "The aborted game", body = Game)))]
pub async fn abort(call: Call<Caller, Drawn>) -> Result<HttpResponse> {
    act(&call, Action::Abort).await
}

/// Ask for or accept a rematch
///
/// The same options less `seed`, with the seats swapped. Between people it is a challenge, which
/// the other side accepts with the same call.
#[utoipa::path(post, path = "/v1/games/{id}/rematch", tag = "Between people", params(TextFormat, Keyed),
    responses(
        (status = 201, description = "The new game", body = Game),
        (status = 200, description = "The rematch that was asked for before", body = Game)))]
pub async fn rematch(call: Call<Caller, Drawn>) -> Result<HttpResponse> {
    Ok(call.answer_with_game(&call.service.rematch(&call.request()?, call.game_id()?).await?))
}

/// Be paired with an opponent
///
/// Joins the nearest-rated counted lobby game of this kind with exactly this time, or else opens
/// one with a random seat. Two simultaneous callers meet.
#[utoipa::path(post, path = "/v1/matchmaking", tag = "Between people", params(TextFormat, Keyed),
    request_body = MatchRequest,
    responses(
        (status = 200, description = "The game that you joined", body = Game),
        (status = 201, description = "A new game, waiting in the lobby", body = Game)))]
pub async fn matchmake(call: Call<Caller, Drawn, MatchRequest>) -> Result<HttpResponse> {
    let (kind, time) = (input::kind(&call.body.kind)?, input::time(call.body.time)?);
    Ok(call.answer_with_game(&call.service.matchmake(&call.request()?, kind, time).await?))
}
