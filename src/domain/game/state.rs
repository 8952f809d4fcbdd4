//! A game as it stands, and what each viewer sees of it. The changes to it are in `actions`.

use jiff::{SignedDuration, Timestamp};

use strum::{EnumDiscriminants, EnumString, IntoStaticStr, VariantNames};

use super::{GameId, History, Opponent, Options, Placement, Refusal};
use crate::domain::{Player, PlayerId};
use crate::games::{GameResult, Level, PerSeat, Reflection, Seat, Tags, View, Visibility};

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
    pub history: History,
    pub status: Status,
    /// When the turn or the wait runs out. An active game has none while a CPU move is pending.
    pub deadline: Option<Timestamp>,
    /// The time that each seat had left at the start of this turn.
    pub clocks: Option<PerSeat<SignedDuration>>,
    pub draw_offer: Option<Seat>,
    /// Why the game was aborted, if it was and that is known.
    pub abort: Option<Abort>,
    pub rematch: Option<GameId>,
    /// Set by the store, in the transaction that ends a rated game.
    pub rating_change: Option<PerSeat<f64>>,
    pub import: Option<Box<Import>>,
    pub placement: Option<Box<Placement>>,
    /// The score of a game on a real board whose moves stop before the end.
    pub stated_score: Option<PerSeat<u8>>,
    /// Why an admin has taken the game out of the records, if one has.
    pub void_reason: Option<String>,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub updated_at: Timestamp,
    pub ended_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Abort {
    pub reason: AbortReason,
    /// `None` if no player asked for it.
    pub by: Option<Seat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum AbortReason {
    /// The creator of a waiting game took it back.
    Withdrawn,
    /// The challenged player said no.
    Declined,
    /// Nobody joined in time.
    Expired,
    /// A side let its time run out before its first move.
    NoFirstMove,
    /// A player ended an active game before both had moved.
    CalledOff,
    PlayerDisabled,
    PlayerDeleted,
    /// An imported record stops early, and states no result.
    UnfinishedRecord,
    /// A tournament's director gave the board a result, or took one of its players out.
    DecidedByDirector,
    /// A tournament's director took the pairing back.
    PairingCancelled,
}

/// Where an imported game came from.
#[derive(Debug, Clone)]
pub struct Import {
    pub by: Player,
    /// What the file said. The names in it are plain text, never those of players here.
    pub tags: Tags,
    /// What turns the game's squares into those of the file, if they differ and that is known.
    pub reflection: Option<Reflection>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(
    name(Phase),
    doc = "A [`Status`] without its result: the word that is stored, shown and filtered by.",
    derive(EnumString, IntoStaticStr, VariantNames),
    strum(serialize_all = "snake_case")
)]
pub enum Status {
    Waiting,
    Active,
    Finished(GameResult),
    Aborted,
}

impl Status {
    pub fn phase(self) -> Phase {
        self.into()
    }

    pub fn is_over(self) -> bool {
        matches!(self, Status::Finished(_) | Status::Aborted)
    }
}

impl Game {
    pub fn turn(&self) -> Option<Seat> {
        self.history.state().turn().filter(|_| self.status == Status::Active)
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.turn().map(|_| self.history.state().legal_moves()).unwrap_or_default()
    }

    /// The challenged player, while the game waits for them to accept.
    pub fn awaited(&self) -> Option<&Player> {
        self.seats[!self.host].as_ref().filter(|_| self.status == Status::Waiting)
    }

    pub fn abort_reason(&self) -> Option<AbortReason> {
        match self.import {
            Some(_) => (self.status == Status::Aborted).then_some(AbortReason::UnfinishedRecord),
            None => self.abort.map(|abort| abort.reason),
        }
    }

    pub fn is_counted(&self) -> bool {
        self.options.are_counted() && self.status != Status::Aborted && self.void_reason.is_none()
    }

    pub fn result(&self) -> Result<GameResult, Refusal> {
        match self.status {
            Status::Finished(result) => Ok(result),
            Status::Aborted => {
                Err(Refusal::NotFinished("the game was aborted, so it has no result"))
            }
            _ => Err(Refusal::NotFinished("the game has no result yet; ask again when it ends")),
        }
    }

    /// The final score, if the kind keeps one and the game was played out, here or elsewhere.
    pub fn score(&self) -> Option<PerSeat<u8>> {
        self.history.state().outcome().map_or(self.stated_score, |outcome| outcome.score)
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
        self.history.state().view(self.visibility(seat))
    }

    /// The position before each move, and then the present one.
    pub fn past_views(&self, seat: Option<Seat>) -> Vec<View> {
        self.history.states().iter().map(|state| state.view(self.visibility(seat))).collect()
    }

    /// A viewer has the secrets of their own seat alone, until the game is over.
    fn visibility(&self, seat: Option<Seat>) -> Visibility {
        match seat {
            _ if self.status.is_over() => Visibility::Everything,
            Some(seat) => Visibility::Seat(seat),
            None => Visibility::Public,
        }
    }

    /// Whether the server is to play the CPU's move without being asked.
    pub fn has_pending_cpu_move(&self) -> bool {
        self.options.auto_cpu && self.is_cpu_turn()
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }

    /// Whether the server must end the game before anyone acts in it or sees it.
    pub fn is_to_be_ended(&self, now: Timestamp) -> bool {
        self.is_overdue(now) || self.is_deserted()
    }

    pub(super) fn is_cpu_turn(&self) -> bool {
        self.turn().is_some_and(|turn| self.cpu_in(turn).is_some())
    }

    /// The level that has `seat`, if a person does not.
    pub fn cpu_in(&self, seat: Seat) -> Option<Level> {
        self.seats[seat].as_ref()?.cpu_level()
    }
}
