//! The `FEN` tag, which has a starting position.

use super::super::game::{Record, by_side};
use crate::games::core::{InvalidPosition, plain_position};
use crate::games::othello::Othello;

/// Parses a FEN. As in chess, row 8 comes first, `p` is Black, `P` is White, and a digit is a run
/// of empty squares.
pub fn read_fen(fen: &str) -> Result<Othello, InvalidPosition> {
    // Some programs put a plain board in the tag.
    if let Some(position) =
        plain_position(fen).and_then(|it| it.parse().ok()).filter(|_| !fen.contains('/'))
    {
        return Ok(position);
    }
    let mut fields = fen.split_whitespace();
    let cells = |cell: char| match cell {
        'p' => "X".to_owned(),
        'P' => "O".to_owned(),
        _ => cell.to_digit(9).map_or(cell.to_string(), |run| "-".repeat(run as usize)),
    };
    let rows = fields.next().unwrap_or_default().rsplit('/');
    // Twice a board is enough to refuse one that is too long, without expanding all of it.
    let board: String = rows.flat_map(str::chars).take(2 * 64).map(cells).collect();
    match fields.next() {
        Some("b" | "B" | "X") => format!("{board} X").parse(),
        Some("w" | "W" | "O") => format!("{board} O").parse(),
        _ => Err(InvalidPosition::NoSide),
    }
}

pub fn write_fen(record: &Record) -> String {
    let rows: Vec<String> = record.start.rows().into_iter().rev().collect();
    let board = rows.join("/").replace('X', "p").replace('O', "P");
    let board = (1..=8).rev().fold(board, |it, run| it.replace(&"-".repeat(run), &run.to_string()));
    format!("{board} {} - - 0 1", by_side(record.diagram().1, 'b', 'w'))
}
