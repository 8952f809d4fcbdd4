//! Finding a lobby game and taking its seat, in one transaction.

use std::sync::Arc;

use super::change::{GameChange, GameWrite, Quota, Update};
use super::row::{GameRow, agreed_fields};
use crate::domain::{Action, Game, Player, Rating, Status};
use crate::store::db::{Binds, Keyed, Row, RowType};
use crate::store::write::BatchWrite;
use crate::store::{Commit, RequestKey, Result, Store, StoreError, Tx, Write};

/// Seats a player in the nearest-rated lobby game that is like `offer`, or else opens `offer`.
/// A person meets a bot only if the person's game has the option `bots`.
pub struct Matchmaking {
    pub player: Player,
    pub is_bot: bool,
    pub offer: Arc<Game>,
    pub key: Option<RequestKey>,
    pub quota: Option<Quota>,
}

impl Store {
    /// Gives the game that the player now sits in.
    pub async fn matchmake(&self, matchmaking: Matchmaking) -> Result<Commit<Arc<Game>>> {
        self.writer.write(matchmaking).await
    }
}

impl Write for Matchmaking {
    type Output = Commit<Arc<Game>>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Self::Output> {
        tx.lock_matchmaking().await?;
        let change = match self.nearest_lobby_game(tx).await? {
            Some(mut game) => {
                game.apply(&self.player, &Action::Join, self.offer.created_at)
                    .map_err(|why| StoreError::Broken(format!("cannot join {}: {why}", game.id)))?;
                GameChange::Update(Update { game: Arc::new(game), was: Status::Waiting })
            }
            None => GameChange::Create(Arc::clone(&self.offer)),
        };
        let write = GameWrite { change, key: self.key.clone(), quota: self.quota };
        match GameWrite::apply_all(&[&write], tx).await?.remove(0) {
            Err(StoreError::Deleted(host)) if host != self.player.id => Ok(Commit::Conflict),
            seated => seated,
        }
    }
}

impl Matchmaking {
    async fn nearest_lobby_game(&self, tx: &mut Tx<'_>) -> Result<Option<Game>> {
        let mut binds = Binds::default();
        let kind = binds.add(self.offer.options.kind.name());
        let agreed = agreed_fields(&self.offer.options).into_iter().map(|(column, value)| {
            format!("{column} IS NOT DISTINCT FROM {}", value.bind(&mut binds))
        });
        let agreed = Vec::from_iter(agreed).join(" AND ");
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
        let host_suits = match (self.is_bot, self.offer.options.bots) {
            (true, _) => "(COALESCE(one.role, two.role) = 'bot' OR bots = 1)",
            (false, true) => "TRUE",
            (false, false) => "COALESCE(one.role, two.role) <> 'bot'",
        };
        let (columns, tables) = (GameRow::select_list(), Game::TABLES);
        // `|| ''` keeps the index of all the games of a kind out of the plan.
        let query = binds.query(format!(
            "SELECT {columns} FROM {tables}
             WHERE status = 'waiting' AND importer_id IS NULL AND g.kind || '' = {kind} AND {agreed}
                 AND deadline > {now} AND COALESCE(first_id, second_id) <> {player}
                 AND COALESCE(one.disabled_at, two.disabled_at) IS NULL AND {host_suits}
             ORDER BY ABS({host_rating} - {own_rating}), seq LIMIT 1"
        ));
        let row = query.fetch_optional(tx.connection().await?).await?;
        row.map(|row| Game::from_row(GameRow::read(&Row::of(&row))?)).transpose()
    }
}
