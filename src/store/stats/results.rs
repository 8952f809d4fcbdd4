//! The rows of `results` and `stats` that the end of a game adds.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;

use super::row::{ALL_KINDS, CountsRow, RatingRow};
use crate::domain::{Game, PlayerId, PlayerResult, Rating, Stats};
use crate::games::Kind;
use crate::store::db::bulk::{Fields, Rows, Statement, float, int, string, text, time, word};
use crate::store::db::row_type;
use crate::store::{Result, Tx};

row_type! {
    /// What the end of a game of `kind` builds on, for one of its players.
    pub struct CareerRow {
        player_id: PlayerId,
        kind: Kind,
        ended: i64,
        rating: Option<f64>,
        deviation: Option<f64>,
        volatility: Option<f64>,
        rated_at: Option<Timestamp>,
    }
}

impl CareerRow {
    /// Reads [`wanted`](Self::wanted) as the table `new`.
    pub const QUERY: &str = "SELECT player_id, kind, rating, deviation, volatility, rated_at,
            (SELECT COALESCE(MAX(number), 0) FROM results WHERE player_id = new.player_id) AS ended
        FROM new LEFT JOIN stats USING (player_id, kind)";

    pub fn wanted(ending: &[&Game]) -> Rows<'static> {
        let rows = ending.iter().flat_map(|game| {
            let kind = game.options.kind.name();
            game.players()
                .map(move |(_, it)| vec![("player_id", int(it.id.0)), ("kind", text(kind))])
        });
        rows.collect()
    }
}

/// Where some players stand, kept up to date as a transaction ends their games.
#[derive(Default)]
pub struct Careers {
    /// How many of each player's games are over.
    ended: HashMap<PlayerId, i64>,
    ratings: HashMap<(PlayerId, Kind), Rating>,
}

impl FromIterator<CareerRow> for Careers {
    fn from_iter<I: IntoIterator<Item = CareerRow>>(rows: I) -> Careers {
        let mut careers = Careers::default();
        for CareerRow { player_id, kind, ended, rating, deviation, volatility, rated_at } in rows {
            let rating = RatingRow { rating, deviation, volatility, rated_at }.into_rating();
            careers.ended.insert(player_id, ended);
            careers.ratings.extend(rating.map(|rating| ((player_id, kind), rating)));
        }
        careers
    }
}

/// The rows for the games that one transaction ends.
#[derive(Default)]
pub struct NewResults {
    results: Vec<Fields<'static>>,
    /// By player and kind: what to add to the counts, and the rating after it.
    stats: BTreeMap<(PlayerId, &'static str), (Stats, Option<Rating>)>,
}

impl NewResults {
    /// Adds the rows for `game`, and gives it its rating change. That builds on every game that
    /// ended before, in this transaction too.
    pub fn add(&mut self, game: &mut Game, careers: &mut Careers) {
        let kind = game.options.kind;
        let counted = game.count(|player| careers.ratings.get(&(player, kind)).copied());
        for (seat, player) in game.players() {
            let number = careers.ended.entry(player.id).or_default();
            *number += 1;
            let counted: Option<(PlayerResult, Rating)> = counted.map(|counted| counted[seat]);
            let rated = counted.map(|(_, rating)| rating).filter(|_| game.rating_change.is_some());
            self.results.push(vec![
                ("player_id", int(player.id.0)),
                ("number", int(*number)),
                ("game_id", string(game.id.to_string())),
                ("kind", text(kind.name())),
                ("seat", word(Some(seat))),
                ("opponent_id", int(game.seats[!seat].as_ref().map(|opponent| opponent.id.0))),
                ("fate", word(counted.map(|(result, _)| result))),
                ("rating", float(rated.map(|it| it.value))),
                ("deviation", float(rated.map(|it| it.deviation))),
                ("ended_at", time(game.updated_at)),
            ]);
            let Some((result, rating)) = counted else { continue };
            careers.ratings.insert((player.id, kind), rating);
            for (kind, rating) in [(kind.name(), Some(rating)), (ALL_KINDS, None)] {
                let sum = self.stats.entry((player.id, kind)).or_default();
                *sum = (sum.0 + Stats::of_one_game(seat, result), rating);
            }
        }
    }

    pub async fn store(self, tx: &mut Tx<'_>) -> Result<()> {
        if self.results.is_empty() {
            return Ok(());
        }
        tx.run(Statement::insert("results", self.results.into_iter().collect())).await?;
        let stats = self.stats.into_iter().map(|((player, kind), (counts, rating))| {
            let mut fields = vec![("player_id", int(player.0)), ("kind", text(kind))];
            fields.extend(CountsRow::fields(counts));
            fields.extend(RatingRow::fields(rating));
            fields
        });
        tx.run(add_to_stats(stats.collect())).await
    }
}

/// Adds the counts of `rows` to the stored ones, and replaces the ratings.
fn add_to_stats(rows: Rows<'static>) -> Statement<'static> {
    let added = CountsRow::fields(Stats::default()).into_iter();
    let added = added.map(|(column, _)| format!("{column} = stats.{column} + excluded.{column}"));
    let replaced = RatingRow::fields(None).into_iter();
    let replaced = replaced.map(|(column, _)| format!("{column} = excluded.{column}"));
    let sql = format!(
        "INSERT INTO stats (name_key, {})
         SELECT (SELECT name_key FROM players WHERE id = player_id), new.* FROM new WHERE TRUE
         ON CONFLICT (player_id, kind) DO UPDATE SET {}",
        rows.column_list(),
        Vec::from_iter(added.chain(replaced)).join(", ")
    );
    Statement { rows, sql }
}
