//! A game as it stands, and what each viewer sees of it. `actions` changes it.

use jiff::{SignedDuration, Timestamp};

use super::{GameId, Import, Opponent, Options, Play, Player, PlayerId, Refusal};
use crate::games::{PerSeat, Seat, Sight, View};

#[derive(Debug, Clone)]
pub struct Game {
    pub id: GameId,
    /// Rises by one with every change.
    pub version: i64,
    pub options: Options,
    /// The creator's seat.
    pub host: Seat,
    /// A challenged player is seated from the start. A hot-seat player has both seats.
    pub seats: PerSeat<Option<Player>>,
    pub play: Play,
    pub status: Status,
    /// When the turn or the wait runs out. An active game has none while the server owes a CPU move.
    pub deadline: Option<Timestamp>,
    /// As of the start of this turn.
    pub clocks: Option<PerSeat<SignedDuration>>,
    pub draw_offer: Option<Seat>,
    pub rematch: Option<GameId>,
    /// Set by the store, in the transaction that ends a rated game.
    pub rating_change: Option<PerSeat<f64>>,
    pub import: Option<Box<Import>>,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub updated_at: Timestamp,
    pub ended_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Waiting,
    Active,
    Finished(Verdict),
    Aborted,
}

impl Status {
    pub const NAMES: [&str; 4] = ["waiting", "active", "finished", "aborted"];

    pub fn name(self) -> &'static str {
        match self {
            Status::Waiting => "waiting",
            Status::Active => "active",
            Status::Finished(_) => "finished",
            Status::Aborted => "aborted",
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Status::Finished(_) | Status::Aborted)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    pub reason: Reason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Completed,
    Resigned,
    Timeout,
    Agreed,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Reason::Completed => "completed",
            Reason::Resigned => "resigned",
            Reason::Timeout => "timeout",
            Reason::Agreed => "agreed",
        }
    }

    pub fn from_name(name: &str) -> Option<Reason> {
        [Reason::Completed, Reason::Resigned, Reason::Timeout, Reason::Agreed]
            .into_iter()
            .find(|reason| reason.name() == name)
    }
}

impl Game {
    pub fn turn(&self) -> Option<Seat> {
        self.play.state().turn().filter(|_| self.status == Status::Active)
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.turn().map(|_| self.play.state().legal_moves()).unwrap_or_default()
    }

    pub fn is_counted(&self) -> bool {
        self.options.are_counted() && self.status != Status::Aborted
    }

    pub fn verdict(&self) -> Result<Verdict, Refusal> {
        match self.status {
            Status::Finished(verdict) => Ok(verdict),
            Status::Aborted => {
                Err(Refusal::NotFinished("the game was aborted, so it has no result"))
            }
            _ => Err(Refusal::NotFinished("the game has no result yet; ask again when it ends")),
        }
    }

    /// Only a game that was played out has one.
    pub fn score(&self) -> Option<PerSeat<u8>> {
        self.play.state().outcome()?.score
    }

    /// Everyone seated, once each.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        let seats = if self.options.opponent == Opponent::Hotseat { 1 } else { 2 };
        Seat::BOTH
            .into_iter()
            .take(seats)
            .filter_map(|seat| Some((seat, self.seats[seat].as_ref()?)))
    }

    /// The seat that `player` acts for. In a hot-seat game that is the side on turn.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let (seat, _) = self.players().find(|(_, seated)| seated.id == player)?;
        match self.options.opponent {
            Opponent::Hotseat => self.turn().or(Some(Seat::First)),
            _ => Some(seat),
        }
    }

    pub fn view(&self, seat: Option<Seat>) -> View {
        self.play.state().view(self.sight(seat))
    }

    /// The position before each move, and then the present one.
    pub fn past_views(&self, seat: Option<Seat>) -> Vec<View> {
        self.play.states().iter().map(|state| state.view(self.sight(seat))).collect()
    }

    /// A viewer has the secrets of their own seat alone, until the game is over.
    fn sight(&self, seat: Option<Seat>) -> Sight {
        match seat {
            _ if self.status.is_over() => Sight::Everything,
            Some(seat) => Sight::Seat(seat),
            None => Sight::Public,
        }
    }

    /// Whether the server is to play the CPU's move without being asked.
    pub fn owes_cpu_move(&self) -> bool {
        self.options.auto_cpu && self.is_cpu_turn()
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }

    pub(super) fn is_cpu_turn(&self) -> bool {
        matches!(self.options.opponent, Opponent::Cpu(_)) && self.turn() == Some(!self.host)
    }
}
