//! Deleting a player, by themselves or by an admin.

use actix_web::HttpResponse;

use super::input;
use crate::api::error::Result;
use crate::api::request::{Call, Nothing};
use crate::service::{Admin, Owner};
use crate::wire::DeleteRequest;

/// Delete your account
///
/// This cannot be undone. Your unfinished games are resigned or aborted, your tokens and streams
/// end, your imports are removed, and your name becomes free. Your opponents keep their games,
/// records and ratings, and your seat then reads `deleted:` and a number. The last admin is refused.
#[utoipa::path(delete, path = "/v1/me", tag = "Accounts", request_body = DeleteRequest,
    responses((status = 204, description = "The account is gone")))]
pub async fn delete_me(call: Call<Owner, Nothing, DeleteRequest>) -> Result<HttpResponse> {
    let password = call.body.password.as_ref().map(input::tried_password);
    call.service.delete_own_account(&call.who, password, call.address).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Delete a member
///
/// As if they had sent `DELETE /v1/me`. The last admin cannot be deleted.
#[utoipa::path(delete, path = "/v1/admin/players/{name}", tag = "Admin",
    responses((status = 204, description = "The account is gone")))]
pub async fn delete_member(call: Call<Admin>) -> Result<HttpResponse> {
    call.service.members(&call.who).delete(call.path("name")).await?;
    Ok(HttpResponse::NoContent().finish())
}
