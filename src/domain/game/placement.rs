//! Games that a tournament makes.

use jiff::{SignedDuration, Timestamp};

use super::actions::PLIES_TO_COMMIT;
use super::{Entropy, Game, InvalidOptions, Options, SeatChoice};
use crate::domain::tournament::TournamentId;
use crate::domain::{Player, PlayerId};
use crate::games::{PerSeat, Seat};

/// The least time to turn up for a game that has at least this much on its clocks.
const LEAST_TIME_TO_ARRIVE: SignedDuration = SignedDuration::from_secs(60);

/// Where a game belongs in a tournament.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placement {
    pub tournament: TournamentId,
    /// The tournament's name.
    pub event: String,
    /// Who pays for the thinking of any CPU in it.
    pub director: PlayerId,
    pub round: u32,
    pub board: u32,
}

impl Game {
    /// A game that is active at once. Its host is the first player, unless only that one is a CPU.
    pub fn paired(
        options: Options,
        players: PerSeat<Player>,
        placement: Placement,
        entropy: &Entropy,
        now: Timestamp,
    ) -> Result<Game, InvalidOptions> {
        let is_cpu = |seat: Seat| players[seat].cpu_level().is_some();
        let host =
            if is_cpu(Seat::First) && !is_cpu(Seat::Second) { Seat::Second } else { Seat::First };
        let (history, guest) = (options.deal(entropy)?, Some(players[!host].clone()));
        let options = Options { seat: SeatChoice::Fixed(host), ..options };
        let mut game = Game::new(options, history, entropy, players[host].clone(), guest, now);
        game.placement = Some(Box::new(placement));
        game.start(now);
        Ok(game)
    }

    /// In a tournament game with clocks, the time for this move if it is a side's first. It comes
    /// off no clock, and is short, so that a no-show does not hold up the round.
    pub(super) fn time_to_arrive(&self) -> Option<SignedDuration> {
        let initial = self.options.time.first_turn();
        let applies = self.placement.is_some() && self.clocks.is_some();
        (applies && self.history.played_plies() < PLIES_TO_COMMIT)
            .then(|| (initial / 10).max(LEAST_TIME_TO_ARRIVE).min(initial))
    }
}
