use std::convert::Infallible;

use actix_web::body::{MessageBody, SizedStream};
use actix_web::http::header::CONTENT_DISPOSITION;
use actix_web::web::Bytes;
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
    // A place in one scoreboard means nothing in another.
    let list = format!("{query:?}");
    let mut paging = Paging::<Place>::new(&list, call.params.limit, call.params.cursor.as_deref())?;
    if call.format == Format::Csv {
        let place = call.service.place_to_download(call.address)?;
        let rows = call.service.scoreboard(query, None, None).await?;
        let csv = web::block(move || scoreboard_csv(rows.iter().map(present::standing))).await;
        return Ok(HttpResponse::Ok()
            .content_type("text/csv; charset=utf-8")
            .insert_header((CONTENT_DISPOSITION, "attachment; filename=\"scoreboard.csv\""))
            .body(in_pieces(csv.map_err(Failure::bug)?.map_err(Failure::bug)?.into(), place)));
    }
    let rows =
        call.service.scoreboard(query, paging.after.take(), Some(paging.rows_wanted())).await?;
    let page = paging.page(rows.iter().map(|row| (row.place.clone(), present::standing(row))));
    Ok(call.answer(HttpResponse::Ok(), &page, |page| scoreboard_text(&page.items) + &page.footer()))
}

/// A body that keeps `held` until the reader has taken nearly all of it. Given a body in one
/// piece, actix would copy it to the connection's buffer and drop it.
fn in_pieces(mut file: Bytes, held: impl Sized + 'static) -> impl MessageBody {
    const PIECE: usize = 32 * 1024;
    let length = file.len() as u64;
    let pieces = std::iter::from_fn(move || {
        let _held = &held;
        (!file.is_empty()).then(|| Ok::<_, Infallible>(file.split_to(PIECE.min(file.len()))))
    });
    SizedStream::new(length, futures_util::stream::iter(pieces))
}
