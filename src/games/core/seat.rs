//! The two sides of a game.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};
use utoipa::ToSchema;

/// One of the two sides of a game. `!seat` is the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Seat {
    /// Black in Othello, `X` on a board.
    First,
    /// White in Othello, `O` on a board.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The name of the seat: `first` or `second`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The letter of the seat's pieces on a board that is written as text.
    pub(crate) fn letter(self) -> char {
        match self {
            Seat::First => 'X',
            Seat::Second => 'O',
        }
    }

    /// The seat whose pieces are written as `letter`, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| seat.letter().eq_ignore_ascii_case(&letter))
    }
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// A value for each seat, indexed by [`Seat`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PerSeat<T> {
    /// The first seat's value.
    pub first: T,
    /// The second seat's value.
    pub second: T,
}

impl<T> PerSeat<T> {
    /// Calls `value` for the first seat, and then for the second.
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        PerSeat { first: value(Seat::First), second: value(Seat::Second) }
    }

    /// Gives `own` to `seat`, and `other` to its opponent.
    pub fn seen_from(seat: Seat, own: T, other: T) -> Self {
        match seat {
            Seat::First => PerSeat { first: own, second: other },
            Seat::Second => PerSeat { first: other, second: own },
        }
    }

    /// Converts both values.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> PerSeat<U> {
        PerSeat { first: convert(self.first), second: convert(self.second) }
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }
}

/// A count for each seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Counts {
    /// The first seat's.
    pub first: u32,
    /// The second seat's.
    pub second: u32,
}

impl Counts {
    pub(crate) fn of(counts: PerSeat<u8>) -> Counts {
        Counts { first: counts.first.into(), second: counts.second.into() }
    }

    pub(crate) fn per_seat(self) -> PerSeat<u32> {
        PerSeat { first: self.first, second: self.second }
    }
}

/// The first seat's count, then the second's: `34-30`.
impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.second)
    }
}
