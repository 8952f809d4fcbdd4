//! The stored facts that a batch of game writes depends on, read in one statement.

use std::collections::{HashMap, HashSet};

use super::records::{RATING_COLUMNS, read_rating};
use super::rows::{Rows, int, text, time};
use super::sql::Columns;
use super::tx::Tx;
use super::{GameWrite, Receipt, Result};
use crate::domain::{GameId, PlayerId, Rating};
use crate::games::Kind;

/// It stays true until the transaction ends, and whoever accepts a write keeps it up to date.
#[derive(Default)]
pub struct Ledger {
    pub versions: HashMap<GameId, i64>,
    pub used_keys: HashSet<(PlayerId, String)>,
    pub open_games: HashMap<PlayerId, OpenGames>,
    /// How many of each player's games are over.
    pub ended_counts: HashMap<PlayerId, i64>,
    pub ratings: HashMap<(PlayerId, Kind), Rating>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct OpenGames {
    pub unfinished: i64,
    pub waiting: i64,
}

/// A query about the rows of `new`, and the columns that are wanted of it.
struct Question<'a> {
    new: Rows<'a>,
    columns: String,
    query: String,
}

impl Ledger {
    pub async fn read(tx: &mut Tx<'_>, writes: &[&GameWrite]) -> Result<Ledger> {
        let players = Vec::from_iter(writes.iter().flat_map(|write| write.players_to_lock()));
        tx.lock_players(&players).await?;
        let questions = [
            versions(writes, tx.clause_to_lock_games()),
            used_keys(writes),
            open_games(writes),
            standings(writes),
        ];
        let [versions, used_keys, open_games, standings] = ask(tx, questions).await?;

        let mut ledger = Ledger::default();
        for mut row in rows(&versions) {
            ledger.versions.insert(row.word(|it| it.parse().ok())?, row.take()?);
        }
        for mut row in rows(&used_keys) {
            ledger.used_keys.insert((PlayerId(row.take()?), row.take()?));
        }
        for mut row in rows(&open_games) {
            let (player, unfinished, waiting) = (PlayerId(row.take()?), row.take()?, row.take()?);
            ledger.open_games.insert(player, OpenGames { unfinished, waiting });
        }
        for mut row in rows(&standings) {
            let (player, kind) = (PlayerId(row.take()?), row.word(Kind::from_name)?);
            ledger.ended_counts.insert(player, row.take()?);
            ledger.ratings.extend(read_rating(&mut row)?.map(|rating| ((player, kind), rating)));
        }
        Ok(ledger)
    }
}

fn versions<'a>(writes: &[&'a GameWrite], lock: &str) -> Question<'a> {
    let updates = writes.iter().filter_map(|write| write.update.as_ref());
    Question {
        new: updates.map(|update| vec![("id", text(update.game.id.as_str()))]).collect(),
        columns: "id, version".to_owned(),
        query: format!("SELECT id, version FROM new JOIN games USING (id) {lock}"),
    }
}

fn used_keys<'a>(writes: &[&'a GameWrite]) -> Question<'a> {
    let receipts = writes.iter().filter_map(|write| write.receipt.as_ref());
    let row = |(receipt, _): &'a (Receipt, _)| {
        let mut fields = receipt.key_fields();
        fields.push(("kept_since", time(receipt.kept_since())));
        fields
    };
    Question {
        new: receipts.map(row).collect(),
        columns: "player_id, idempotency_key".to_owned(),
        query: "SELECT player_id, idempotency_key
                FROM new JOIN receipts USING (player_id, idempotency_key)
                WHERE created_at > kept_since"
            .to_owned(),
    }
}

/// A challenge counts against its target only once they accept, so nobody can use up another
/// player's quota. A hot-seat game counts once, though its player has both seats.
fn open_games(writes: &[&GameWrite]) -> Question<'static> {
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
    let quotas = writes.iter().filter_map(|write| write.quota);
    Question {
        new: quotas.map(|quota| vec![("player", int(quota.player.0))]).collect(),
        columns: "player, unfinished, waiting".to_owned(),
        query: format!("SELECT player, {unfinished} AS unfinished, {waiting} AS waiting FROM new"),
    }
}

/// Of the players whose games end.
fn standings(writes: &[&GameWrite]) -> Question<'static> {
    let rows = writes.iter().filter_map(|write| write.ended_game()).flat_map(|game| {
        let kind = game.options.kind.name();
        (game.players()).map(move |(_, it)| vec![("player_id", int(it.id.0)), ("kind", text(kind))])
    });
    Question {
        new: rows.collect(),
        columns: format!("player_id, kind, ended, {RATING_COLUMNS}"),
        query: format!(
            "SELECT player_id, kind, {RATING_COLUMNS},
                 (SELECT COALESCE(MAX(number), 0) FROM results WHERE player_id = new.player_id) AS ended
             FROM new LEFT JOIN stats USING (player_id, kind)"
        ),
    }
}

/// Each answer is a line of JSON for each row, which spares sqlx waking a thread for every row.
async fn ask<const N: usize>(tx: &mut Tx<'_>, questions: [Question<'_>; N]) -> Result<[String; N]> {
    let mut answers = [const { String::new() }; N];
    let (mut selects, mut awaited) = (Vec::new(), Vec::new());
    for (Question { new, columns, query }, answer) in questions.into_iter().zip(&mut answers) {
        if !new.is_empty() {
            let (with_new, line) = (tx.with_new(new), tx.dialect.json_text(&columns));
            selects
                .push(format!("({with_new} SELECT string_agg({line}, '\n') FROM ({query}) AS it)"));
            awaited.push(answer);
        }
    }
    if !selects.is_empty() {
        let row = tx.fetch_one(format!("SELECT {}", selects.join(", "))).await?;
        let mut columns = Columns::of(&row);
        for answer in awaited {
            *answer = columns.take::<Option<String>>()?.unwrap_or_default();
        }
    }
    Ok(answers)
}

fn rows(answer: &str) -> impl Iterator<Item = Columns<'_>> {
    answer.lines().map(Columns::of_json)
}
