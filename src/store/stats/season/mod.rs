//! Each player's counts in a season, which can be any stretch of time.
//!
//! Time is cut into spans of a few thousand results, and the sums of each span are kept as one value.
//! A season adds up the spans that lie within it, and counts only what is left from `results`. Spans
//! and not days, since a day can have any number of results, and begins at another time in each zone.

mod spans;
mod sums;

use std::ops::Range;

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, Row as _};

use super::{Against, ScoreboardQuery};
use crate::domain::{PlayerId, Stats, Tally};
use crate::games::{Kind, PerSeat};
use crate::store::Result;
pub use spans::first_wrong_span;
use sums::{CELLS, Sums};

pub struct Season {
    kind: Option<Kind>,
    against: Against,
    /// By player id.
    counts: Vec<[u32; CELLS]>,
}

impl Season {
    /// All the queries on `snapshot` must see the same moment.
    pub async fn count(snapshot: &mut AnyConnection, query: &ScoreboardQuery) -> Result<Season> {
        let since = query.since.map_or(i64::MIN, |at| at.as_millisecond());
        let until = query.until.map_or(i64::MAX, |at| at.as_millisecond());
        let mut season = Season { kind: query.kind, against: query.against, counts: Vec::new() };
        let mut counted_until = since;
        let spans = spans::current(snapshot, since..until).await?;
        for adjoining in spans.chunk_by(|one, next| one.end == next.start) {
            let run = adjoining[0].start..adjoining[adjoining.len() - 1].end;
            season.add_results(snapshot, counted_until..run.start).await?;
            counted_until = run.end;
            season.add_spans(snapshot, run).await?;
        }
        season.add_results(snapshot, counted_until..until).await?;
        Ok(season)
    }

    /// `None` if the player has no game in the season.
    pub fn of(&self, player: PlayerId) -> Option<Stats> {
        let counts = self.counts.get(usize::try_from(player.0).ok()?)?;
        let [first, second] = [0, 3].map(|cell| Tally {
            wins: counts[cell].into(),
            losses: counts[cell + 1].into(),
            draws: counts[cell + 2].into(),
        });
        (*counts != [0; CELLS]).then_some(Stats(PerSeat { first, second }))
    }

    pub fn players(&self) -> impl Iterator<Item = (PlayerId, Stats)> {
        (0..self.counts.len() as i64).map(PlayerId).filter_map(|it| Some((it, self.of(it)?)))
    }

    async fn add_results(&mut self, snapshot: &mut AnyConnection, times: Range<i64>) -> Result<()> {
        if times.is_empty() {
            return Ok(());
        }
        let Sums { kinds, packed } = Sums::count(snapshot, times).await?;
        self.add(&kinds, &packed)
    }

    async fn add_spans(&mut self, snapshot: &mut AnyConnection, run: Range<i64>) -> Result<()> {
        let query = "SELECT kinds, sums FROM result_spans WHERE since >= $1 AND since < $2";
        let mut rows = sqlx::query(query).bind(run.start).bind(run.end).fetch(snapshot);
        while let Some(row) = rows.try_next().await? {
            self.add(row.try_get("kinds")?, row.try_get("sums")?)?;
            // The next row is always ready, and other requests share this thread.
            tokio::task::yield_now().await;
        }
        Ok(())
    }

    fn add(&mut self, kinds: &str, packed: &[u8]) -> Result<()> {
        let is_wanted = |name| self.kind.is_none_or(|kind| kind.name() == name);
        let wanted_kinds = Vec::from_iter(kinds.split(' ').map(is_wanted));
        for sum in sums::unpack(packed)? {
            let opponent = if sum.is_against_cpu() { Against::Cpu } else { Against::People };
            if wanted_kinds.get(sum.kind()) == Some(&true)
                && (self.against == Against::All || self.against == opponent)
            {
                if self.counts.len() <= sum.player() {
                    self.counts.resize(sum.player() + 1, [0; CELLS]);
                }
                self.counts[sum.player()][sum.cell()] += sum.games();
            }
        }
        Ok(())
    }
}
