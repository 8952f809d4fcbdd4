use actix_web::HttpResponse;

use super::present::word;
use crate::api::error::Result;
use crate::api::request::{Call, Outsider, Paging};
use crate::games::Kind;
use crate::wire::{KindInfo, LevelInfo, Page, PageQuery};

/// List the kinds of game
#[utoipa::path(get, path = "/v1/kinds", tag = "Games", params(PageQuery),
    responses((status = 200, description = "A page of kinds", body = Page<KindInfo>)))]
pub async fn list_kinds(call: Call<Outsider, PageQuery>) -> Result<HttpResponse> {
    let paging = Paging::<usize>::new("kinds", call.params.limit, call.params.cursor.as_deref())?;
    let kinds = (1..).zip(Kind::ALL.iter().map(describe)).skip(paging.after.unwrap_or(0));
    Ok(HttpResponse::Ok().json(paging.page(kinds)))
}

pub fn describe(kind: &Kind) -> KindInfo {
    KindInfo {
        kind: kind.name().into(),
        rules: kind.about().rules.to_owned(),
        levels: Vec::from_iter(kind.about().levels.iter().map(|info| LevelInfo {
            name: word(info.level),
            description: info.description.to_owned(),
            rating: info.rating.into(),
        })),
        default_level: word(kind.about().default_level()),
        has_analysis: kind.about().has_analysis,
        options: kind.about().options.iter().copied().map(word).collect(),
    }
}
