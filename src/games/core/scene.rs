//! A description of a position for drawing. A game builds one, and the renderers draw it without
//! knowing the game.

use super::square::{column_letter, coordinates};
use super::{PerSeat, Seat};

/// A position as it is to be drawn. The default has nothing to draw.
#[derive(Debug, Clone, Default)]
pub struct Scene {
    pub look: Look,
    pub pieces: Pieces,
    /// The boards or cards, side by side.
    pub grids: Vec<Grid>,
    /// What is counted beside each player's name.
    pub tally: Option<Tally>,
    /// A sentence that says how to win, where the board and the score would mislead.
    pub goal: Option<&'static str>,
    /// What a picture shows below the grids.
    pub tray: Option<Tray>,
}

/// The moves of the game whose position is drawn, as the API spells them.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moves<'a> {
    /// Every move so far, in order.
    pub played: &'a [String],
    /// What the side on turn can play.
    pub legal: &'a [String],
}

/// What the grids are made of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    /// A green board, on which the legal moves are always shown.
    Felt,
    /// Lines on white, for a game whose legal moves are plain to see. They are shown only in a
    /// coloured terminal, where the player is about to type one.
    #[default]
    Paper,
    /// Separate tiles, as on a card of numbers.
    Tiles,
}

/// What stands for a seat, on a grid and beside the player's name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Pieces {
    /// Black and white discs.
    Discs,
    /// Blue and red discs.
    Counters,
    /// A blue `X` and a red `O`.
    #[default]
    Letters,
    /// The colours blue and red alone, for a game that has labels and no pieces.
    Colours,
}

/// A count for each seat, such as its discs.
#[derive(Debug, Clone, Copy)]
pub struct Tally {
    /// What is counted, in the singular. The plural adds an `s`.
    pub unit: &'static str,
    pub counts: PerSeat<u32>,
}

/// Items in the order in which they came, such as the numbers that were called.
#[derive(Debug, Clone)]
pub struct Tray {
    pub caption: &'static str,
    pub items: Vec<String>,
    /// How many items there can be. The places that are still empty are drawn too.
    pub places: usize,
}

/// A rectangle of cells, of any width and height.
#[derive(Debug, Clone, Default)]
pub struct Grid {
    /// A heading for plain text, where no colour tells whose grid it is.
    pub caption: Option<String>,
    /// The labels above the columns, if there are any.
    pub column_labels: Vec<String>,
    /// The labels beside the rows, if there are any.
    pub row_labels: Vec<String>,
    /// The cells, from the top row down.
    pub rows: Vec<Vec<Cell>>,
}

/// One place of a grid.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cell {
    pub content: Content,
    pub mark: Option<Mark>,
}

/// What a cell holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Empty,
    Piece(Seat),
    /// One or two characters, such as a number, and the seat that has crossed them off.
    Label {
        text: String,
        owner: Option<Seat>,
    },
    /// A label that the viewer may not see.
    Hidden,
}

/// Why a cell stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The side on turn can play here.
    Legal,
    /// The latest move was played here.
    Last,
    /// The cell is part of the line that won.
    Winning,
}

impl Grid {
    /// A board with lettered columns and numbered rows, from rows of `X`, `O` and `-`.
    pub fn board(rows: &[String]) -> Grid {
        let cell = |letter| Cell {
            content: Seat::from_letter(letter).map_or(Content::Empty, Content::Piece),
            mark: None,
        };
        let rows = rows.iter().map(|row| row.chars().map(cell).collect()).collect();
        let grid = Grid { rows, ..Grid::default() };
        Grid {
            column_labels: (0..grid.width()).map(|column| column_letter(column).into()).collect(),
            row_labels: (1..=grid.height()).map(|row| row.to_string()).collect(),
            ..grid
        }
    }

    /// The number of cells in the longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Puts `mark` on the squares with these `names`, such as `j10`, in place of any earlier mark.
    /// A name that is no square of the grid, such as `pass`, is ignored.
    pub fn mark<'a>(&mut self, mark: Mark, names: impl IntoIterator<Item = &'a String>) {
        for (column, row) in names.into_iter().filter_map(|name| coordinates(name)) {
            let row = self.rows.get_mut(usize::from(row));
            if let Some(cell) = row.and_then(|row| row.get_mut(usize::from(column))) {
                cell.mark = Some(mark);
            }
        }
    }
}
