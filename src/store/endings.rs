//! What the end of a game does to its players' results, records and ratings.

use std::collections::BTreeMap;

use super::ledger::Ledger;
use super::records::{ALL_KINDS, RATING_COLUMNS, RECORD_COLUMNS};
use super::rows::{Fields, Statement, float, int, string, text, time};
use crate::domain::{Game, PlayerId, PlayerResult, Rating, Stats, rate};
use crate::games::{PerSeat, Seat};

/// The rows for the games that one transaction ends.
#[derive(Default)]
pub struct Endings {
    results: Vec<Fields<'static>>,
    /// By player and kind: what to add to the record, and the rating after it.
    stats: BTreeMap<(PlayerId, &'static str), (Stats, Option<Rating>)>,
}

impl Endings {
    /// Gives `game` its rating change. That builds on every game that ended before, in this
    /// transaction too.
    pub fn add(&mut self, game: &mut Game, ledger: &mut Ledger) {
        let counted = count(game, ledger);
        for (seat, player) in game.players() {
            let number = ledger.ended_counts.entry(player.id).or_default();
            *number += 1;
            let (fate, rating) = counted.map(|counted| counted[seat]).unzip();
            let rated = rating.filter(|_| game.rating_change.is_some());
            self.results.push(vec![
                ("player_id", int(player.id.0)),
                ("number", int(*number)),
                ("game_id", string(game.id.to_string())),
                ("kind", text(game.options.kind.name())),
                ("seat", text(seat.name())),
                ("opponent_id", int(game.seats[!seat].as_ref().map(|opponent| opponent.id.0))),
                ("fate", text(fate.map(Into::into))),
                ("rating", float(rated.map(|it| it.value))),
                ("deviation", float(rated.map(|it| it.deviation))),
                ("ended_at", time(game.updated_at)),
            ]);
            let Some(fate) = fate else { continue };
            for (kind, rating) in [(game.options.kind.name(), rating), (ALL_KINDS, None)] {
                let sum = self.stats.entry((player.id, kind)).or_default();
                *sum = (sum.0 + Stats::of_one_game(seat, fate), rating);
            }
        }
    }

    pub fn statements(self) -> [Statement<'static>; 2] {
        let stats = self.stats.into_iter().map(|((player, kind), (Stats(seats), rating))| {
            vec![
                ("player_id", int(player.0)),
                ("kind", text(kind)),
                ("first_wins", int(seats.first.wins)),
                ("first_losses", int(seats.first.losses)),
                ("first_draws", int(seats.first.draws)),
                ("second_wins", int(seats.second.wins)),
                ("second_losses", int(seats.second.losses)),
                ("second_draws", int(seats.second.draws)),
                ("rating", float(rating.map(|it| it.value))),
                ("deviation", float(rating.map(|it| it.deviation))),
                ("volatility", float(rating.map(|it| it.volatility))),
                ("rated_at", time(rating.map(|it| it.as_of))),
                ("provisional_from", time(rating.map(Rating::provisional_from))),
            ]
        });
        [
            Statement::insert("results", self.results.into_iter().collect()),
            Statement { rows: stats.collect(), sql: add_to_stats() },
        ]
    }
}

/// Each side's fate and rating after a counted game. An unrated one leaves the same ratings,
/// brought up to date.
fn count(game: &mut Game, ledger: &mut Ledger) -> Option<PerSeat<(PlayerResult, Rating)>> {
    let winner = game.result().ok().filter(|_| game.is_counted())?.winner;
    let players =
        PerSeat { first: game.seats.first.as_ref()?, second: game.seats.second.as_ref()? };
    let kind = game.options.kind;
    let before = players.map(|player| {
        let last = ledger.ratings.get(&(player.id, kind)).copied();
        Rating::current(player, kind, last, game.updated_at)
    });
    let before = PerSeat { first: before.first?, second: before.second? };
    let cpu = Seat::BOTH.into_iter().find(|&seat| players[seat].cpu_level().is_some());
    let rated = rate(before, cpu, winner);
    let after = rated.unwrap_or(before);
    ledger.ratings.extend(Seat::BOTH.map(|seat| ((players[seat].id, kind), after[seat])));
    game.rating_change =
        rated.map(|after| PerSeat::from_fn(|seat| after[seat].value - before[seat].value));
    Some(PerSeat::from_fn(|seat| (PlayerResult::of(seat, winner), after[seat])))
}

fn add_to_stats() -> String {
    let columns = format!("player_id, kind, {RECORD_COLUMNS}, {RATING_COLUMNS}, provisional_from");
    format!(
        "INSERT INTO stats (name_key, {columns})
         SELECT (SELECT name_key FROM players WHERE id = player_id), {columns} FROM new WHERE TRUE
         ON CONFLICT (player_id, kind) DO UPDATE SET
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
             provisional_from = excluded.provisional_from"
    )
}
