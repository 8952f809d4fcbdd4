//! Signing up, and profiles.

use actix_web::HttpResponse;

use super::input;
use super::present::{self, created_at, player_path, secretly};
use crate::api::error::Result;
use crate::api::request::{Anyone, Call, Nothing, Outsider};
use crate::service::{Applicant, Caller, Owner};
use crate::wire::{Credentials, Profile, Rename, SignUp};

/// Sign up
///
/// Gives a token, which is shown this once.
#[utoipa::path(post, path = "/v1/players", tag = "Players", request_body = SignUp,
    responses((status = 201, description = "The new player", body = Credentials)))]
pub async fn sign_up(call: Call<Outsider, Nothing, SignUp>) -> Result<HttpResponse> {
    let applicant = Applicant {
        name: call.body.name.as_deref().map(input::name).transpose()?,
        password: call.body.password.as_ref().map(input::new_password).transpose()?,
        is_bot: call.body.bot == Some(true),
        label: input::label(call.body.label.as_deref())?,
        invitation: call.body.invitation,
    };
    let credentials = present::credentials(call.service.sign_up(applicant, call.address).await?);
    Ok(secretly(created_at(player_path(&credentials.name)), credentials))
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
    Ok(HttpResponse::Ok().json(present::profile(call.service.own_profile(&call.who).await?)))
}

/// Take a new name
///
/// The id, the games and the records stay yours. The old name becomes free.
#[utoipa::path(patch, path = "/v1/me", tag = "Players", request_body = Rename,
    responses((status = 200, description = "Your profile", body = Profile)))]
pub async fn rename(call: Call<Owner, Nothing, Rename>) -> Result<HttpResponse> {
    let name = call.body.name.as_deref().map(input::name).transpose()?;
    Ok(HttpResponse::Ok().json(present::profile(call.service.rename(&call.who, name).await?)))
}
