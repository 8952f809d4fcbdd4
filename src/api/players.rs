//! `/v1/players` and `/v1/me`: signing up, profiles and tokens.

use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, LOCATION};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::error::{ApiError, Result};
use super::request::{Anyone, Call, Nothing};
use super::stats::present::{by_kind, record};
use crate::domain::Name;
use crate::service::{self, Caller};
use crate::wire::{Credentials, Profile, Rename, SignUp, Timestamp};

/// Sign up
///
/// Gives a token, which is shown this once.
#[utoipa::path(post, path = "/v1/players", tag = "Players", request_body = SignUp,
    responses((status = 201, description = "The new player", body = Credentials)))]
pub async fn sign_up(call: Call<Anyone, Nothing, SignUp>) -> Result<HttpResponse> {
    let name = read_name(call.body.name.as_deref())?;
    let credentials =
        call.service.sign_up(name, call.body.invitation.as_deref(), call.address).await?;
    let location =
        format!("/v1/players/{}", utf8_percent_encode(&credentials.player.name, NON_ALPHANUMERIC));
    Ok(HttpResponse::Created()
        .insert_header((LOCATION, location))
        .insert_header((CACHE_CONTROL, "no-store"))
        .json(present_credentials(credentials)))
}

/// Read a profile
#[utoipa::path(get, path = "/v1/players/{name}", tag = "Players",
    responses((status = 200, description = "The profile", body = Profile)))]
pub async fn get_player(call: Call<Anyone>) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(present_profile(call.service.profile(call.path("name")).await?)))
}

/// Read your own profile
#[utoipa::path(get, path = "/v1/me", tag = "Players",
    responses((status = 200, description = "Your profile", body = Profile)))]
pub async fn get_me(call: Call<Caller>) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(present_profile(call.service.own_profile(&call.who, None).await?)))
}

/// Take a new name
///
/// The id, the games and the records stay yours. The old name becomes free.
#[utoipa::path(patch, path = "/v1/me", tag = "Players", request_body = Rename,
    responses((status = 200, description = "Your profile", body = Profile)))]
pub async fn rename(call: Call<Caller, Nothing, Rename>) -> Result<HttpResponse> {
    let name = read_name(call.body.name.as_deref())?;
    Ok(HttpResponse::Ok().json(present_profile(call.service.own_profile(&call.who, name).await?)))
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
        .json(present_credentials(credentials)))
}

fn read_name(text: Option<&str>) -> Result<Option<Name>> {
    text.map(str::parse).transpose().map_err(|why| ApiError::invalid(format!("`name` {why}")))
}

pub fn present_credentials(credentials: service::Credentials) -> Credentials {
    let service::Credentials { player, token } = credentials;
    Credentials { id: player.id.0, name: player.name, token: token.reveal() }
}

pub fn present_profile(service::Profile { account, stats }: service::Profile) -> Profile {
    Profile {
        id: account.player.id.0,
        name: account.player.name,
        created_at: Timestamp(account.created_at),
        total: record(stats.total(), None),
        stats: by_kind(stats),
    }
}
