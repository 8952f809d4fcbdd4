//! The `FEN` tag, which has a starting position.

use super::super::game::{Record, by_side};
use super::super::position::Position;
use super::super::ruleset::Ruleset;
use crate::games::core::{InvalidPosition, plain_position};

/// Parses a FEN. As in chess, the last row comes first, `p` is Black, `P` is White, and a number
/// is a run of empty squares.
pub fn read_fen(fen: &str, ruleset: Ruleset) -> Result<Position, InvalidPosition> {
    // Some programs put a plain board in the tag.
    if let Some(position) =
        plain_position(fen).and_then(|it| ruleset.position(&it).ok()).filter(|_| !fen.contains('/'))
    {
        return Ok(position);
    }
    let mut fields = fen.split_whitespace();
    let cells = |cell: char| match cell {
        'p' => "X".to_owned(),
        'P' => "O".to_owned(),
        // After the 1 of `10`, nine squares are left.
        '0' => "-".repeat(9),
        _ => cell.to_digit(10).map_or(cell.to_string(), |run| "-".repeat(run as usize)),
    };
    let rows = fields.next().unwrap_or_default().rsplit('/');
    // Twice a board is enough to refuse one that is too long, without expanding all of it.
    let most = 2 * usize::from(ruleset.squares());
    let board: String = rows.flat_map(str::chars).take(most).map(cells).collect();
    match fields.next() {
        Some("b" | "B" | "X") => ruleset.position(&format!("{board} X")),
        Some("w" | "W" | "O") => ruleset.position(&format!("{board} O")),
        _ => Err(InvalidPosition::NoSide),
    }
}

pub fn write_fen(record: &Record) -> String {
    let rows: Vec<String> = record.start.rows().into_iter().rev().collect();
    let board = rows.join("/").replace('X', "p").replace('O', "P");
    let runs = (1..=rows.len()).rev();
    let board = runs.fold(board, |it, run| it.replace(&"-".repeat(run), &run.to_string()));
    format!("{board} {} - - 0 1", by_side(record.diagram().1, 'b', 'w'))
}
