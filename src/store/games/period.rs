//! Where the games of a period are, in the order of creation.
//!
//! That order is nearly the order of time, but a result can be backdated and a clock set back. So the
//! games are cut into blocks, and one step into an index tells whether a block has any of a period.

use std::ops::Range;

use jiff::Timestamp;
use sqlx::AnyConnection;

use crate::store::Result;
use crate::store::db::{Binds, fetch, numbers};

/// As in the index `games_by_block`.
const BLOCK: i64 = 4096;

/// Stretches of `seq`, newest first, that hold every game created from `since` to before `until`.
pub async fn stretches_created(
    connection: &mut AnyConnection,
    since: Option<Timestamp>,
    until: Option<Timestamp>,
) -> Result<Vec<Range<i64>>> {
    let mut binds = Binds::default();
    let since = binds.add(since.map_or(i64::MIN, Timestamp::as_millisecond));
    let until = binds.add(until.map_or(i64::MAX, Timestamp::as_millisecond));
    let query = binds.query(format!(
        "WITH RECURSIVE blocks (block) AS (
             SELECT MAX(seq) / {BLOCK} FROM games UNION ALL SELECT block - 1 FROM blocks WHERE block > 0
         )
         SELECT string_agg(CAST(block AS TEXT), ' ') AS blocks FROM blocks WHERE (
             SELECT MIN(created_at) FROM games WHERE seq / {BLOCK} = block AND created_at >= {since}
         ) < {until}"
    ));
    let mut blocks = fetch(connection, query, |row| numbers(row, "blocks")).await?.concat();
    blocks.sort_unstable();
    let runs = blocks.chunk_by(|&[one], &[next]| one + 1 == next).rev();
    Ok(runs.map(|run| run[0][0] * BLOCK..(run[run.len() - 1][0] + 1) * BLOCK).collect())
}
