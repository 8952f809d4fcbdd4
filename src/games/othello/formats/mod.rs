//! Text that other programs read and write. Pure: no files and no streams.

pub mod gtp;
pub mod nboard;
pub mod obf;
pub mod record;

use crate::games::othello::{Move, Othello};

/// An Othello move as programs spell it: in either letter case, and a pass in any of its forms.
fn othello_move(text: &str) -> Option<Move> {
    match text.to_ascii_lowercase().as_str() {
        "pa" | "ps" => Some(Move::Pass),
        other => other.parse().ok(),
    }
}

/// An Othello position in which Black may also be `*` and an empty square `.`.
fn othello_position(text: &str) -> Result<Othello, crate::games::InvalidPosition> {
    text.replace('*', "X").replace('.', "-").parse()
}

/// The start of `text`, escaped, so that an error can quote it to a terminal.
fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
