//! Moves and positions as other programs spell them.

use crate::games::othello::Move;

/// Parses a move in either letter case. A pass is `pass`, `pa` or `ps`.
pub fn parse_move(text: &str) -> Option<Move> {
    match text.to_ascii_lowercase().as_str() {
        "pa" | "ps" => Some(Move::Pass),
        other => other.parse().ok(),
    }
}

/// The start of `text`, escaped, so that an error can quote it to a terminal.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
