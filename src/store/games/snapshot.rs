//! The stored facts that a batch of game writes depends on, read in one statement.

use std::collections::{HashMap, HashSet};

use super::change::GameWrite;
use crate::domain::{Game, GameId, PlayerId};
use crate::store::db::bulk::{Rows, int, text, time};
use crate::store::db::{Row, RowType, row_type};
use crate::store::stats::{CareerRow, Careers};
use crate::store::{Result, Tx};

/// The rows are locked, so a snapshot stays true until its transaction ends. Whoever accepts a write
/// brings the snapshot up to date.
#[derive(Default)]
pub struct Snapshot {
    pub versions: HashMap<GameId, i64>,
    pub used_keys: HashSet<(PlayerId, String)>,
    pub open_games: HashMap<PlayerId, OpenGames>,
    /// Among the people who are to be seated.
    pub deleted: HashSet<PlayerId>,
    /// For the players whose games end.
    pub careers: Careers,
}

/// How much of their quota a player has used.
#[derive(Debug, Clone, Copy, Default)]
pub struct OpenGames {
    pub unfinished: i64,
    pub waiting: i64,
}

row_type! { struct VersionRow { id: GameId, version: i64 } }
row_type! { struct KeyRow { player_id: PlayerId, idempotency_key: String } }
row_type! { struct PlayerRow { id: PlayerId } }
row_type! { struct OpenGamesRow { player: PlayerId, unfinished: i64, waiting: i64 } }

impl Snapshot {
    pub async fn read(tx: &mut Tx<'_>, writes: &[&GameWrite]) -> Result<Snapshot> {
        let ended = Vec::from_iter(writes.iter().filter_map(|write| write.change.ended_game()));
        tx.lock_players(&players_to_lock(writes, &ended)).await?;

        let columns = [
            versions(tx, writes),
            used_keys(tx, writes),
            open_games(tx, writes),
            deleted(tx, writes),
            json_lines::<CareerRow>(tx, CareerRow::wanted(&ended), CareerRow::QUERY),
        ];
        if columns.iter().all(Option::is_none) {
            return Ok(Snapshot::default());
        }
        let [versions, keys, open_games, deleted, careers] =
            columns.map(|sql| sql.unwrap_or_else(|| "''".to_owned()));
        let query = format!(
            "SELECT {versions} AS versions, {keys} AS used_keys, {open_games} AS open_games,
                 {deleted} AS deleted, {careers} AS careers"
        );
        let answer = tx.fetch_one(query).await?;
        let answer = Row::of(&answer);
        Ok(Snapshot {
            versions: rows(&answer, "versions", |it: VersionRow| (it.id, it.version))?,
            used_keys: rows(&answer, "used_keys", |it: KeyRow| (it.player_id, it.idempotency_key))?,
            open_games: rows(&answer, "open_games", |it: OpenGamesRow| {
                (it.player, OpenGames { unfinished: it.unfinished, waiting: it.waiting })
            })?,
            deleted: rows(&answer, "deleted", |it: PlayerRow| it.id)?,
            careers: rows(&answer, "careers", |it: CareerRow| it)?,
        })
    }
}

/// Everyone whose results, receipts or quota the writes touch, or whom they seat.
fn players_to_lock(writes: &[&GameWrite], ended: &[&Game]) -> Vec<PlayerId> {
    let seated = ended.iter().flat_map(|game| game.players()).map(|(_, player)| player.id);
    let keyed = writes.iter().filter_map(|write| Some(write.key.as_ref()?.player));
    let limited = writes.iter().filter_map(|write| Some(write.quota?.player));
    let sitting_down = writes.iter().flat_map(|write| write.change.people_seated());
    seated.chain(sitting_down).chain(keyed).chain(limited).collect()
}

fn versions(tx: &mut Tx<'_>, writes: &[&GameWrite]) -> Option<String> {
    let updates = writes.iter().filter_map(|write| write.change.update());
    let ids = updates.map(|update| vec![("id", text(update.game.id.as_str()))]);
    let lock = tx.clause_to_lock_games();
    let query = format!("SELECT id, version FROM new JOIN games USING (id) {lock}");
    json_lines::<VersionRow>(tx, ids.collect(), &query)
}

fn used_keys(tx: &mut Tx<'_>, writes: &[&GameWrite]) -> Option<String> {
    let keys = writes.iter().filter_map(|write| write.key.as_ref()).map(|key| {
        let mut fields = key.fields();
        fields.push(("kept_since", time(key.kept_since())));
        fields
    });
    let query = "SELECT player_id, idempotency_key
        FROM new JOIN receipts USING (player_id, idempotency_key) WHERE created_at > kept_since";
    json_lines::<KeyRow>(tx, keys.collect(), query)
}

fn deleted(tx: &mut Tx<'_>, writes: &[&GameWrite]) -> Option<String> {
    let people = writes.iter().flat_map(|write| write.change.people_seated());
    let query = "SELECT id FROM new JOIN players USING (id) WHERE deleted_at IS NOT NULL";
    json_lines::<PlayerRow>(tx, people.map(|it| vec![("id", int(it.0))]).collect(), query)
}

/// A challenge counts against its target only once they accept, so nobody can use up another
/// player's quota. A hot-seat game counts once, though its player has both seats.
fn open_games(tx: &mut Tx<'_>, writes: &[&GameWrite]) -> Option<String> {
    let count = |condition: &str| {
        format!(
            "(SELECT COUNT(*) FROM games WHERE first_id = player AND ended_at IS NULL
                  AND (host_seat = 'first' {condition}))
             + (SELECT COUNT(*) FROM games WHERE second_id = player AND ended_at IS NULL
                  AND (host_seat = 'second' {condition}))"
        )
    };
    let unfinished = count("OR started_at IS NOT NULL AND first_id <> second_id");
    let waiting = count("AND started_at IS NULL");
    let players = writes.iter().filter_map(|it| Some(vec![("player", int(it.quota?.player.0))]));
    let query = format!("SELECT player, {unfinished} AS unfinished, {waiting} AS waiting FROM new");
    json_lines::<OpenGamesRow>(tx, players.collect(), &query)
}

/// An expression for the rows of `query` as one text, with a line of JSON for each. The query reads
/// `wanted` as the table `new`. `None` if nothing is wanted.
fn json_lines<T: RowType>(tx: &mut Tx<'_>, wanted: Rows<'_>, query: &str) -> Option<String> {
    (!wanted.is_empty()).then(|| {
        let (with_new, line) = (tx.with_new(wanted), tx.dialect.json_row::<T>());
        format!("({with_new} SELECT string_agg({line}, '\n') FROM ({query}) AS it)")
    })
}

/// Reads a `column` that [`json_lines`] selected.
fn rows<T: RowType, U, C: FromIterator<U>>(
    answer: &Row<'_>,
    column: &str,
    convert: impl Fn(T) -> U,
) -> Result<C> {
    let lines = answer.get::<Option<String>>(column)?.unwrap_or_default();
    lines.lines().map(|line| Row::from_json(line).map(&convert)).collect()
}
