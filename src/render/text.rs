//! A game as plain text, which is what `?format=text` answers.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthStr;

use super::players::Player;
use super::table::{Align, pad};
use crate::games::scene::{Cell, Content, Grid, Look, Mark, Pieces, Scene};
use crate::wire::Game;

/// The columns that row labels take.
const GUTTER: usize = 2;
const BETWEEN_GRIDS: &str = "    ";

impl Display for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scene = self.scene();
        writeln!(f, "{}\n", self.title())?;
        if !scene.grids.is_empty() {
            writeln!(f, "{}", grids(&scene))?;
        }
        for player in Player::both(self) {
            if scene.pieces != Pieces::Colours {
                write!(f, "{} ", player.seat.letter())?;
            }
            writeln!(f, "{:6} {}", player.seat, player.line(&scene))?;
        }
        if let Some(file) = &self.imported {
            writeln!(f, "Imported by {}.", file.by)?;
        }
        if let Some(last) = self.moves.last() {
            writeln!(f, "Last move: {last}")?;
        }
        f.write_str(&state_of_play(self, !self.legal_moves.is_empty()))
    }
}

/// The lines with which a drawing ends: any offer of a draw, the headline, and the legal moves.
pub(super) fn state_of_play(game: &Game, lists_legal_moves: bool) -> String {
    let lines = [
        game.draw_offer.map(|seat| format!("{} offers a draw.", game.name(seat))),
        Some(game.headline()),
        lists_legal_moves.then(|| format!("Legal moves: {}", game.legal_moves.join(" "))),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

/// The grids of `scene`, side by side.
pub(super) fn grids(scene: &Scene) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut left = 0;
    for grid in &scene.grids {
        let block = grid_lines(grid, scene.look);
        lines.resize(lines.len().max(block.len()), String::new());
        for (line, part) in lines.iter_mut().zip(&block) {
            *line = pad(line, left, Align::Left) + part;
        }
        left += block.iter().map(|part| part.width()).max().unwrap_or(0) + BETWEEN_GRIDS.len();
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn grid_lines(grid: &Grid, look: Look) -> Vec<String> {
    let cells = |row: &Vec<Cell>| Vec::from_iter(row.iter().map(|it| cell(it, look)));
    let rows = Vec::from_iter(grid.rows.iter().map(cells));
    let headings = Vec::from_iter(grid.column_labels.iter().map(|label| format!(" {label}")));
    let width = rows.iter().flatten().chain(&headings).map(|it| it.width()).max().unwrap_or(0);
    let gutter = if grid.row_labels.is_empty() { 0 } else { GUTTER };
    let line = |label: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| pad(cell, width, Align::Right)).collect();
        pad(label, gutter, Align::Right) + &cells
    };

    let mut lines = Vec::from_iter(grid.caption.iter().map(|caption| format!(" {caption}")));
    if !headings.is_empty() {
        lines.push(line("", &headings));
    }
    for (index, row) in rows.iter().enumerate() {
        lines.push(line(grid.row_labels.get(index).map_or("", String::as_str), row));
    }
    lines
}

fn cell(cell: &Cell, look: Look) -> String {
    match &cell.content {
        Content::Empty if cell.mark == Some(Mark::Legal) && look == Look::Felt => " *".to_owned(),
        Content::Empty => " -".to_owned(),
        Content::Piece(seat) => format!(" {}", seat.letter()),
        Content::Label { text, owner: Some(_) } => format!("[{text:>2}]"),
        Content::Label { text, owner: None } => format!(" {text:>2} "),
        Content::Hidden => "  ? ".to_owned(),
    }
}
