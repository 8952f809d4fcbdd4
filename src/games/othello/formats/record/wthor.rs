//! The `.wtb` files of the French Othello Federation's WTHOR base.
//!
//! Players and tournaments are numbers into other files, so a game's only tag is its year.

use super::replay::Replay;
use super::{Entries, Entry, Rejection, Tags, rejected};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
/// The tournament, the two players and two scores come first.
const MOVES_OFFSET: usize = 8;

struct Header {
    century: u8,
    games: usize,
    names: u16,
    year: u16,
    board_size: u8,
}

fn split_header(bytes: &[u8]) -> Option<(Header, &[u8])> {
    let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>()?;
    let [century, _, _, _, g0, g1, g2, g3, n0, n1, y0, y1, board_size, ..] = *header;
    let games = u32::from_le_bytes([g0, g1, g2, g3]) as usize;
    let (names, year) = (u16::from_le_bytes([n0, n1]), u16::from_le_bytes([y0, y1]));
    Some((Header { century, games, names, year, board_size }, body))
}

/// There is no magic number, but one of the two counts is always 0, which no text has.
pub fn is_wthor(bytes: &[u8]) -> bool {
    split_header(bytes).is_some_and(|(header, body)| {
        let has_its_size = header.games.checked_mul(GAME_BYTES) == Some(body.len());
        (header.games == 0 || header.names == 0)
            && (has_its_size || matches!(header.century, 19 | 20))
    })
}

pub fn games(bytes: &[u8]) -> Entries<'_> {
    let (header, body) = match split_header(bytes) {
        None => return rejected(Rejection::NotText),
        Some((Header { names: 1.., .. }, _)) => return rejected(Rejection::NameList),
        Some((Header { board_size: size @ (1..=7 | 9..), .. }, _)) => {
            return rejected(Rejection::BoardSize(size.to_string()));
        }
        Some(split) => split,
    };
    let (games, _) = body.as_chunks::<GAME_BYTES>();
    let (found, promised) = (games.len(), header.games);
    let missing = (found < promised).then_some(Err(Rejection::CutShort { found, promised }));
    Box::new(games.iter().map(move |game| read(&game[MOVES_OFFSET..], header.year)).chain(missing))
}

/// A move is ten times its row plus its column. Zeros fill the rest, and passes are left out.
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
