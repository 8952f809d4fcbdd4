//! What the end of a game does to its players' results, records and ratings.

use super::Result;
use super::records::{ALL_KINDS, RATING_COLUMNS, RECORD_COLUMNS, read_rating};
use super::sql::{Binds, Columns};
use super::writer::Tx;
use crate::domain::{Fate, Game, Player, Rating, Record, rate};
use crate::games::{PerSeat, Seat};

/// It is worked out and recorded in the transaction that ends the game, with both players locked,
/// so it builds on every game that ended before.
pub struct Ending {
    /// `None` unless the game is counted.
    counted: Option<Counted>,
}

struct Counted {
    winner: Option<Seat>,
    before: PerSeat<Rating>,
    /// `None` unless the game is rated.
    after: Option<PerSeat<Rating>>,
}

impl Ending {
    /// Reads, but changes nothing.
    pub async fn work_out(tx: &mut Tx<'_>, game: &Game) -> Result<Ending> {
        let (Ok(verdict), Some(first), Some(second), true) =
            (game.verdict(), &game.seats.first, &game.seats.second, game.is_counted())
        else {
            return Ok(Ending { counted: None });
        };
        let (players, kind) = (PerSeat { first, second }, game.options.kind);
        let mut binds = Binds::default();
        let (ids, kind_name) = (binds.list([first.id.0, second.id.0]), binds.add(kind.name()));
        let sql = format!(
            "SELECT player_id, {RATING_COLUMNS} FROM stats WHERE player_id IN ({ids}) AND kind = {kind_name}"
        );
        let mut last = PerSeat::<Option<Rating>>::default();
        for row in binds.query(sql).fetch_all(&mut *tx.connection).await? {
            let mut columns = Columns::of(&row);
            let seat =
                if columns.take::<i64>()? == first.id.0 { Seat::First } else { Seat::Second };
            last[seat] = read_rating(&mut columns)?;
        }
        let before = PerSeat::from_fn(|seat| {
            Rating::current(players[seat], kind, last[seat], game.updated_at)
        });
        let cpu = Seat::BOTH.into_iter().find(|&seat| players[seat].cpu_level().is_some());
        let after = rate(before, cpu, verdict.winner);
        Ok(Ending { counted: Some(Counted { winner: verdict.winner, before, after }) })
    }

    pub fn rating_change(&self) -> Option<PerSeat<f64>> {
        let Counted { before, after, .. } = self.counted.as_ref()?;
        after.map(|after| PerSeat::from_fn(|seat| after[seat].value - before[seat].value))
    }

    pub async fn record(&self, tx: &mut Tx<'_>, game: &Game) -> Result<()> {
        self.add_results(tx, game).await?;
        match &self.counted {
            Some(counted) => counted.add_to_stats(tx, game).await,
            None => Ok(()),
        }
    }

    async fn add_results(&self, tx: &mut Tx<'_>, game: &Game) -> Result<()> {
        let mut binds = Binds::default();
        let (id, kind) = (binds.add(game.id.as_str()), binds.add(game.options.kind.name()));
        let ended_at = binds.add(game.updated_at.as_millisecond());
        let row = |(seat, player): (Seat, &Player)| {
            let counted = self.counted.as_ref();
            let after = counted.and_then(|counted| counted.after).map(|after| after[seat]);
            let player = binds.add(player.id.0);
            let opponent = binds.add(game.seats[!seat].as_ref().map(|opponent| opponent.id.0));
            let fate = binds.add(counted.map(|counted| Fate::of(seat, counted.winner).name()));
            let rating = binds.list([after.map(|it| it.value), after.map(|it| it.deviation)]);
            let seat = binds.add(seat.name());
            let number = format!(
                "SELECT COALESCE(MAX(number), 0) + 1 FROM results WHERE player_id = {player}"
            );
            format!(
                "({player}, ({number}), {id}, {kind}, {seat}, {opponent}, {fate}, {rating}, {ended_at})"
            )
        };
        let rows: Vec<String> = game.players().map(row).collect();
        let sql = format!(
            "INSERT INTO results
                 (player_id, number, game_id, kind, seat, opponent_id, fate, rating, deviation, ended_at)
             VALUES {}",
            rows.join(", ")
        );
        binds.query(sql).execute(&mut *tx.connection).await?;
        Ok(())
    }
}

impl Counted {
    async fn add_to_stats(&self, tx: &mut Tx<'_>, game: &Game) -> Result<()> {
        let mut binds = Binds::default();
        let mut rows = Vec::new();
        for (seat, player) in game.players() {
            let id = binds.add(player.id.0);
            let Record(tallies) = Record::of_one_game(seat, Fate::of(seat, self.winner));
            let counts = [tallies.first, tallies.second].map(|it| [it.wins, it.losses, it.draws]);
            let counts = binds.list(counts.into_iter().flatten());
            let name_key = format!("(SELECT name_key FROM players WHERE id = {id})");
            // An unrated game stores the rating too: it is the same one, brought up to date.
            let rating = self.after.unwrap_or(self.before)[seat];
            for (kind, rating) in [(game.options.kind.name(), Some(rating)), (ALL_KINDS, None)] {
                let kind = binds.add(kind);
                let numbers = rating.map(|it| [it.value, it.deviation, it.volatility]);
                let numbers = binds.list(numbers.map_or([None; 3], |numbers| numbers.map(Some)));
                let times = rating
                    .map(|it| [it.as_of, it.provisional_from()].map(|at| at.as_millisecond()));
                let times = binds.list(times.map_or([None; 2], |times| times.map(Some)));
                rows.push(format!("({id}, {kind}, {name_key}, {counts}, {numbers}, {times})"));
            }
        }
        let sql = format!(
            "INSERT INTO stats (player_id, kind, name_key, {RECORD_COLUMNS}, {RATING_COLUMNS}, provisional_from)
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
        );
        binds.query(sql).execute(&mut *tx.connection).await?;
        Ok(())
    }
}
