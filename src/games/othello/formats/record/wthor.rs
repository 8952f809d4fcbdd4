//! The `.wtb` files of the French Othello Federation's WTHOR base.
//!
//! Players and tournaments are numbers into other files, so a game's only tag is its year.

use super::rejection::Rejection;
use super::replay::{Entry, Replay};
use crate::games::core::Tags;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
/// Where a game's moves begin: after the tournament, the two players and two scores.
const MOVES_OFFSET: usize = 8;

/// A file of the base: the fields of its header, and the bytes after it.
pub struct File<'a> {
    games: usize,
    /// How many names follow. Only the lists of players and tournaments have any.
    names: u16,
    year: u16,
    /// 0 or 8 for the usual board.
    board_size: u8,
    body: &'a [u8],
}

impl<'a> File<'a> {
    /// Reads the header, if `bytes` are a WTHOR file. The format has no magic number, but either
    /// the count of games or the count of names is 0, and text has no such run of zero bytes.
    pub fn recognise(bytes: &'a [u8]) -> Option<File<'a>> {
        let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>()?;
        let [century, _, _, _, g0, g1, g2, g3, n0, n1, y0, y1, board_size, ..] = *header;
        let games = u32::from_le_bytes([g0, g1, g2, g3]) as usize;
        let (names, year) = (u16::from_le_bytes([n0, n1]), u16::from_le_bytes([y0, y1]));
        let has_its_size = games.checked_mul(GAME_BYTES) == Some(body.len());
        let is_wthor = (games == 0 || names == 0) && (has_its_size || matches!(century, 19 | 20));
        is_wthor.then_some(File { games, names, year, board_size, body })
    }

    /// The whole games in order, and then one rejection if the header promised more.
    pub fn games(self) -> Result<impl Iterator<Item = Entry>, Rejection> {
        if self.names > 0 {
            return Err(Rejection::NameList);
        }
        if !matches!(self.board_size, 0 | 8) {
            return Err(Rejection::BoardSize(self.board_size.to_string()));
        }
        let (games, _) = self.body.as_chunks::<GAME_BYTES>();
        let (found, promised) = (games.len(), self.games);
        let missing = (found < promised).then_some(Err(Rejection::CutShort { found, promised }));
        Ok(games.iter().map(move |game| read(&game[MOVES_OFFSET..], self.year)).chain(missing))
    }
}

/// Reads the moves of one game. Each is a byte: ten times its row plus its column. Passes are left
/// out, and zeros follow the last move.
fn read(moves: &[u8], year: u16) -> Entry {
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    let mut replay = Replay::default();
    for code in &moves[..played] {
        let token = match (code / 10, code % 10) {
            (row @ 1..=8, column @ 1..=8) => format!("{}{row}", char::from(b'a' + column - 1)),
            _ => code.to_string(),
        };
        replay.play(None, &token);
    }
    replay.finish(Tags { date: (year != 0).then(|| year.to_string()), ..Tags::default() })
}
