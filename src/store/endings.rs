//! What the end of a game does to its players' results, records and ratings.

use std::collections::HashMap;
use std::sync::Arc;

use super::Result;
use super::records::{ALL_KINDS, RATING_COLUMNS, RECORD_COLUMNS, read_rating};
use super::sql::{Binds, Columns};
use super::writer::Tx;
use crate::domain::{Fate, Game, Player, PlayerId, Rating, Record, rate};
use crate::games::{Kind, PerSeat, Seat};

/// It is worked out and recorded in the transaction that ends the game, with both players locked,
/// so it builds on every game that ended before. Endings that are handled together must not share
/// a player.
pub struct Ending {
    /// With its rating change.
    pub game: Arc<Game>,
    /// `None` unless the game is counted.
    counted: Option<Counted>,
}

struct Counted {
    winner: Option<Seat>,
    /// An unrated game leaves the same ratings, brought up to date.
    ratings: PerSeat<Rating>,
}

type LastRatings = HashMap<(PlayerId, Kind), Rating>;

impl Ending {
    /// Reads, but changes nothing.
    pub async fn work_out(tx: &mut Tx<'_>, games: Vec<&Game>) -> Result<Vec<Ending>> {
        let last = last_ratings(tx, &games).await?;
        Ok(games.into_iter().map(|game| Ending::of(game.clone(), &last)).collect())
    }

    fn of(mut game: Game, last: &LastRatings) -> Ending {
        let (Ok(verdict), Some(first), Some(second), true) =
            (game.verdict(), &game.seats.first, &game.seats.second, game.is_counted())
        else {
            return Ending { game: Arc::new(game), counted: None };
        };
        let (players, kind) = (PerSeat { first, second }, game.options.kind);
        let before = players.map(|it| {
            Rating::current(it, kind, last.get(&(it.id, kind)).copied(), game.updated_at)
        });
        let cpu = Seat::BOTH.into_iter().find(|&seat| players[seat].cpu_level().is_some());
        let after = rate(before, cpu, verdict.winner);
        game.rating_change =
            after.map(|after| PerSeat::from_fn(|seat| after[seat].value - before[seat].value));
        let counted = Counted { winner: verdict.winner, ratings: after.unwrap_or(before) };
        Ending { game: Arc::new(game), counted: Some(counted) }
    }

    pub async fn record(tx: &mut Tx<'_>, endings: &[Ending]) -> Result<()> {
        // In small groups, so that a connection has few statements to prepare.
        for endings in endings.chunks(4) {
            let seated = || {
                endings
                    .iter()
                    .flat_map(|ending| ending.game.players().map(move |seated| (ending, seated)))
            };
            let mut binds = Binds::default();
            let rows = Vec::from_iter(
                seated().map(|(ending, seated)| ending.result_row(seated, &mut binds)),
            );
            binds.query(add_results(&rows)).execute(&mut *tx.connection).await?;

            let mut binds = Binds::default();
            let rows = Vec::from_iter(
                seated().filter_map(|(ending, seated)| ending.stats_rows(seated, &mut binds)),
            );
            if !rows.is_empty() {
                binds.query(add_to_stats(&rows)).execute(&mut *tx.connection).await?;
            }
        }
        Ok(())
    }

    fn result_row(&self, (seat, player): (Seat, &Player), binds: &mut Binds) -> String {
        let (game, counted) = (&self.game, self.counted.as_ref());
        let rated =
            counted.filter(|_| game.rating_change.is_some()).map(|counted| counted.ratings[seat]);
        let player = binds.add(player.id.0);
        let texts = binds.list([game.id.as_str(), game.options.kind.name(), seat.name()]);
        let opponent = binds.add(game.seats[!seat].as_ref().map(|opponent| opponent.id.0));
        let fate = binds.add(counted.map(|counted| Fate::of(seat, counted.winner).name()));
        let rating = binds.list([rated.map(|it| it.value), rated.map(|it| it.deviation)]);
        let ended_at = binds.add(game.updated_at.as_millisecond());
        let number =
            format!("SELECT COALESCE(MAX(number), 0) + 1 FROM results WHERE player_id = {player}");
        format!("({player}, ({number}), {texts}, {opponent}, {fate}, {rating}, {ended_at})")
    }

    /// One row for the game's kind, and one for all kinds.
    fn stats_rows(&self, (seat, player): (Seat, &Player), binds: &mut Binds) -> Option<String> {
        let Counted { winner, ratings } = self.counted.as_ref()?;
        let (id, kind, rating) =
            (binds.add(player.id.0), binds.add(self.game.options.kind.name()), ratings[seat]);
        let Record(tallies) = Record::of_one_game(seat, Fate::of(seat, *winner));
        let counts = [tallies.first, tallies.second].map(|it| [it.wins, it.losses, it.draws]);
        let shared = format!(
            "{id}, (SELECT name_key FROM players WHERE id = {id}), {}",
            binds.list(counts.into_iter().flatten())
        );
        let numbers = binds.list([rating.value, rating.deviation, rating.volatility]);
        let times =
            binds.list([rating.as_of, rating.provisional_from()].map(|at| at.as_millisecond()));
        Some(format!(
            "({kind}, {shared}, {numbers}, {times}), ('{ALL_KINDS}', {shared}, NULL, NULL, NULL, NULL, NULL)"
        ))
    }
}

async fn last_ratings(tx: &mut Tx<'_>, games: &[&Game]) -> Result<LastRatings> {
    let counted = games.iter().filter(|game| game.is_counted());
    let players =
        Vec::from_iter(counted.flat_map(|game| game.players()).map(|(_, player)| player.id.0));
    let mut last = LastRatings::new();
    if players.is_empty() {
        return Ok(last);
    }
    let mut binds = Binds::default();
    let ids = binds.padded_list(players.into_iter());
    let sql = format!(
        "SELECT player_id, kind, {RATING_COLUMNS} FROM stats WHERE player_id IN ({ids}) AND rating IS NOT NULL"
    );
    for row in binds.query(sql).fetch_all(&mut *tx.connection).await? {
        let mut columns = Columns::of(&row);
        let key = (PlayerId(columns.take()?), columns.word(Kind::from_name)?);
        last.extend(read_rating(&mut columns)?.map(|rating| (key, rating)));
    }
    Ok(last)
}

fn add_results(rows: &[String]) -> String {
    format!(
        "INSERT INTO results
             (player_id, number, game_id, kind, seat, opponent_id, fate, rating, deviation, ended_at)
         VALUES {}",
        rows.join(", ")
    )
}

fn add_to_stats(rows: &[String]) -> String {
    format!(
        "INSERT INTO stats (kind, player_id, name_key, {RECORD_COLUMNS}, {RATING_COLUMNS}, provisional_from)
         VALUES {} ON CONFLICT (player_id, kind) DO UPDATE SET
             first_wins = stats.first_wins + excluded.first_wins,
             first_losses = stats.first_losses + excluded.first_losses,
             first_draws = stats.first_draws + excluded.first_draws,
             second_wins = stats.second_wins + excluded.second_wins,
             second_losses = stats.second_losses + excluded.second_losses,
             second_draws = stats.second_draws + excluded.second_draws,
             rating = excluded.rating,
             deviation = excluded.deviation,
             volatility = excluded.volatility,
             rated_at = excluded.rated_at,
             provisional_from = excluded.provisional_from",
        rows.join(", ")
    )
}
