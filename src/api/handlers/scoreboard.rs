use actix_web::http::header::CONTENT_DISPOSITION;
use actix_web::{HttpResponse, web};

use crate::api::call::{Anyone, Call, Format, Params};
use crate::api::cursor::Paging;
use crate::api::failure::{Failure, Result};
use crate::api::openapi::TableFormat;
use crate::api::{input, present};
use crate::store::Place;
use crate::wire::{Page, ScoreboardQuery, Standing, scoreboard_csv, scoreboard_text};

impl Params for ScoreboardQuery {
    const FORMATS: &[Format] = &[Format::Json, Format::Text, Format::Csv];
}

/// Read the scoreboard
///
/// The players who have a counted game. `against`, `since` and `until` narrow the games that are
/// counted; the ratings stay the present ones.
#[utoipa::path(get, path = "/v1/scoreboard", tag = "Records", params(ScoreboardQuery, TableFormat),
    responses((status = 200, description = "A page of the scoreboard", body = Page<Standing>)))]
pub async fn get_scoreboard(call: Call<Anyone, ScoreboardQuery>) -> Result<HttpResponse> {
    let query = input::scoreboard(&call.params)?;
    let order = if query.by_rating { "scoreboard by rating" } else { "scoreboard by wins" };
    let mut paging = Paging::<Place>::new(order, call.params.limit, call.params.cursor.as_deref())?;
    if call.format == Format::Csv {
        let rows = call.service.scoreboard(query, None, None).await?;
        let csv = web::block(move || scoreboard_csv(rows.iter().map(present::standing))).await;
        return Ok(HttpResponse::Ok()
            .content_type("text/csv; charset=utf-8")
            .insert_header((CONTENT_DISPOSITION, "attachment; filename=\"scoreboard.csv\""))
            .body(csv.map_err(Failure::bug)?.map_err(Failure::bug)?));
    }
    let rows =
        call.service.scoreboard(query, paging.after.take(), Some(paging.rows_wanted())).await?;
    let page = paging.page(rows.iter().map(|row| (row.place.clone(), present::standing(row))));
    Ok(call.answer(HttpResponse::Ok(), &page, |page| scoreboard_text(&page.items) + &page.footer()))
}
