use actix_web::HttpResponse;

use crate::api::error::Result;
use crate::api::games::present::word;
use crate::api::request::{Call, Paging};
use crate::service::{Admin, LoggedAction};
use crate::wire::{LogEntry, Page, PageQuery, Timestamp};

/// Read the log
///
/// What admins and the commands on the server did, newest first.
#[utoipa::path(get, path = "/v1/admin/log", tag = "Admin", params(PageQuery),
    responses((status = 200, description = "A page of the log", body = Page<LogEntry>)))]
pub async fn get_admin_log(call: Call<Admin, PageQuery>) -> Result<HttpResponse> {
    let paging = Paging::new("admin log", call.params.limit, call.params.cursor.as_deref())?;
    let entries = call.service.admin_log(&call.who, paging.after, paging.rows_wanted()).await?;
    Ok(HttpResponse::Ok().json(paging.page(entries.into_iter().map(|it| (it.number, present(it))))))
}

pub fn present(entry: LoggedAction) -> LogEntry {
    LogEntry {
        id: entry.number,
        at: Timestamp(entry.at),
        admin: entry.admin,
        action: word(entry.action),
        player: entry.player,
        game: entry.game_id.map(|id| id.to_string()),
        detail: entry.detail,
    }
}
