//! Othello games and positions that several tests use.

/// A position in which Black has four moves, in any order, and White must pass after each of the
/// first three.
pub const WHITE_PASSES_THRICE: &str =
    "XO------ -------- XO------ -------- XO------ -------- XO------ -------- X";

/// A transcript that leaves out a pass before move 59, and ends 32-32.
pub const DRAWN_GAME: &str = "D3C5F6F5F4C3C4D2E2B4D1F3B5E3F2F1A4D6E6E7F7B6E8C6B3A5D7A3E1A6G1A2C2C7B8D8C8G8G6H6G5H5G4H4H3G7H8F8H7A8A7B7A1B2G3G2H2H1C1B1";

/// A position in which Black wins 64-0 by c1.
pub const WIPEOUT: &str = "XO-------------------------------------------------------------- X";

/// After these moves Black must pass.
pub const BLACK_MUST_PASS: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";
