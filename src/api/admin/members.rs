use actix_web::HttpResponse;

use crate::api::accounts::input;
use crate::api::accounts::present::{created_at, player_path, recovery, secretly};
use crate::api::error::Result;
use crate::api::games::present::word;
use crate::api::request::{Call, Nothing, Paging, Params, base_url, check};
use crate::domain::{AccountChange, Role};
use crate::service::{self, Admin};
use crate::wire::{Member, MemberChange, MembersQuery, NewMember, Page, Recovery, Timestamp};

impl Params for MembersQuery {}

/// List the members
///
/// Everyone but the CPU levels, with or without games, by name.
#[utoipa::path(get, path = "/v1/admin/players", tag = "Admin", params(MembersQuery),
    responses((status = 200, description = "A page of members", body = Page<Member>)))]
pub async fn list_members(call: Call<Admin, MembersQuery>) -> Result<HttpResponse> {
    let MembersQuery { search, limit, cursor } = &call.params;
    let paging = Paging::<String>::new("members", *limit, cursor.as_deref())?;
    let [search, after] = [search, &paging.after].map(|text| text.as_deref().unwrap_or_default());
    let members = call.service.members(&call.who).list(search, after, paging.rows_wanted()).await?;
    let rows = members.into_iter().map(present).map(|member| (member.name.clone(), member));
    Ok(HttpResponse::Ok().json(paging.page(rows)))
}

/// Add a member
///
/// They come in by the code, within a day. Their games can be recorded before they do.
#[utoipa::path(post, path = "/v1/admin/players", tag = "Admin", request_body = NewMember,
    responses((status = 201, description = "The member and their code", body = Recovery)))]
pub async fn add_member(call: Call<Admin, Nothing, NewMember>) -> Result<HttpResponse> {
    let code = call.service.members(&call.who).add(input::name(&call.body.name)?).await?;
    let added = recovery(code, &base_url(&call.http));
    Ok(secretly(created_at(player_path(&added.name)), added))
}

/// Change a member
///
/// The last admin can be neither demoted nor disabled.
#[utoipa::path(patch, path = "/v1/admin/players/{name}", tag = "Admin", request_body = MemberChange,
    responses((status = 200, description = "The member", body = Member)))]
pub async fn change_member(call: Call<Admin, Nothing, MemberChange>) -> Result<HttpResponse> {
    let role = call.body.role.as_ref().map(|it| check::one_of("role", it.as_str(), Role::GIVEN));
    let change = AccountChange {
        name: call.body.name.as_deref().map(input::name).transpose()?,
        role: role.transpose()?,
        is_disabled: call.body.disabled,
    };
    let member = call.service.members(&call.who).change(call.path("name"), change).await?;
    Ok(HttpResponse::Ok().json(present(member)))
}

/// Let in a member who is locked out
///
/// The code signs them in once, within a day, and lets them choose a new password. A new code ends
/// the one before.
#[utoipa::path(post, path = "/v1/admin/players/{name}/recovery", tag = "Admin",
    responses((status = 201, description = "The link and its code", body = Recovery)))]
pub async fn recover_member(call: Call<Admin>) -> Result<HttpResponse> {
    let code = call.service.members(&call.who).recover(call.path("name")).await?;
    let link = recovery(code, &base_url(&call.http));
    Ok(secretly(created_at(player_path(&link.name)), link))
}

pub fn present(service::Member { account, has_password, last_seen_at }: service::Member) -> Member {
    Member {
        id: account.player.id.0,
        name: account.player.name,
        role: word(account.role),
        disabled: account.is_disabled,
        has_password,
        created_at: Timestamp(account.created_at),
        last_seen_at: last_seen_at.map(Timestamp),
    }
}
