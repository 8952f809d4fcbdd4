//! Finding games.

use actix_web::HttpResponse;

use super::present;
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::TextFormat;
use crate::api::request::{Anyone, Call, Format, Identity, Paging, Params, check};
use crate::api::tournaments;
use crate::domain::fold;
use crate::store::GameFilter;
use crate::wire::{Game, GamesQuery, Page};

const LONGEST_SEARCH: usize = 200;

impl Params for GamesQuery {
    const FORMATS: &[Format] = Format::JSON_OR_TEXT;
}

/// List games
///
/// Newest first. `status=waiting` without `player` is the lobby: the listed games with a free seat.
#[utoipa::path(get, path = "/v1/games", tag = "Games", params(GamesQuery, TextFormat),
    responses((status = 200, description = "A page of games", body = Page<Game>)))]
pub async fn list_games(call: Call<Anyone, GamesQuery>) -> Result<HttpResponse> {
    let paging = Paging::new("games", call.params.limit, call.params.cursor.as_deref())?;
    let filter = read_filter(&call, &call.params).await?;
    let rows = call.service.list_games(&filter, paging.after, paging.rows_wanted()).await?;
    let page =
        paging.page(rows.iter().map(|(seq, game)| (*seq, present::game(game, filter.viewer))));
    Ok(call.answer(HttpResponse::Ok(), &page, |page| {
        page.items.iter().map(|game| game.summary() + "\n").collect::<String>() + &page.footer()
    }))
}

/// Checks the whole of `query`, and then looks up the players that it names.
pub async fn read_filter<P>(call: &Call<Anyone, P>, query: &GamesQuery) -> Result<GameFilter> {
    let (since, until) = check::period(query.since.as_deref(), query.until.as_deref())?;
    let mut filter = GameFilter {
        kind: query.kind.as_ref().map(check::kind).transpose()?,
        statuses: query
            .status
            .as_ref()
            .map_or(Ok(Vec::new()), |it| check::statuses(it.as_str()))?,
        tournament: query.tournament.as_deref().map(tournaments::input::id).transpose()?,
        since,
        until,
        viewer: call.who.id(),
        imported: query.imported.unwrap_or(query.search.is_some()),
        words: read_words(query.search.as_deref().unwrap_or_default())?,
        ..GameFilter::default()
    };
    let objection = match (&query.opponent, &query.search) {
        (Some(_), _) if query.player.is_none() => Some("`opponent` needs `player`"),
        (Some(_), _) if filter.imported => Some("an imported game has no `opponent`; use `search`"),
        (_, Some(_)) if !filter.imported => Some("`search` is for imported games"),
        _ => None,
    };
    objection.map_or(Ok(()), |why| Err(ApiError::invalid(why)))?;
    for (name, id) in [(&query.player, &mut filter.player), (&query.opponent, &mut filter.opponent)]
    {
        if let Some(name) = name {
            *id = Some(call.service.player_id(name).await?);
        }
    }
    Ok(filter)
}

fn read_words(search: &str) -> Result<Vec<String>> {
    if search.chars().count() > LONGEST_SEARCH {
        return Err(ApiError::invalid(format!(
            "`search` may have {LONGEST_SEARCH} characters at most"
        )));
    }
    Ok(fold(search).split_whitespace().map(str::to_owned).collect())
}
