use super::rating::{Rating, rate};
use super::tally::PlayerResult;
use crate::domain::{Game, PlayerId};
use crate::games::{PerSeat, Seat};

impl Game {
    /// Each side's result and rating after this game, or `None` if it does not count.
    /// `last_rating` gives the rating that a player's previous game of this kind left.
    ///
    /// A rated game gets its `rating_change` here. One that counts but is not rated leaves the
    /// ratings as they were, brought up to date.
    pub fn count(
        &mut self,
        last_rating: impl Fn(PlayerId) -> Option<Rating>,
    ) -> Option<PerSeat<(PlayerResult, Rating)>> {
        let winner = self.result().ok().filter(|_| self.is_counted())?.winner;
        let current = |seat: Seat| {
            let player = self.seats[seat].as_ref()?;
            Rating::current(player, self.options.kind, last_rating(player.id), self.updated_at)
        };
        let before = PerSeat { first: current(Seat::First)?, second: current(Seat::Second)? };
        let cpu = self.players().find(|(_, player)| player.cpu_level().is_some());
        let rated = rate(before, cpu.map(|(seat, _)| seat), winner);
        self.rating_change =
            rated.map(|after| PerSeat::from_fn(|seat| after[seat].value - before[seat].value));
        let after = rated.unwrap_or(before);
        Some(PerSeat::from_fn(|seat| (PlayerResult::of(seat, winner), after[seat])))
    }
}
