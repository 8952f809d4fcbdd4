//! Reading a tournament, listing many, and exporting one's games.

use std::sync::Arc;

use async_stream::try_stream;
use futures_util::Stream;
use futures_util::future::try_join_all;

use crate::domain::tournament::{Summary, Tournament, TournamentId};
use crate::domain::{Game, PlayerId};
use crate::service::{Error, Result, Service, random};
use crate::store::{Games, Legs, TournamentFilter};

impl Service {
    /// With the games that have just ended counted, though that may not be stored yet.
    pub async fn tournament(&self, id: TournamentId, legs: Legs) -> Result<Tournament> {
        let mut tournament = self.stored_tournament(id, legs, Games::JustEnded).await?;
        tournament.take_in();
        Ok(tournament)
    }

    pub(super) async fn stored_tournament(
        &self,
        id: TournamentId,
        legs: Legs,
        games: Games,
    ) -> Result<Tournament> {
        self.store.tournament(id, legs, games).await?.ok_or_else(|| no_such(id))
    }

    pub async fn tournament_summary(
        &self,
        id: TournamentId,
        viewer: Option<PlayerId>,
    ) -> Result<Summary> {
        let filter = TournamentFilter { id: Some(id), viewer, ..TournamentFilter::default() };
        let found = self.list_tournaments(&filter, None, 1).await?.pop();
        found.map(|(_, summary)| summary).ok_or_else(|| no_such(id))
    }

    /// A page of tournaments, newest first, each with the key to send as `after` for those behind it.
    pub async fn list_tournaments(
        &self,
        filter: &TournamentFilter,
        after: Option<i64>,
        limit: usize,
    ) -> Result<Vec<(i64, Summary)>> {
        Ok(self.store.tournaments(filter, after, limit).await?)
    }

    /// The games by round and board, a few at a time, each with whether it is stored as a game.
    /// One that is not was played on a real board.
    pub fn tournament_games(
        self: &Arc<Self>,
        tournament: Tournament,
    ) -> impl Stream<Item = Result<Vec<(Game, bool)>>> + use<> {
        const AT_ONCE: usize = 100;
        let service = Arc::clone(self);
        try_stream! {
            let legs = Vec::from_iter(tournament.legs.iter().map(|(&slot, leg)| (slot, leg.game)));
            for legs in legs.chunks(AT_ONCE) {
                let (service, tournament) = (&service, &tournament);
                let games = legs.iter().map(|&(slot, id)| async move {
                    let game = match id {
                        Some(id) => Some(Arc::unwrap_or_clone(service.game(id).await?)),
                        None => tournament.real_board_game(slot, &random::entropy(), service.now()),
                    };
                    Ok::<_, Error>(game.map(|game| (game, id.is_some())))
                });
                yield try_join_all(games).await?.into_iter().flatten().collect();
            }
        }
    }
}

fn no_such(id: TournamentId) -> Error {
    Error::NoSuch("tournament", id.to_string())
}
