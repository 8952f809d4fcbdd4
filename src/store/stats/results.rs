//! The rows of `results` and `stats` that the end of a game adds.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;

use super::row::{ALL_KINDS, CountsRow, RatingRow};
use crate::domain::{Game, Player, PlayerId, PlayerResult, Rating, Stats};
use crate::games::{Kind, Seat};
use crate::store::db::bulk::{Fields, Rows, Statement, flag, float, int, string, text, time, word};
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

/// What a row of `results` says of one player, beyond what their game says.
pub(super) struct Entry {
    pub seat: Seat,
    pub player: PlayerId,
    pub number: i64,
    pub fate: Option<PlayerResult>,
    /// The rating that is left, if it was touched.
    pub rated: Option<Rating>,
}

impl NewResults {
    /// Adds the rows for `game`, and gives it its rating change. That builds on every game that
    /// was entered before, in this transaction too, whenever it was played.
    pub fn add(&mut self, game: &mut Game, careers: &mut Careers) {
        let kind = game.options.kind;
        let counted = game.count(|player| careers.ratings.get(&(player, kind)).copied());
        for (seat, &Player { id: player, .. }) in game.players() {
            let number = careers.ended.entry(player).or_default();
            *number += 1;
            let (fate, rating) = counted.map(|counted| counted[seat]).unzip();
            let rated = rating.filter(|_| game.rating_change.is_some());
            self.add_row(game, Entry { seat, player, number: *number, fate, rated });
            if let Some((fate, rating)) = fate.zip(rating) {
                careers.ratings.insert((player, kind), rating);
                self.add_counts(player, kind, Stats::of_one_game(seat, fate), rating);
            }
        }
    }

    pub(super) fn add_row(
        &mut self,
        game: &Game,
        Entry { seat, player, number, fate, rated }: Entry,
    ) {
        self.results.push(vec![
            ("player_id", int(player.0)),
            ("number", int(number)),
            ("game_id", string(game.id.to_string())),
            ("kind", text(game.options.kind.name())),
            ("seat", word(Some(seat))),
            ("opponent_id", int(game.seats[!seat].as_ref().map(|opponent| opponent.id.0))),
            ("fate", word(fate)),
            ("rating", float(rated.map(|it| it.value))),
            ("deviation", float(rated.map(|it| it.deviation))),
            ("ended_at", time(game.ended_at)),
            ("entered_at", time(Some(game.updated_at).filter(|&at| Some(at) != game.ended_at))),
            ("is_reversal", flag(game.void_reason.is_some())),
        ]);
    }

    pub(super) fn add_counts(
        &mut self,
        player: PlayerId,
        kind: Kind,
        counts: Stats,
        rating: Rating,
    ) {
        for (kind, rating) in [(kind.name(), Some(rating)), (ALL_KINDS, None)] {
            let sum = self.stats.entry((player, kind)).or_default();
            *sum = (sum.0 + counts, rating);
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
