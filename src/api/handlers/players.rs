use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, LOCATION};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::api::call::{Anyone, Call, Nothing, Params};
use crate::api::cursor::Paging;
use crate::api::failure::Result;
use crate::api::{input, present};
use crate::service::Caller;
use crate::wire::{Credentials, Page, Profile, RatingPoint, RatingsQuery, Rename, SignUp, Versus};

/// Sign up
///
/// Gives a token, which is shown this once.
#[utoipa::path(post, path = "/v1/players", tag = "Players", request_body = SignUp,
    responses((status = 201, description = "The new player", body = Credentials)))]
pub async fn sign_up(call: Call<Anyone, Nothing, SignUp>) -> Result<HttpResponse> {
    let name = input::name(call.body.name.as_deref())?;
    let credentials =
        call.service.sign_up(name, call.body.invitation.as_deref(), call.address).await?;
    let location =
        format!("/v1/players/{}", utf8_percent_encode(&credentials.player.name, NON_ALPHANUMERIC));
    Ok(HttpResponse::Created()
        .insert_header((LOCATION, location))
        .insert_header((CACHE_CONTROL, "no-store"))
        .json(present::credentials(credentials)))
}

/// Read a profile
#[utoipa::path(get, path = "/v1/players/{name}", tag = "Players",
    responses((status = 200, description = "The profile", body = Profile)))]
pub async fn get_player(call: Call<Anyone>) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(present::profile(call.service.profile(call.path("name")).await?)))
}

/// Read your own profile
#[utoipa::path(get, path = "/v1/me", tag = "Players",
    responses((status = 200, description = "Your profile", body = Profile)))]
pub async fn get_me(call: Call<Caller>) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(present::profile(call.service.own_profile(&call.who, None).await?)))
}

/// Take a new name
///
/// The id, the games and the records stay yours. The old name becomes free.
#[utoipa::path(patch, path = "/v1/me", tag = "Players", request_body = Rename,
    responses((status = 200, description = "Your profile", body = Profile)))]
pub async fn rename(call: Call<Caller, Nothing, Rename>) -> Result<HttpResponse> {
    let name = input::name(call.body.name.as_deref())?;
    Ok(HttpResponse::Ok().json(present::profile(call.service.own_profile(&call.who, name).await?)))
}

/// Replace your token
///
/// The old one stops working at once, and its streams close.
#[utoipa::path(post, path = "/v1/me/token", tag = "Players",
    responses((status = 200, description = "The new token", body = Credentials)))]
pub async fn replace_token(call: Call<Caller>) -> Result<HttpResponse> {
    let credentials = call.service.replace_token(&call.who).await?;
    Ok(HttpResponse::Ok()
        .insert_header((CACHE_CONTROL, "no-store"))
        .json(present::credentials(credentials)))
}

/// Read a head-to-head record
#[utoipa::path(get, path = "/v1/players/{name}/versus/{other}", tag = "Records",
    responses((status = 200, description = "The first player's record against the other", body = Versus)))]
pub async fn get_versus(call: Call<Anyone>) -> Result<HttpResponse> {
    let (player, other, records) =
        call.service.versus(call.path("name"), call.path("other")).await?;
    Ok(HttpResponse::Ok().json(present::versus(player.name, other.name, records)))
}

impl Params for RatingsQuery {}

/// List a player's ratings
///
/// The rating after each rated game, oldest first.
#[utoipa::path(get, path = "/v1/players/{name}/ratings", tag = "Records", params(RatingsQuery),
    responses((status = 200, description = "A page of ratings", body = Page<RatingPoint>)))]
pub async fn list_ratings(call: Call<Anyone, RatingsQuery>) -> Result<HttpResponse> {
    let kind = call.params.kind.as_ref().map(input::kind).transpose()?;
    let paging = Paging::new("ratings", call.params.limit, call.params.cursor.as_deref())?;
    let rows = call
        .service
        .rating_history(call.path("name"), kind, paging.after, paging.rows_wanted())
        .await?;
    let rows = rows.into_iter().map(|(place, rated)| (place, present::rating_point(rated)));
    Ok(HttpResponse::Ok().json(paging.page(rows)))
}
