use actix_web::HttpResponse;

use crate::api::accounts::present::{Link, created_at, secretly};
use crate::api::error::Result;
use crate::api::request::{Call, Nothing, Paging, base_url, check};
use crate::domain;
use crate::service::Admin;
use crate::wire::{Invitation, NewInvitation, Page, PageQuery, Timestamp};

/// List the invitations
///
/// Those that still let someone in, oldest first.
#[utoipa::path(get, path = "/v1/admin/invitations", tag = "Admin", params(PageQuery),
    responses((status = 200, description = "A page of invitations", body = Page<Invitation>)))]
pub async fn list_invitations(call: Call<Admin, PageQuery>) -> Result<HttpResponse> {
    let paging = Paging::new("invitations", call.params.limit, call.params.cursor.as_deref())?;
    let (open, base) = (call.service.invitations(&call.who).await?, base_url(&call.http));
    let page = paging.page_of_all(open, |it| (it.created_at, it.id.to_string()));
    let items = Vec::from_iter(page.items.into_iter().map(|it| present(it, &base)));
    Ok(secretly(HttpResponse::Ok(), Page { items, next: page.next }))
}

/// Invite people
///
/// An invitation is asked for, and used up, only while sign-up is `invited`.
#[utoipa::path(post, path = "/v1/admin/invitations", tag = "Admin", request_body = NewInvitation,
    responses((status = 201, description = "The invitation", body = Invitation)))]
pub async fn invite(call: Call<Admin, Nothing, NewInvitation>) -> Result<HttpResponse> {
    let uses = check::within("uses", call.body.uses.unwrap_or(1), 1..=10_000)?;
    let days = check::within("days", call.body.days.unwrap_or(7), 1..=365)?;
    let made = present(call.service.invite(&call.who, uses, days).await?, &base_url(&call.http));
    Ok(secretly(created_at(format!("/v1/admin/invitations/{}", made.id)), made))
}

/// Revoke an invitation
#[utoipa::path(delete, path = "/v1/admin/invitations/{id}", tag = "Admin",
    responses((status = 204, description = "It lets nobody else in")))]
pub async fn revoke_invitation(call: Call<Admin>) -> Result<HttpResponse> {
    call.service.revoke_invitation(&call.who, call.path("id")).await?;
    Ok(HttpResponse::NoContent().finish())
}

pub fn present(invitation: domain::Invitation, base: &str) -> Invitation {
    let Link { code, url, qr } = Link::to(base, "join", invitation.code);
    Invitation {
        id: invitation.id.to_string(),
        invitation: code,
        url,
        qr,
        uses: invitation.uses,
        uses_left: invitation.uses_left,
        created_at: Timestamp(invitation.created_at),
        expires_at: Timestamp(invitation.expires_at),
    }
}
