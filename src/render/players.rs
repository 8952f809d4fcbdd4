//! What the renderers show of each player.

use crate::games::scene::Scene;
use crate::games::{PerSeat, Seat};
use crate::wire::{self, Game};

/// One seat of a game, as it is shown beside the position.
pub struct Player {
    pub seat: Seat,
    pub name: String,
    pub is_on_turn: bool,
    is_viewer: bool,
    clock_millis: Option<i64>,
    rating_change: Option<f64>,
}

impl Player {
    /// The players of `game`, the first seat's first.
    pub fn both(game: &Game) -> [Player; 2] {
        let clocks = game.clocks.map(|it| PerSeat { first: it.first, second: it.second });
        let changes = game.rating_change.map(|it| PerSeat { first: it.first, second: it.second });
        [wire::Seat::First, wire::Seat::Second].map(|seat| Player {
            seat: seat.in_rules(),
            name: game.name(seat),
            is_on_turn: game.turn == Some(seat),
            is_viewer: game.you == Some(seat),
            clock_millis: clocks.map(|clocks| clocks[seat.in_rules()]),
            rating_change: changes.map(|changes| changes[seat.in_rules()]),
        })
    }

    /// The player in one line: `alice (you), discs: 2, clock: 4:58`.
    pub fn line(&self, scene: &Scene) -> String {
        let you = if self.is_viewer { " (you)" } else { "" };
        let seconds = self.clock_millis.map(|millis| millis / 1000);
        let facts = [
            Some(format!("{}{you}", self.name)),
            scene.tally.map(|tally| format!("{}s: {}", tally.unit, tally.counts[self.seat])),
            seconds.map(|seconds| format!("clock: {}:{:02}", seconds / 60, seconds % 60)),
            self.rating_change.map(|change| format!("rating: {change:+.0}")),
        ];
        Vec::from_iter(facts.into_iter().flatten()).join(", ")
    }
}
