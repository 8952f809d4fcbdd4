//! What counted games add up to: a player's results, their ratings, and the scoreboard.

use std::convert::identity;
use std::sync::Arc;

use async_stream::try_stream;
use futures_util::{Stream, TryStreamExt};
use tokio::sync::mpsc;

use super::{Error, Result, Service};
use crate::domain::{KindStats, Ladder, Player, PlayerId, Rating, Stats, StatsByKind};
use crate::games::Kind;
use crate::store::{RatedGame, ScoreboardKey, ScoreboardQuery, Standing};

impl Service {
    pub(super) async fn stats(&self, player: &Player) -> Result<StatsByKind> {
        let (stored, now) = (self.store.stats(player.id).await?, self.now());
        let of_kind = |&kind: &Kind| {
            let (stats, rating) = stored.get(&kind).copied().unwrap_or_default();
            KindStats { kind, stats, rating: Rating::current(player, kind, rating, now) }
        };
        Ok(StatsByKind(Kind::ALL.iter().map(of_kind).collect()))
    }

    /// Both players, and the results of the first against the other.
    pub async fn versus(&self, name: &str, other: &str) -> Result<(Player, Player, StatsByKind)> {
        let (player, other) = (self.account(name).await?.player, self.account(other).await?.player);
        // A CPU level has everyone's games to look through, so ask from the other side.
        let is_reversed = player.cpu_level().is_some();
        let (one, two) = if is_reversed { (other.id, player.id) } else { (player.id, other.id) };
        let between = self.store.versus(one, two).await?;
        let mut by_kind = self.stats(&player).await?;
        for KindStats { kind, stats, .. } in &mut by_kind.0 {
            let found: Stats = between.get(kind).copied().unwrap_or_default();
            *stats = if is_reversed { found.reversed() } else { found };
        }
        Ok((player, other, by_kind))
    }

    /// The player, and their ladder in each kind.
    pub async fn ladders(&self, name: &str) -> Result<(Player, Vec<Ladder>)> {
        let player = self.account(name).await?.player;
        let beaten = self.store.beaten_levels(player.id).await?;
        let of_kind = |&kind: &Kind| {
            Ladder::new(kind, |level| beaten.contains(&(kind, PlayerId(level.player_id()))))
        };
        Ok((player, Kind::ALL.iter().map(of_kind).collect()))
    }

    pub async fn rating_history(
        &self,
        name: &str,
        kind: Option<Kind>,
        is_newest_first: bool,
        after: Option<i64>,
        limit: usize,
    ) -> Result<Vec<RatedGame>> {
        let player = self.player_id(name).await?;
        Ok(self.store.rated_games(player, kind, is_newest_first, after, limit as i64).await?)
    }

    /// Up to `limit` rows after `after`.
    pub async fn scoreboard(
        self: &Arc<Self>,
        query: ScoreboardQuery,
        after: Option<ScoreboardKey>,
        limit: usize,
    ) -> Result<Vec<Standing>> {
        self.standings(query, after, Some(limit), identity).try_concat().await
    }

    /// What `write` makes of all the rows, some at a time. There is at least one such piece.
    pub fn whole_scoreboard<T, W>(
        self: &Arc<Self>,
        query: ScoreboardQuery,
        write: W,
    ) -> impl Stream<Item = Result<T>> + use<T, W>
    where
        T: Send + 'static,
        W: FnMut(Vec<Standing>) -> T + Send + 'static,
    {
        self.standings(query, None, None, write)
    }

    /// A task of its own reads at the database's pace, whatever the caller does. So a slow caller
    /// holds no connection, and one who hangs up does not free the turn of a scan that goes on.
    fn standings<T, W>(
        self: &Arc<Self>,
        query: ScoreboardQuery,
        after: Option<ScoreboardKey>,
        limit: Option<usize>,
        mut write: W,
    ) -> impl Stream<Item = Result<T>> + use<T, W>
    where
        T: Send + 'static,
        W: FnMut(Vec<Standing>) -> T + Send + 'static,
    {
        const AT_ONCE: usize = 512;
        let (service, (sender, mut pieces)) = (Arc::clone(self), mpsc::unbounded_channel());
        let reading = tokio::spawn(async move {
            // The caller may have hung up.
            let mut send = |rows| drop(sender.send(write(rows)));
            let mut rows = Vec::new();
            let mut add = |mut row: Standing| {
                let rating = |kind| Rating::current(&row.player, kind, row.rating, row.key.as_of);
                row.rating = query.kind.and_then(rating);
                rows.push(row);
                if rows.len() == AT_ONCE {
                    send(std::mem::take(&mut rows));
                }
            };
            let read = service.store.scoreboard(query, after, limit, service.now(), &mut add).await;
            read.map(|()| send(rows))
        });
        try_stream! {
            while let Some(piece) = pieces.recv().await {
                yield piece;
            }
            reading.await.map_err(|error| Error::Bug(error.to_string()))??;
        }
    }
}
