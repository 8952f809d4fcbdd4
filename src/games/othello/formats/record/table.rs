//! A spreadsheet's CSV: a row of headings, and then a game to a row.

use csv::{ReaderBuilder, StringRecord};

use super::game::Record;
use super::header::{Header, Key};
use super::rejection::Rejection;
use super::replay::Entry;
use super::ruleset::Ruleset;
use super::text::split_line;
use super::transcript::{Bounds, Draft, Layout, opening_length, squares_in};
use crate::games::core::Identity;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The headings are within this many lines of the top, below any title.
const LINES_TO_THE_HEADINGS: usize = 20;
/// How much of a table is looked at to find the column with the moves.
const SAMPLE_BYTES: usize = 16 << 10;
const SAMPLE_ROWS: usize = 20;
/// Anything shorter under `Start` or `Position` is a time or a rank.
const SHORTEST_BOARD: usize = 32;

/// How a table is laid out.
pub struct Table {
    /// Where in the file the headings begin.
    start: usize,
    lines_above: usize,
    separator: u8,
    keys: Vec<Option<Key>>,
    moves: usize,
}

impl Table {
    /// The layout of `text`, if it has a heading that is known and a column of whole games.
    pub fn recognise(text: &str) -> Option<Table> {
        let top = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let lines = std::iter::successors(Some(top), |rest| Some(split_line(rest).1));
        lines
            .take(LINES_TO_THE_HEADINGS)
            .take_while(|rest| opening_length(split_line(rest).0) < 2)
            .find_map(|rest| {
                let at = |separator| Table::sample(top, top.len() - rest.len(), separator);
                SEPARATORS.into_iter().find_map(at)
            })
    }

    fn sample(top: &str, start: usize, separator: u8) -> Option<Table> {
        let (above, text) = top.split_at(start);
        let mut rows = rows(text.as_bytes(), separator);
        let keys = Vec::from_iter(rows.next()?.iter().map(Key::of));
        if keys.len() < 2 || keys.iter().all(Option::is_none) {
            return None;
        }
        let rows = Vec::from_iter(rows.take(SAMPLE_ROWS));
        let mut table =
            Table { start, lines_above: above.lines().count(), separator, keys, moves: 0 };
        let cells = |column| Vec::from_iter(rows.iter().map(|row| table.cell(row, column)));
        let squares = |column| cells(column).iter().map(|it| squares_in(it)).max().unwrap_or(0);
        // `Moves` can head a count of moves, and the moves can be under any heading.
        let is_named = |column: usize| table.keys[column] == Some(Key::Moves);
        let columns = (0..table.keys.len()).filter(|&it| is_named(it) || table.keys[it].is_none());
        let moves =
            columns.filter(|&it| squares(it) >= 2).max_by_key(|&it| (is_named(it), squares(it)))?;
        // A score sheet has one game down its rows, so few of them begin with an opening.
        let games = Vec::from_iter(cells(moves).into_iter().filter(|it| squares_in(it) > 0));
        let openings = games.iter().filter(|it| opening_length(it) > 0).count();
        let is_by_game = 2 * openings > games.len()
            || is_named(moves) && (table.has(Key::Black) || table.has(Key::Position));
        table.moves = moves;
        is_by_game.then_some(table)
    }

    fn has(&self, key: Key) -> bool {
        self.keys.contains(&Some(key))
    }

    /// The last column also takes the cells that have no heading, as in `Ann,Bo,f5,d6,c3`.
    fn cell(&self, row: &StringRecord, column: usize) -> String {
        let cells = if column + 1 == self.keys.len() { usize::MAX } else { 1 };
        Vec::from_iter(row.iter().skip(column).take(cells)).join(" ")
    }

    /// The games of `text`, in which this layout was recognised.
    pub fn games(self, text: &str) -> impl Iterator<Item = Entry> + use<> {
        let rows = rows(std::io::Cursor::new(text[self.start..].to_owned()), self.separator);
        rows.filter_map(move |row| self.read(&row))
    }

    /// `None` for a row that is no game: the headings, an empty row, or a total.
    fn read(&self, row: &StringRecord) -> Option<Entry> {
        let is_filled = |cell: &str| cell.contains(char::is_alphanumeric);
        let field = |key| row.get(self.keys.iter().position(|it| *it == Some(key))?);
        let has_players =
            [Key::Black, Key::White].map(field).iter().all(|it| it.is_some_and(is_filled));
        let moves = self.cell(row, self.moves);
        if !(has_players || is_filled(&moves))
            || row.iter().map(Key::of).eq(self.keys.iter().copied())
        {
            return None;
        }
        let start = match field(Key::Position)
            .filter(|it| it.len() >= SHORTEST_BOARD)
            .map(|board| Ruleset::Standard.position(board))
            .transpose()
        {
            Ok(start) => start,
            Err(why) => return Some(Err(Rejection::Position(why))),
        };
        let mut layout = Layout::of(moves.into(), Bounds::Marked { is_followed: false });
        let Some(game) = layout.next_game(start) else {
            return has_players.then_some(Err(Rejection::NoMoves));
        };
        if layout.next_game(start).is_some() {
            let line = self.lines_above + row.position().map_or(0, |it| it.line() as usize);
            let why = "the cell has more than one game; give each a row";
            return Some(Err(Rejection::Malformed { line, why: why.to_owned() }));
        }
        Some(self.finish(row, game))
    }

    fn finish(&self, row: &StringRecord, game: Draft) -> Entry {
        let mut header = Header::default();
        for (key, cell) in self.keys.iter().zip(row).filter(|(_, cell)| !cell.trim().is_empty()) {
            if let Some(key) = key {
                header.set(*key, cell.to_owned());
            }
        }
        let (replay, ending) = game.into_play()?;
        Ok(Record { identity: Identity::once_untagged(), ..header.finish(replay, ending)? })
    }
}

fn rows(text: impl std::io::Read, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // Rows of any length are allowed and the text is UTF-8, so nothing can fail.
    reader.from_reader(text).into_records().map_while(Result::ok)
}
