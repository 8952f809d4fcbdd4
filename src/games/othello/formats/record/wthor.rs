//! The files of the French Othello Federation's WTHOR base.
//!
//! A `.wtb` file has games, in which the players and the tournament are numbers into the lists
//! `WTHOR.JOU` and `WTHOR.TRN`. Each file's header gives its length, so they can be joined.

use encoding_rs::Encoding;

use super::ending::Ending;
use super::game::Record;
use super::rejection::Rejection;
use super::replay::{Entry, Replay};
use crate::games::core::{Identity, Tags};
use crate::games::othello::formats::encoding::decode;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

/// What a file of the base holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Games,
    Players,
    Tournaments,
}

/// One file: the fields of its header, and the bytes after it.
#[derive(Clone, Copy)]
struct File<'a> {
    contents: Contents,
    /// How many games the header promises.
    games: usize,
    year: u16,
    /// 0 or 8 for the usual board.
    board_size: u8,
    body: &'a [u8],
}

/// What the first file in `bytes` holds, if it is one of the base.
pub fn contents(bytes: &[u8]) -> Option<Contents> {
    File::split(bytes).map(|(file, _)| file.contents)
}

/// The counts of games and of names, if `bytes` begin with a header. The format has no magic
/// number, but one of the counts is 0, and text has no such run of zero bytes.
fn counts(bytes: &[u8]) -> Option<(usize, usize)> {
    let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>()?;
    let [century, _, _, _, g0, g1, g2, g3, n0, n1, ..] = *header;
    let games = u32::from_le_bytes([g0, g1, g2, g3]) as usize;
    let names = usize::from(u16::from_le_bytes([n0, n1]));
    let has_its_size = games.checked_mul(GAME_BYTES) == Some(body.len());
    ((games == 0 || names == 0) && (has_its_size || matches!(century, 19 | 20)))
        .then_some((games, names))
}

impl<'a> File<'a> {
    /// The first file in `bytes`, and the bytes after it. A file that does not end where its header
    /// says takes all the rest.
    fn split(bytes: &'a [u8]) -> Option<(File<'a>, &'a [u8])> {
        let (games, names) = counts(bytes)?;
        let (header, rest) = bytes.split_at(HEADER_BYTES);
        let ends_at = |length| {
            rest.get(length..).is_some_and(|it: &[u8]| it.is_empty() || counts(it).is_some())
        };
        // Only the width of its names tells one list from the other.
        let (contents, length) = match names {
            0 => (Contents::Games, games.saturating_mul(GAME_BYTES)),
            _ if ends_at(names * PLAYER_BYTES) => (Contents::Players, names * PLAYER_BYTES),
            _ => (Contents::Tournaments, names * TOURNAMENT_BYTES),
        };
        let (body, rest) = rest.split_at(if ends_at(length) { length } else { rest.len() });
        let year = u16::from_le_bytes([header[10], header[11]]);
        Some((File { contents, games, year, board_size: header[12], body }, rest))
    }

    fn all(mut bytes: &'a [u8]) -> impl Iterator<Item = File<'a>> {
        std::iter::from_fn(move || {
            let file;
            (file, bytes) = File::split(bytes)?;
            Some(file)
        })
    }
}

/// The names of a list, by number. Without the list there are none.
#[derive(Default)]
struct Names(Vec<String>);

impl Names {
    fn read(
        bytes: &[u8],
        contents: Contents,
        encoding: Option<&'static Encoding>,
    ) -> Result<Names, Rejection> {
        let Some(file) = File::all(bytes).find(|file| file.contents == contents) else {
            return Ok(Names::default());
        };
        let width = if contents == Contents::Players { PLAYER_BYTES } else { TOURNAMENT_BYTES };
        let count = file.body.len() / width;
        if file.body.len() % width != 0 || count > usize::from(u16::MAX) {
            return Err(Rejection::DamagedList);
        }
        let names = file.body.chunks(width).map(|name| name.split(|&byte| byte < b' ').next());
        let lines = Vec::from_iter(names.flatten()).join(&b'\n');
        Ok(Names(decode(&lines, encoding)?.split('\n').map(str::to_owned).collect()))
    }

    /// The base has `???` for a player who is not known.
    fn get(&self, number: u16) -> Option<String> {
        self.0.get(usize::from(number)).filter(|name| *name != "???").cloned()
    }
}

/// The whole games of each `.wtb` file in `bytes`, and one rejection for a file that is cut short.
/// The `encoding` is that of the names.
pub fn games<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> Result<impl Iterator<Item = Entry> + use<'a>, Rejection> {
    let players = Names::read(bytes, Contents::Players, encoding)?;
    let tournaments = Names::read(bytes, Contents::Tournaments, encoding)?;
    let files = || File::all(bytes).filter(|file| file.contents == Contents::Games);
    if files().next().is_none() {
        return Err(Rejection::NameList);
    }
    if let Some(file) = files().find(|file| !matches!(file.board_size, 0 | 8)) {
        return Err(Rejection::BoardSizeInFormat(file.board_size.to_string()));
    }
    let games = files().flat_map(|file| {
        let (games, _) = file.body.as_chunks::<GAME_BYTES>();
        let (found, promised) = (games.len(), file.games);
        let missing = (found < promised).then_some(Err(Rejection::CutShort { found, promised }));
        games.iter().map(move |game| Ok((game, file.year))).chain(missing)
    });
    Ok(games
        .map(move |game| game.and_then(|(game, year)| read(game, year, &players, &tournaments))))
}

/// Reads one game. A move is a byte: ten times its row plus its column. Passes are left out, and
/// zeros follow the last move.
fn read(game: &[u8; GAME_BYTES], year: u16, players: &Names, tournaments: &Names) -> Entry {
    let [t0, t1, b0, b1, w0, w1, black_discs, _best_possible, ref moves @ ..] = *game;
    let [tournament, black, white] = [[t0, t1], [b0, b1], [w0, w1]].map(u16::from_le_bytes);
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    let replay =
        Replay::default().after(moves[..played].iter().map(|code| match (code / 10, code % 10) {
            (row @ 1..=8, column @ 1..=8) => format!("{}{row}", char::from(b'a' + column - 1)),
            _ => code.to_string(),
        }));
    let unnamed = Tags { date: (year != 0).then(|| year.to_string()), ..Tags::default() };
    let (first, second) = (players.get(black), players.get(white));
    let tags = Tags { first, second, event: tournaments.get(tournament), ..unnamed.clone() };
    let ending = (black_discs <= 64)
        .then(|| Ending::of_score(black_discs.into(), 64.0 - f64::from(black_discs)));
    let identity = Identity {
        in_base: Some(format!("wthor {year} {tournament} {black} {white}")),
        former_tags: Some(unnamed),
    };
    Ok(Record { identity, ..replay.finish(tags.plain(), ending.unwrap_or_default())? })
}
