//! A player's own tokens.

use actix_web::HttpResponse;

use super::input;
use super::present::{self, created_at, secretly};
use crate::api::error::Result;
use crate::api::request::{Call, Nothing, Paging, check};
use crate::domain::Scope;
use crate::service::{Caller, Owner};
use crate::wire::{Credentials, NewToken, Page, PageQuery, Secret, TokenInfo};

/// List your tokens
///
/// One for each device and program that can act as you, oldest first.
#[utoipa::path(get, path = "/v1/me/tokens", tag = "Accounts", params(PageQuery),
    responses((status = 200, description = "A page of tokens", body = Page<TokenInfo>)))]
pub async fn list_tokens(call: Call<Owner, PageQuery>) -> Result<HttpResponse> {
    let paging = Paging::new("tokens", call.params.limit, call.params.cursor.as_deref())?;
    let tokens = call.service.tokens(&call.who).await?.into_iter();
    let tokens = tokens.map(|(info, is_current)| present::token(info, is_current));
    Ok(HttpResponse::Ok().json(paging.page_of_all(tokens, |it| (it.created_at, it.id.clone()))))
}

/// Make a token for a program
///
/// With the scope `play` it cannot take over your account. It outlives a change of password.
#[utoipa::path(post, path = "/v1/me/tokens", tag = "Accounts", request_body = NewToken,
    responses((status = 201, description = "The token, which is shown this once", body = TokenInfo)))]
pub async fn make_token(call: Call<Owner, Nothing, NewToken>) -> Result<HttpResponse> {
    let label = input::label(call.body.label.as_deref())?;
    let scope = call.body.scope.as_ref().map(|scope| check::word("scope", scope.as_str()));
    let scope = scope.transpose()?.unwrap_or(Scope::Play);
    let (info, token) = call.service.make_token(&call.who, label, scope).await?;
    let made = TokenInfo { token: Some(Secret(token.reveal())), ..present::token(info, false) };
    Ok(secretly(created_at(format!("/v1/me/tokens/{}", made.id)), made))
}

/// End one of your tokens
///
/// It stops working at once, and its streams close.
#[utoipa::path(delete, path = "/v1/me/tokens/{id}", tag = "Accounts",
    responses((status = 204, description = "The token has ended")))]
pub async fn revoke_token(call: Call<Owner>) -> Result<HttpResponse> {
    call.service.revoke_token(&call.who, call.path("id")).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Replace your token
///
/// The one that is sent stops working at once, and its streams close. The new one has its scope.
#[utoipa::path(post, path = "/v1/me/token", tag = "Players",
    responses((status = 200, description = "The new token", body = Credentials)))]
pub async fn replace_token(call: Call<Caller>) -> Result<HttpResponse> {
    let credentials = call.service.replace_token(&call.who).await?;
    Ok(secretly(HttpResponse::Ok(), present::credentials(credentials)))
}
