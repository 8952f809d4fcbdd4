use std::ops::{Index, IndexMut, Not};

use strum::{Display, EnumString, IntoStaticStr};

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

    /// `first` or `second`.
    pub fn name(self) -> &'static str {
        self.into()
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
    /// Asks `value` for each seat in turn.
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        PerSeat { first: value(Seat::First), second: value(Seat::Second) }
    }

    /// `own` for `seat` and `other` for its opponent.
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
