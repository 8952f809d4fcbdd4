//! Moves and positions as other programs spell them.

use crate::games::core::InvalidPosition;
use crate::games::othello::{Move, Othello};

/// Parses a move in either letter case. A pass is `pass`, `pa` or `ps`.
pub fn parse_move(text: &str) -> Option<Move> {
    match text.to_ascii_lowercase().as_str() {
        "pa" | "ps" => Some(Move::Pass),
        other => other.parse().ok(),
    }
}

/// Parses a position in which Black may also be `*` and an empty square `.`.
pub fn parse_position(text: &str) -> Result<Othello, InvalidPosition> {
    text.replace('*', "X").replace('.', "-").parse()
}

/// The start of `text`, escaped, so that an error can quote it to a terminal.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
