//! Finding a lobby game and taking its seat, in one transaction.

use std::sync::Arc;

use super::game_row::{self, COLUMNS, TABLES};
use super::game_writes::{self, Written};
use super::sql::Binds;
use super::tx::{Tx, Write};
use super::{Answer, GameWrite, Quota, Receipt, Result, Store, StoreError, Update};
use crate::domain::{Action, Game, Player, Rating, Status};

/// Seats a player in the nearest-rated lobby game that is like `offer`, or else opens `offer`.
pub struct Matchmaking {
    pub player: Player,
    pub offer: Arc<Game>,
    pub receipt: Option<Receipt>,
    pub quota: Option<Quota>,
}

impl Store {
    pub async fn matchmake(&self, matchmaking: Matchmaking) -> Result<Written> {
        self.writer.write(matchmaking).await
    }
}

impl Write for Matchmaking {
    type Output = Written;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Written> {
        tx.lock_matchmaking().await?;
        let (update, create, answer) = match self.nearest_lobby_game(tx).await? {
            Some(mut game) => {
                let joined = game.apply(&self.player, &Action::Join, self.offer.created_at);
                joined
                    .map_err(|why| StoreError::Broken(format!("cannot join {}: {why}", game.id)))?;
                let answer = Answer { game: game.id, made_game: false };
                (Some(Update { game: Arc::new(game), was: Status::Waiting }), None, answer)
            }
            None => (
                None,
                Some(Arc::clone(&self.offer)),
                Answer { game: self.offer.id, made_game: true },
            ),
        };
        let receipt = self.receipt.clone().map(|receipt| (receipt, answer));
        let write = GameWrite { update, create, receipt, quota: self.quota };
        game_writes::apply_all(tx, &[&write]).await?.remove(0)
    }
}

impl Matchmaking {
    async fn nearest_lobby_game(&self, tx: &mut Tx<'_>) -> Result<Option<Game>> {
        let mut binds = Binds::default();
        let kind = binds.add(self.offer.options.kind.name());
        let time = binds.add(self.offer.options.time.to_string());
        let (player, now) =
            (binds.add(self.player.id.0), binds.add(self.offer.created_at.as_millisecond()));
        let unrated = binds.add(Rating::NEW_VALUE);
        let rating_of = |player: &str| {
            format!(
                "COALESCE((SELECT rating FROM stats WHERE player_id = {player} AND kind = {kind}), {unrated})"
            )
        };
        let (own_rating, host_rating) =
            (rating_of(&player), rating_of("COALESCE(first_id, second_id)"));
        let sql = format!(
            "SELECT {COLUMNS} FROM {TABLES}
             WHERE status = 'waiting' AND importer_id IS NULL AND opponent = 'open'
                 AND g.kind || '' = {kind}
                 AND time_control = {time} AND casual = 0 AND free_pass = 0 AND start_position IS NULL
                 AND deadline > {now} AND COALESCE(first_id, second_id) <> {player}
                 AND COALESCE(one.disabled_at, two.disabled_at) IS NULL
             ORDER BY ABS({host_rating} - {own_rating}), seq LIMIT 1"
        );
        binds
            .query(sql)
            .fetch_optional(tx.connection().await?)
            .await?
            .as_ref()
            .map(game_row::read)
            .transpose()
    }
}
