//! Keeping `result_spans`, by following the log of ended games.
//!
//! A span is never mended. A game that is entered or voided within it deletes it, and every gap is
//! counted afresh.

use std::ops::Range;

use sqlx::{AnyConnection, Row as _};

use super::sums::Sums;
use crate::store::db::{Row, numbers};
use crate::store::{Result, Store, Tx, Write, ended_log};

const FOLLOWER: &str = "seasons";

/// Up to this many are counted one by one at each end of a season.
const RESULTS_IN_A_SPAN: i64 = 4096;
const ENTRIES_AT_ONCE: i64 = 4096;

impl Store {
    /// Hears of some ended games, and once it has heard of all, sums one span. `true` if there may
    /// be more to do.
    pub async fn sum_a_span(&self) -> Result<bool> {
        let read = async |snapshot: &mut _| Endings::unheard(snapshot, ENTRIES_AT_ONCE).await;
        let endings = self.readers.at_one_moment(None, read).await?;
        let (from, to) = (endings.cursor, endings.last_entry);
        let is_behind = endings.entries == ENTRIES_AT_ONCE;
        // After a conflict, another instance is doing the same.
        if to > from {
            let _ = self.move_cursor(FOLLOWER, from, to, endings).await?;
        }
        if is_behind {
            return Ok(true);
        }
        let Some((cursor, span)) = self.readers.at_one_moment(None, next_span).await? else {
            return Ok(false);
        };
        // Whatever the span lacks is still behind that cursor, and so will delete it.
        let _ = self.move_cursor(FOLLOWER, cursor, cursor, span).await?;
        Ok(true)
    }
}

/// The follower's cursor, and a span for the first gap. The last gap must first have its fill.
async fn next_span(snapshot: &mut AnyConnection) -> Result<Option<(i64, Span)>> {
    let (mut since, mut gap_end) = (i64::MIN, None);
    for span in all(snapshot).await? {
        if span.start > since {
            gap_end = Some(span.start);
            break;
        }
        since = span.end;
    }
    let gap = since..gap_end.unwrap_or(i64::MAX);
    // What is left of a gap between spans never grows, so a short one is not cut in two.
    let is_short =
        gap_end.is_some() && end_of_first(snapshot, 2 * RESULTS_IN_A_SPAN, &gap).await?.is_none();
    let until =
        if is_short { gap_end } else { end_of_first(snapshot, RESULTS_IN_A_SPAN, &gap).await? };
    let Some(until) = until else { return Ok(None) };
    let span = Span { times: since..until, sums: Sums::count(snapshot, since..until).await? };
    Ok(Some((ended_log::cursor(snapshot, FOLLOWER).await?, span)))
}

/// The moment just after the first `count` results of `times`. `None` if there are fewer.
async fn end_of_first(
    snapshot: &mut AnyConnection,
    count: i64,
    times: &Range<i64>,
) -> Result<Option<i64>> {
    let query = sqlx::query_scalar(
        "SELECT ended_at + 1 FROM results WHERE fate IS NOT NULL AND ended_at >= $1 AND ended_at < $2
         ORDER BY ended_at LIMIT 1 OFFSET $3",
    );
    Ok(query.bind(times.start).bind(times.end).bind(count - 1).fetch_optional(snapshot).await?)
}

/// The times of the stored spans, in order.
async fn all(connection: &mut AnyConnection) -> Result<Vec<Range<i64>>> {
    let query = "SELECT string_agg(since || ' ' || until, ' ') AS spans FROM result_spans";
    let mut spans = numbers(&Row::of(&sqlx::query(query).fetch_one(connection).await?), "spans")?;
    spans.sort_unstable();
    Ok(spans.into_iter().map(|[since, until]| since..until).collect())
}

/// The spans within `times` that are up to date, in order. One is left out if a game in it was entered
/// or voided, and the follower has yet to hear of that.
pub async fn current(snapshot: &mut AnyConnection, times: Range<i64>) -> Result<Vec<Range<i64>>> {
    let mut spans = all(snapshot).await?;
    spans.retain(|span| times.start <= span.start && span.end <= times.end);
    if !spans.is_empty() {
        let unheard = Endings::unheard(snapshot, i64::MAX).await?;
        spans.retain(|span| !unheard.fall_in(span));
    }
    Ok(spans)
}

/// Where the first [`current`] span begins whose sums are not those of its results.
pub async fn first_wrong_span(snapshot: &mut AnyConnection) -> Result<Option<i64>> {
    for span in current(snapshot, i64::MIN..i64::MAX).await? {
        let stored = sqlx::query("SELECT kinds, sums FROM result_spans WHERE since = $1");
        let stored = stored.bind(span.start).fetch_one(&mut *snapshot).await?;
        let stored = Sums { kinds: stored.try_get("kinds")?, packed: stored.try_get("sums")? };
        if stored != Sums::count(snapshot, span.clone()).await? {
            return Ok(Some(span.start));
        }
    }
    Ok(None)
}

/// When the games of some entries of the log ended. As a write, it deletes the spans of those times.
struct Endings {
    cursor: i64,
    entries: i64,
    last_entry: i64,
    /// In order. Imports are left out, since they are never counted.
    times: Vec<[i64; 1]>,
}

impl Endings {
    /// Of up to `most` entries behind the follower's cursor.
    async fn unheard(snapshot: &mut AnyConnection, most: i64) -> Result<Endings> {
        let cursor = ended_log::cursor(snapshot, FOLLOWER).await?;
        let query = sqlx::query(
            "SELECT COUNT(*) AS entries, COALESCE(MAX(number), $1) AS last_entry, string_agg(
                 (SELECT CAST(ended_at AS TEXT) FROM games WHERE id = game_id AND importer_id IS NULL), ' '
             ) AS times
             FROM (SELECT * FROM ended_log WHERE number > $1 ORDER BY number LIMIT $2) AS page",
        );
        let row = query.bind(cursor).bind(most).fetch_one(snapshot).await?;
        let row = Row::of(&row);
        let mut times = numbers(&row, "times")?;
        times.sort_unstable();
        Ok(Endings {
            cursor,
            entries: row.get("entries")?,
            last_entry: row.get("last_entry")?,
            times,
        })
    }

    fn fall_in(&self, span: &Range<i64>) -> bool {
        let before = self.times.partition_point(|&[time]| time < span.start);
        self.times.get(before).is_some_and(|[time]| span.contains(time))
    }
}

impl Write for Endings {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let connection = tx.connection().await?;
        for span in all(connection).await?.into_iter().filter(|span| self.fall_in(span)) {
            delete_within(connection, &span).await?;
        }
        Ok(())
    }
}

struct Span {
    times: Range<i64>,
    sums: Sums,
}

impl Write for Span {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let (Span { times, sums }, connection) = (self, tx.connection().await?);
        // Another instance may have filled the same gap.
        delete_within(connection, times).await?;
        sqlx::query("INSERT INTO result_spans (since, until, kinds, sums) VALUES ($1, $2, $3, $4)")
            .bind(times.start)
            .bind(times.end)
            .bind(&sums.kinds)
            .bind(&sums.packed)
            .execute(connection)
            .await?;
        Ok(())
    }
}

/// Deletes every span that has a moment of `times`.
async fn delete_within(connection: &mut AnyConnection, times: &Range<i64>) -> Result<()> {
    let delete = sqlx::query("DELETE FROM result_spans WHERE until > $1 AND since < $2");
    delete.bind(times.start).bind(times.end).execute(connection).await?;
    Ok(())
}
