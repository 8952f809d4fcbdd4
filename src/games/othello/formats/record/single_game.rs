//! A transcript that is meant as one game, given whole or as a list of pieces.

use super::comments::strip_comments;
use super::file::format_of;
use super::line::Lines;
use super::partial_game::{Bounds, PartialGame};
use super::rejection::BadMove;
use super::tokens::{Token, Tokens};
use crate::games::core::RecordFormat;
use crate::games::othello::Othello;

/// Why a transcript leads to no position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unplayable {
    Move(BadMove),
    SeveralGames,
    /// PGN, GGF or SGF, whose starting position a transcript's reader would miss.
    OtherFormat,
}

/// The position after the moves. A game from the mirrored start is not reflected, so the position
/// has the squares of the board on which it was played.
pub fn position_after(pieces: &[impl AsRef<str>]) -> Result<Othello, Unplayable> {
    if pieces.iter().any(|piece| format_of(piece.as_ref()) != RecordFormat::Transcript) {
        return Err(Unplayable::OtherFormat);
    }
    let (text, stray) = up_to_a_stray(pieces);
    let (mut rest, bounds) = (text.as_str(), Bounds::Marked { is_followed: false });
    let game = PartialGame::read(&mut rest, None, bounds);
    // What would be a title in a file was meant as a move here, if there is nothing else.
    let unread = if game.has_begun() { None } else { Lines::of(&text).next() };
    let replay = game.into_replay().after(&unread.unwrap_or_default().moves);
    if !replay.has_bad_move() && PartialGame::read(&mut rest, None, bounds).has_begun() {
        return Err(Unplayable::SeveralGames);
    }
    replay.after(stray.as_slice()).end().map_err(Unplayable::Move)
}

/// Joins the pieces into one text, up to the first stray token, which is returned too.
///
/// A stray is a word or number in the place of a move, such as `99` in `["f5", "99"]`. In a file it
/// would be skipped. Here the caller meant it as a move, so it must be refused by name.
fn up_to_a_stray(pieces: &[impl AsRef<str>]) -> (String, Option<String>) {
    let mut text = String::new();
    for piece in pieces {
        let piece = strip_comments(piece.as_ref());
        let piece = piece.trim_end();
        let says_something = Lines::of(piece).next().is_some();
        let stray = match Tokens::of(piece).last() {
            Some(Token::Number(number)) if piece.ends_with(number) && number.len() <= 2 => {
                Some(number)
            }
            _ if says_something => None,
            Some(Token::Number(number)) if piece.ends_with(number) => Some(number),
            _ => Tokens::of(piece).find_map(Token::as_move),
        };
        if says_something {
            text.extend([piece, " "]);
        }
        if let Some(stray) = stray {
            return (text, Some(stray.to_owned()));
        }
    }
    (text, None)
}
