//! The units in which the engine scores a position.

/// The lead of the side to move, in 64ths of a disc.
pub type Score = i32;

/// The score of a lead of one disc.
pub const DISC: Score = 64;

/// The score of a game won by all 64 discs.
pub const MAX_SCORE: Score = 64 * DISC;

/// A bound beyond every score.
pub const INFINITY: Score = MAX_SCORE + 2 * DISC;

/// A lead below every result, for the endgame search, which counts in whole discs.
pub const NO_SCORE: i32 = -INFINITY / DISC;
