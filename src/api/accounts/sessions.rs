//! Signing in and out, and the password.

use actix_web::HttpResponse;

use super::input;
use super::present::{self, created_at, player_path, secretly};
use crate::api::error::{ApiError, Result};
use crate::api::request::{Call, Nothing, Outsider, base_url};
use crate::service::{self, Caller, Owner};
use crate::wire::{Credentials, PasswordChange, PasswordStatus, Recovery, SignIn};

/// Sign in
///
/// Gives another token. Your other tokens go on working. A wrong password and an unknown name get
/// the same answer.
#[utoipa::path(post, path = "/v1/sessions", tag = "Accounts", request_body = SignIn,
    responses((status = 201, description = "The new token", body = Credentials)))]
pub async fn sign_in(call: Call<Outsider, Nothing, SignIn>) -> Result<HttpResponse> {
    let (label, from) = (input::label(call.body.label.as_deref())?, call.address);
    let credentials = match (&call.body.name, &call.body.password, &call.body.recovery) {
        (Some(name), Some(password), None) => {
            call.service.sign_in(name, input::tried_password(password), label, from).await?
        }
        (None, None, Some(code)) => {
            call.service.sign_in_by_code(code.reveal(), label, from).await?
        }
        _ => return Err(ApiError::invalid("send either `name` and `password`, or `recovery`")),
    };
    let credentials = present::credentials(credentials);
    Ok(secretly(created_at(player_path(&credentials.name)), credentials))
}

/// Sign out
///
/// Ends the token that is sent. Without a password or another token, only an admin can let you in
/// again.
#[utoipa::path(delete, path = "/v1/me/token", tag = "Accounts",
    responses((status = 204, description = "The token has ended")))]
pub async fn sign_out(call: Call<Caller>) -> Result<HttpResponse> {
    call.service.sign_out(&call.who).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Make a link for another device
///
/// It signs you in once, within ten minutes. A new link ends the one before.
#[utoipa::path(post, path = "/v1/me/link", tag = "Accounts",
    responses((status = 201, description = "The link and its code", body = Recovery)))]
pub async fn link_device(call: Call<Owner>) -> Result<HttpResponse> {
    let link = present::recovery(call.service.link_device(&call.who).await?, &base_url(&call.http));
    Ok(secretly(created_at(player_path(&link.name)), link))
}

/// Check whether you have a password
#[utoipa::path(get, path = "/v1/me/password", tag = "Accounts",
    responses((status = 200, description = "Whether you do", body = PasswordStatus)))]
pub async fn get_password_status(call: Call<Owner>) -> Result<HttpResponse> {
    let service::PasswordStatus { is_set, needs_current } =
        call.service.password_status(&call.who).await?;
    Ok(HttpResponse::Ok().json(PasswordStatus { is_set, needs_current }))
}

/// Set your password
///
/// Ends your other tokens that came from signing in, and your links. In the hour after an admin's
/// recovery code was used, its token can do this once without `current_password`, and that ends
/// every other token.
#[utoipa::path(put, path = "/v1/me/password", tag = "Accounts", request_body = PasswordChange,
    responses((status = 204, description = "The password is set")))]
pub async fn set_password(call: Call<Owner, Nothing, PasswordChange>) -> Result<HttpResponse> {
    let password = input::new_password(&call.body.password)?;
    let current = call.body.current_password.as_ref().map(input::tried_password);
    call.service.set_password(&call.who, password, current, call.address).await?;
    Ok(HttpResponse::NoContent().finish())
}
