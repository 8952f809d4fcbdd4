use std::str::FromStr;

use super::{GameId, History, TimeControl};
use crate::games::{
    GameRng, Kind, KindOption, Level, Seat, SetupEntropy, SetupError, SetupOptions,
};

/// The largest integer that every JSON reader keeps exact.
pub const MAX_SEED: u64 = (1 << 53) - 1;

/// A seed gives many independent streams of random numbers. Stream 0, 1, 2 and so on are for the
/// CPU's choice at that ply, and the last three for the deal, the seat and the opening.
const DEAL_STREAM: u64 = u64::MAX;
const SEAT_STREAM: u64 = u64::MAX - 1;
const OPENING_STREAM: u64 = u64::MAX - 2;

/// What the creator of a game asked for. It never changes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Options {
    pub kind: Kind,
    pub opponent: Opponent,
    pub seat: SeatChoice,
    pub auto_cpu: bool,
    pub auto_pass: bool,
    pub position: Option<String>,
    pub free_pass: bool,
    pub opening: Option<OpeningChoice>,
    pub seed: Option<u64>,
    pub casual: bool,
    /// Whether matchmaking may pair a person who hosts this game with a bot.
    pub bots: bool,
    pub time: TimeControl,
}

/// Who takes the seat that the creator does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    Cpu(Level),
    Hotseat,
    /// A named player, who has to accept.
    Challenge,
    /// Anyone, from the lobby.
    Open,
    /// Anyone who is given the game's id.
    Unlisted,
    /// Nobody: the game was played elsewhere.
    Imported,
    /// A person who was met on a real board.
    RealBoard,
    /// The person whom a tournament chose.
    Paired,
}

impl Opponent {
    /// Whether the other seat is for a second person.
    pub fn is_person(self) -> bool {
        !matches!(self, Opponent::Cpu(_) | Opponent::Hotseat | Opponent::Imported)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeatChoice {
    Fixed(Seat),
    Random,
}

impl From<SeatChoice> for &'static str {
    fn from(choice: SeatChoice) -> &'static str {
        match choice {
            SeatChoice::Fixed(seat) => seat.into(),
            SeatChoice::Random => "random",
        }
    }
}

impl FromStr for SeatChoice {
    type Err = strum::ParseError;

    fn from_str(word: &str) -> Result<SeatChoice, Self::Err> {
        if word == "random" { Ok(SeatChoice::Random) } else { word.parse().map(SeatChoice::Fixed) }
    }
}

/// How the first moves of a game are chosen for its players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum OpeningChoice {
    Balanced,
}

/// The fresh randomness that one new game takes.
pub struct Entropy {
    pub id: GameId,
    pub deal: [u8; 32],
    pub seat: [u8; 32],
    pub salt: [u8; 16],
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidOptions {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("`seed` goes only with `cpu` or `hotseat`, since it gives the deal away")]
    SeedBetweenPeople,
    #[error("`opening` and `position` exclude each other; send one of them")]
    OpeningAndPosition,
}

impl Options {
    /// The standard game, from the first seat.
    pub fn new(kind: Kind, opponent: Opponent) -> Options {
        Options {
            kind,
            opponent,
            seat: SeatChoice::Fixed(Seat::First),
            auto_cpu: false,
            auto_pass: false,
            position: None,
            free_pass: false,
            opening: None,
            seed: None,
            casual: false,
            bots: false,
            time: TimeControl::default(),
        }
    }

    /// Whether a result under these options goes into the players' records.
    pub fn are_counted(&self) -> bool {
        let is_standard = self.position.is_none() && !self.free_pass && self.seed.is_none();
        is_standard
            && !self.casual
            && !matches!(self.opponent, Opponent::Hotseat | Opponent::Imported)
    }

    /// The game before the players' first move.
    pub fn deal(&self, entropy: &Entropy) -> Result<History, InvalidOptions> {
        if self.seed.is_some() && self.opponent.is_person() {
            return Err(InvalidOptions::SeedBetweenPeople);
        }
        if self.opening.is_some() {
            self.kind.about().require(KindOption::Opening)?;
            if self.position.is_some() {
                return Err(InvalidOptions::OpeningAndPosition);
            }
        }
        let setup = self.kind.set_up(
            SetupOptions { position: self.position.as_deref(), free_pass: self.free_pass },
            SetupEntropy { rng: self.rng(DEAL_STREAM, entropy.deal), salt: entropy.salt },
        )?;
        let opening = self.opening.map_or(Vec::new(), |OpeningChoice::Balanced| {
            self.kind.balanced_opening(&mut self.rng(OPENING_STREAM, entropy.deal))
        });
        let history = History::replay(self.kind, &setup, opening.iter().map(String::as_str));
        let history = history.and_then(|history| history.with_opening(opening.len()));
        Ok(history.expect("a game starts from its own setup and opening"))
    }

    pub(super) fn host_seat(&self, entropy: &Entropy) -> Seat {
        match self.seat {
            SeatChoice::Fixed(seat) => seat,
            SeatChoice::Random => Seat::BOTH[self.rng(SEAT_STREAM, entropy.seat).below(2)],
        }
    }

    /// A generator made from the seed if there is one, and otherwise from `key`.
    pub(super) fn rng(&self, stream: u64, key: [u8; 32]) -> GameRng {
        self.seed.map_or_else(|| GameRng::from_key(key), |seed| GameRng::seeded(seed, stream))
    }
}
