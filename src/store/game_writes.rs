//! Creating and changing games.

use std::sync::Arc;

use super::bulk::Simple;
use super::endings::Ending;
use super::feed::Change;
use super::game_row::{self, COLUMNS, TABLES};
use super::sql::Binds;
use super::writer::{Tx, Write};
use super::{Answer, Receipt, Result, Store, StoreError};
use crate::domain::{Action, Game, Player, PlayerId, Rating, Status};

/// What one request does to games, all of it or nothing.
#[derive(Default)]
pub struct GameWrite {
    pub update: Option<Update>,
    pub create: Option<Arc<Game>>,
    pub receipt: Option<(Receipt, Answer)>,
    pub quota: Option<Quota>,
}

/// The next version of a game. It is a [`StoreError::Conflict`] unless the one before is stored.
pub struct Update {
    pub game: Arc<Game>,
    pub was: Status,
}

/// How many games a player may have once they have created or joined one more.
#[derive(Debug, Clone, Copy)]
pub struct Quota {
    pub player: PlayerId,
    pub waiting: u32,
    pub unfinished: u32,
}

/// Seats a player in the nearest-rated lobby game that is like `offer`, or else opens `offer`.
pub struct Matchmaking {
    pub player: Player,
    pub offer: Arc<Game>,
    pub receipt: Option<Receipt>,
    pub quota: Option<Quota>,
}

impl Store {
    /// Returns the game as stored: the created one, or else the updated one.
    pub async fn write_games(&self, write: GameWrite) -> Result<Option<Arc<Game>>> {
        self.writer.write(write).await
    }

    pub async fn matchmake(&self, matchmaking: Matchmaking) -> Result<Option<Arc<Game>>> {
        self.writer.write(matchmaking).await
    }
}

impl Write for GameWrite {
    type Output = Option<Arc<Game>>;

    fn as_simple(&self) -> Option<Simple<'_>> {
        match (&self.update, &self.create, &self.receipt, self.quota) {
            (Some(update), None, None, None) => Some(Simple::Update(update)),
            (None, Some(game), None, None) => Some(Simple::Create(game)),
            _ => None,
        }
    }

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Option<Arc<Game>>> {
        tx.dialect.lock_players(tx.connection, &self.players_to_lock()).await?;
        if let Some((receipt, _)) = &self.receipt {
            receipt.check_unused(tx).await?;
        }
        if let Some(quota) = self.quota {
            let opens = self.create.as_ref().is_some_and(|game| game.status == Status::Waiting);
            quota.check(tx, opens).await?;
        }
        let mut written = None;
        if let Some(update) = &self.update {
            written = Some(update.apply(tx).await?);
        }
        if let Some(game) = &self.create {
            if tx.written_ahead(game).is_none() {
                insert(tx, game).await?;
            }
            tx.changes.push(Change::Game(Arc::clone(game)));
            written = Some(Arc::clone(game));
        }
        if let Some((receipt, answer)) = &self.receipt {
            receipt.keep(tx, *answer).await?;
        }
        Ok(written)
    }
}

impl GameWrite {
    fn players_to_lock(&self) -> Vec<PlayerId> {
        let ended = self.update.iter().filter(|update| update.ends_game());
        let seated = ended.flat_map(|update| update.game.players()).map(|(_, player)| player.id);
        let keyed = self.receipt.iter().map(|(receipt, _)| receipt.player);
        seated.chain(keyed).chain(self.quota.map(|quota| quota.player)).collect()
    }
}

impl Update {
    pub(super) fn stays_active(&self) -> bool {
        (self.was, self.game.status) == (Status::Active, Status::Active)
    }

    pub(super) fn ends_game(&self) -> bool {
        self.game.status.is_over() && !self.was.is_over()
    }

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Arc<Game>> {
        let stored = match tx.written_ahead(&self.game) {
            Some(stored) => stored,
            None => self.store(tx).await?,
        };
        tx.changes.push(Change::Game(Arc::clone(&stored)));
        Ok(stored)
    }

    async fn store(&self, tx: &mut Tx<'_>) -> Result<Arc<Game>> {
        let endings =
            Ending::work_out(tx, Vec::from_iter(self.ends_game().then_some(&*self.game))).await?;
        let game = endings.first().map_or(&self.game, |ending| &ending.game);
        self.replace_row(tx, game).await?;
        Ending::record(tx, &endings).await?;
        Ok(Arc::clone(game))
    }

    async fn replace_row(&self, tx: &mut Tx<'_>, game: &Game) -> Result<()> {
        // SQLite rewrites the indexes of every column that is set, changed or not.
        let fields = if self.stays_active() {
            game_row::turn_fields(game)
        } else {
            game_row::changing_fields(game)
        };
        let mut binds = Binds::default();
        let changed = fields.into_iter().filter(|&(name, _)| name != "id");
        let set =
            Vec::from_iter(changed.map(|(name, value)| format!("{name} = {}", binds.field(value))))
                .join(", ");
        let (id, before) = (binds.add(game.id.as_str()), binds.add(game.version - 1));
        let sql = format!("UPDATE games SET {set} WHERE id = {id} AND version = {before}");
        match binds.query(sql).execute(&mut *tx.connection).await?.rows_affected() {
            0 => Err(StoreError::Conflict),
            _ => Ok(()),
        }
    }
}

pub async fn insert(tx: &mut Tx<'_>, game: &Game) -> Result<()> {
    let mut binds = Binds::default();
    let (names, values): (Vec<_>, Vec<_>) = game_row::all_fields(game)
        .into_iter()
        .map(|(name, value)| (name, binds.field(value)))
        .unzip();
    let sql = format!("INSERT INTO games ({}) VALUES ({})", names.join(", "), values.join(", "));
    binds.query(sql).execute(&mut *tx.connection).await?;
    Ok(())
}

impl Quota {
    /// A challenge counts against its target only once they accept, so nobody can use up
    /// another player's quota.
    async fn check(self, tx: &mut Tx<'_>, opens_waiting_game: bool) -> Result<()> {
        let (unfinished, waiting): (i64, i64) = sqlx::query_as(
            "SELECT COUNT(*), COUNT(*) - COUNT(started_at) FROM (
                 SELECT seq, started_at FROM games WHERE first_id = $1 AND ended_at IS NULL
                     AND (started_at IS NOT NULL OR host_seat = 'first')
                 UNION
                 SELECT seq, started_at FROM games WHERE second_id = $1 AND ended_at IS NULL
                     AND (started_at IS NOT NULL OR host_seat = 'second')
             ) AS own",
        )
        .bind(self.player.0)
        .fetch_one(&mut *tx.connection)
        .await?;
        if opens_waiting_game && waiting >= self.waiting.into() {
            return Err(StoreError::TooManyWaiting(self.waiting));
        }
        if unfinished >= self.unfinished.into() {
            return Err(StoreError::TooManyUnfinished(self.unfinished));
        }
        Ok(())
    }
}

impl Write for Matchmaking {
    type Output = Option<Arc<Game>>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Option<Arc<Game>>> {
        tx.dialect.lock_matchmaking(tx.connection).await?;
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
        GameWrite { update, create, receipt, quota: self.quota }.apply(tx).await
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
            .fetch_optional(&mut *tx.connection)
            .await?
            .as_ref()
            .map(game_row::read)
            .transpose()
    }
}
