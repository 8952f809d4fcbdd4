use actix_web::HttpResponse;

use super::present;
use crate::api::error::Result;
use crate::api::request::{Anyone, Call, Paging, Params, check};
use crate::wire::{Ladders, Order, Page, RatingPoint, RatingsQuery, Versus};

/// Read a head-to-head record
#[utoipa::path(get, path = "/v1/players/{name}/versus/{other}", tag = "Records",
    responses((status = 200, description = "The first player's record against the other", body = Versus)))]
pub async fn get_versus(call: Call<Anyone>) -> Result<HttpResponse> {
    let (player, other, stats) = call.service.versus(call.path("name"), call.path("other")).await?;
    Ok(HttpResponse::Ok().json(present::versus(player.name, other.name, stats)))
}

/// Read a player's ladders
///
/// The CPU levels that the player has beaten in each kind, and the one to try next.
#[utoipa::path(get, path = "/v1/players/{name}/ladders", tag = "Records",
    responses((status = 200, description = "The player's ladder in each kind", body = Ladders)))]
pub async fn get_ladders(call: Call<Anyone>) -> Result<HttpResponse> {
    let (player, ladders) = call.service.ladders(call.path("name")).await?;
    Ok(HttpResponse::Ok().json(present::ladders(player.name, ladders)))
}

impl Params for RatingsQuery {}

/// List a player's ratings
///
/// The rating after each rated game.
#[utoipa::path(get, path = "/v1/players/{name}/ratings", tag = "Records", params(RatingsQuery),
    responses((status = 200, description = "A page of ratings", body = Page<RatingPoint>)))]
pub async fn list_ratings(call: Call<Anyone, RatingsQuery>) -> Result<HttpResponse> {
    let kind = call.params.kind.as_ref().map(check::kind).transpose()?;
    let order = call.params.order.as_ref().map_or("oldest", Order::as_str);
    let is_newest_first = check::one_of("order", order, ["oldest", "newest"])? == "newest";
    let list = if is_newest_first { "ratings, newest first" } else { "ratings" };
    let paging = Paging::new(list, call.params.limit, call.params.cursor.as_deref())?;
    let rows = call
        .service
        .rating_history(
            call.path("name"),
            kind,
            is_newest_first,
            paging.after,
            paging.rows_wanted(),
        )
        .await?;
    let rows = rows.into_iter().map(|rated| (rated.number, present::rating_point(rated)));
    Ok(HttpResponse::Ok().json(paging.page(rows)))
}
