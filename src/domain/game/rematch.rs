use jiff::Timestamp;

use super::{Entropy, Game, Opponent, Options, Refusal, SeatChoice, Status};
use crate::domain::{Player, PlayerId};
use crate::games::Seat;

impl Game {
    /// The seat of `player`, if they may ask for a rematch of this game.
    pub fn rematch_seat(&self, player: PlayerId) -> Result<Seat, Refusal> {
        let seat = self.participant(player)?;
        let too_early = Refusal::NotFinished("the game goes on; ask for a rematch once it is over");
        if self.deleted_seat() == Some(!seat) {
            return Err(Refusal::NotAllowed("the other player's account has been deleted"));
        }
        if self.status.is_over() { Ok(seat) } else { Err(too_early) }
    }

    /// Makes a game with the same options and opening and the seats swapped, and points this one to it.
    pub fn offer_rematch(
        &mut self,
        player: &Player,
        entropy: &Entropy,
        now: Timestamp,
    ) -> Result<Game, Refusal> {
        let seat = self.rematch_seat(player.id)?;
        let guest = self.seats[!seat].clone();
        let opponent = match self.options.opponent {
            Opponent::Open | Opponent::Unlisted if guest.is_some() => Opponent::Challenge,
            Opponent::RealBoard | Opponent::Paired => Opponent::Challenge,
            same => same,
        };
        let swapped = SeatChoice::Fixed(!seat);
        let options = Options { opponent, seat: swapped, seed: None, ..self.options.clone() };
        let history = match options.opening {
            Some(_) => self.history.rewound_to(self.history.opening_plies()),
            None => options.deal(entropy).ok(),
        };
        let history = history.expect("these options were dealt before");
        self.rematch = Some(entropy.id);
        self.touch(now);
        Ok(Game::new(options, history, entropy, player.clone(), guest, now))
    }

    /// Whether this game was withdrawn or declined, or expired, without having started.
    pub fn is_lapsed_offer(&self) -> bool {
        self.status == Status::Aborted && self.started_at.is_none()
    }
}
