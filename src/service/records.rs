//! Looking back: records, ratings, past games and the scoreboard.

use std::sync::Arc;

use async_stream::try_stream;
use futures_util::Stream;

use super::{Address, Error, Result, Service, places};
use crate::domain::{Game, KindStats, Player, Rating, Stats, StatsByKind};
use crate::games::Kind;
use crate::store::{GameFilter, Place, RatedGame, ScoreboardQuery, Standing};

/// Each holds a whole scoreboard in memory.
pub(super) const CONCURRENT_DOWNLOADS: usize = 8;

impl Service {
    pub(super) async fn records(&self, player: &Player) -> Result<StatsByKind> {
        let (stats, now) = (self.store.stats(player.id).await?, self.now());
        let of_kind = |&kind: &Kind| {
            let (record, rating) = stats.get(&kind).copied().unwrap_or_default();
            KindStats { kind, stats: record, rating: Rating::current(player, kind, rating, now) }
        };
        Ok(StatsByKind(Kind::ALL.iter().map(of_kind).collect()))
    }

    /// Both players, and the records of the first against the other.
    pub async fn versus(&self, name: &str, other: &str) -> Result<(Player, Player, StatsByKind)> {
        let (player, other) = (self.account(name).await?.player, self.account(other).await?.player);
        // A CPU level has everyone's games to look through, so ask from the other side.
        let is_reversed = player.cpu_level().is_some();
        let (one, two) = if is_reversed { (other.id, player.id) } else { (player.id, other.id) };
        let between = self.store.versus(one, two).await?;
        let mut records = self.records(&player).await?;
        for KindStats { kind, stats: record, .. } in &mut records.0 {
            let found: Stats = between.get(kind).copied().unwrap_or_default();
            *record = if is_reversed { found.reversed() } else { found };
        }
        Ok((player, other, records))
    }

    pub async fn rating_history(
        &self,
        name: &str,
        kind: Option<Kind>,
        after: Option<i64>,
        limit: usize,
    ) -> Result<Vec<(i64, RatedGame)>> {
        let player = self.account(name).await?.player.id;
        Ok(self.store.rated_games(player, kind, after.unwrap_or(0), limit as i64).await?)
    }

    /// `player` is a name, which takes the place of the filter's own.
    pub async fn list_games(
        &self,
        player: Option<&str>,
        mut filter: GameFilter,
        after: Option<i64>,
        limit: usize,
    ) -> Result<Vec<(i64, Game)>> {
        if let Some(name) = player {
            filter.player = Some(self.account(name).await?.player.id);
        }
        Ok(self.store.games(filter, after, limit as i64).await?)
    }

    /// All of a player's finished games, newest first, a few at a time.
    pub async fn export(
        self: &Arc<Self>,
        name: &str,
        imported: bool,
    ) -> Result<impl Stream<Item = Result<Vec<Game>>> + use<>> {
        const AT_ONCE: i64 = 100;
        let (service, player) = (Arc::clone(self), Some(self.account(name).await?.player.id));
        let filter =
            GameFilter { player, status: Some("finished"), imported, ..GameFilter::default() };
        Ok(try_stream! {
            let mut after = None;
            loop {
                let (places, games): (Vec<_>, _) = service.store.games(filter, after, AT_ONCE).await?.into_iter().unzip();
                let Some(&last) = places.last() else { break };
                after = Some(last);
                yield games;
            }
        })
    }

    /// To be held until a whole scoreboard has been sent.
    pub fn place_to_download(&self, from: Address) -> Result<places::Place<Address>> {
        self.downloads.take(from).ok_or(Error::Busy("too many downloads are under way"))
    }

    pub async fn scoreboard(
        self: &Arc<Self>,
        query: ScoreboardQuery,
        after: Option<Place>,
        limit: Option<usize>,
    ) -> Result<Vec<Standing>> {
        // A task of its own: the database goes on counting when a caller hangs up, so the turn that
        // keeps scans from piling up has to last as long.
        let service = Arc::clone(self);
        let reading = tokio::spawn(async move {
            service.store.scoreboard(query, after, limit, service.now()).await
        });
        let mut standings = reading.await.map_err(|error| Error::Bug(error.to_string()))??;
        for Standing { player, rating, place, .. } in &mut standings {
            *rating =
                query.kind.and_then(|kind| Rating::current(player, kind, *rating, place.as_of));
        }
        Ok(standings)
    }
}
