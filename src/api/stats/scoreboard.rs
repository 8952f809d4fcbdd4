use actix_web::HttpResponse;
use actix_web::http::header::CONTENT_DISPOSITION;
use actix_web::web::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::present;
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::TableFormat;
use crate::api::request::{Anyone, Call, Format, Paging, Params, check};
use crate::render::{ScoreboardCsv, scoreboard_text};
use crate::store::{self, Against, ScoreboardKey, Sort};
use crate::wire::{self, Page, ScoreboardQuery, Standing};

impl Params for ScoreboardQuery {
    const FORMATS: &[Format] = &[Format::Json, Format::Text, Format::Csv];
}

/// Read the scoreboard
///
/// The players who have a counted game and are not disabled. `against`, `since` and `until` narrow
/// the games that are counted; the ratings stay the present ones.
#[utoipa::path(get, path = "/v1/scoreboard", tag = "Records", params(ScoreboardQuery, TableFormat),
    responses((status = 200, description = "A page of the scoreboard", body = Page<Standing>)))]
pub async fn get_scoreboard(call: Call<Anyone, ScoreboardQuery>) -> Result<HttpResponse> {
    let query = read_query(&call.params)?;
    let list = list_name(&query);
    let mut paging =
        Paging::<ScoreboardKey>::new(&list, call.params.limit, call.params.cursor.as_deref())?;
    let with_points = query.sort == Sort::Points;
    if call.format == Format::Csv {
        return download(&call, query, with_points).await;
    }
    let rows = call.service.scoreboard(query, paging.after.take(), paging.rows_wanted()).await?;
    let page = paging.page(rows.iter().map(|row| (row.key.clone(), present::standing(row))));
    Ok(call.answer(HttpResponse::Ok(), &page, |page| {
        scoreboard_text(&page.items, with_points) + &page.footer()
    }))
}

fn read_query(query: &ScoreboardQuery) -> Result<store::ScoreboardQuery> {
    let sort = query.sort.as_ref().map_or("wins", wire::Sort::as_str);
    let against = query.against.as_ref().map_or("all", wire::Against::as_str);
    let (since, until) = check::period(query.since.as_deref(), query.until.as_deref())?;
    let query = store::ScoreboardQuery {
        kind: query.kind.as_ref().map(check::kind).transpose()?,
        sort: check::word("sort", sort)?,
        include_cpu: query.include_cpu == Some(true),
        include_bots: query.include_bots != Some(false),
        against: check::word("against", against)?,
        since,
        until,
    };
    if query.sort == Sort::Rating && query.kind.is_none() {
        return Err(ApiError::invalid(
            "`sort=rating` needs `kind`, since a rating is for one kind",
        ));
    }
    Ok(query)
}

/// The name under which a scoreboard's cursors are checked, since a place in one scoreboard means
/// nothing in another.
///
/// Clients hold cursors across an upgrade, so this text must stay as it is. A new filter may add to
/// it only when that filter is in use.
fn list_name(query: &store::ScoreboardQuery) -> String {
    let store::ScoreboardQuery { kind, sort, include_cpu, include_bots, against, since, until } =
        *query;
    let by_rating = sort == Sort::Rating;
    let by_points = if sort == Sort::Points { " by points" } else { "" };
    let without_bots = if include_bots { "" } else { " without bots" };
    let optional =
        |text: Option<String>| text.map_or("None".to_owned(), |it| format!("Some({it})"));
    // The variants of the wire's `Kind` are public, so their names cannot change.
    let kind = optional(kind.map(|kind| format!("{:?}", wire::Kind::from(kind.name()))));
    let [since, until] = [since, until].map(|at| optional(at.map(|at| at.to_string())));
    let against = match against {
        Against::All => "All",
        Against::People => "People",
        Against::Cpu => "Cpu",
    };
    format!(
        "ScoreboardQuery {{ kind: {kind}, by_rating: {by_rating}, include_cpu: {include_cpu}, \
         against: {against}, since: {since}, until: {until} }}{by_points}{without_bots}"
    )
}

/// The whole scoreboard as CSV, which is sent while it is read.
async fn download(
    call: &Call<Anyone, ScoreboardQuery>,
    query: store::ScoreboardQuery,
    with_points: bool,
) -> Result<HttpResponse> {
    // What the reader has not taken yet waits in memory.
    let slot = call.service.limiter().download_slot(call.address)?;
    let mut csv = ScoreboardCsv::new(with_points);
    let write = move |rows: Vec<_>| csv.next_piece(rows.iter().map(present::standing));
    let mut pieces = Box::pin(call.service.whole_scoreboard(query, write).map(move |piece| {
        let _held = &slot;
        piece?.map(Bytes::from).map_err(ApiError::bug)
    }));
    // An error before the first piece gets its status. A later one breaks the connection.
    let first = pieces.try_next().await?;
    Ok(HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header((CONTENT_DISPOSITION, "attachment; filename=\"scoreboard.csv\""))
        .streaming(stream::iter(first.map(Ok)).chain(pieces)))
}
