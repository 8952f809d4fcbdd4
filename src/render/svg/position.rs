//! The square in the middle of a picture, in which a scene's grids and tray are drawn.
//!
//! Cells are square and as large as fits. What is drawn in a cell is sized as a fraction of it.

use super::canvas::{Canvas, FAINT_INK, HIGHLIGHT, INK, Point, RULE, SEAT_COLOURS, WHITE};
use crate::games::scene::{Cell, Content, Grid, Look, Mark, Pieces, Scene, Tray};

pub const LEFT: usize = 36;
const TOP: usize = 104;
pub const SIZE: usize = 408;
/// The height that is left for the grids when a tray is below them.
const ABOVE_TRAY: usize = 196;

/// The distance from a grid's edge to the middle of its labels.
const LABEL_OFFSET: usize = 14;

const FELT: &str = "#1f7a52";
const FELT_RULE: &str = "#145a3b";
const LEGAL_ON_FELT: &str = "#7cc4a0";
const WINNING: &str = "#fdeec9";

/// Draws the grids of `scene` side by side, each centred in an equal share of the width.
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    // Tiles stand apart from each other, while boards need room between them for their labels.
    let (between_cells, between_grids) = if scene.look == Look::Tiles { (4, 16) } else { (0, 36) };
    let share = (SIZE + between_grids) / scene.grids.len().max(1);
    let width = share.saturating_sub(between_grids) + between_cells;
    let height = between_cells + if scene.tray.is_some() { ABOVE_TRAY } else { SIZE };
    for (index, grid) in scene.grids.iter().enumerate() {
        let pitch = (width / grid.width().max(1)).min(height / grid.height().max(1));
        let left = LEFT + index * share + (width - pitch * grid.width()) / 2;
        let top = TOP + (height - pitch * grid.height()) / 2;
        let layout = Layout { left, top, pitch, side: pitch.saturating_sub(between_cells) };
        draw_grid(canvas, scene, grid, layout);
    }
    if let Some(tray) = &scene.tray {
        draw_tray(canvas, tray);
    }
}

/// Where the cells of a grid are.
#[derive(Clone, Copy)]
struct Layout {
    left: usize,
    top: usize,
    /// The distance from one cell to the next.
    pitch: usize,
    /// The width and height of a cell.
    side: usize,
}

impl Layout {
    /// The top left corner of a cell.
    fn corner(self, column: usize, row: usize) -> Point {
        (self.left + column * self.pitch, self.top + row * self.pitch)
    }

    fn centre(self, column: usize, row: usize) -> Point {
        let (x, y) = self.corner(column, row);
        (x + self.side / 2, y + self.side / 2)
    }
}

fn draw_grid(canvas: &mut Canvas, scene: &Scene, grid: &Grid, layout: Layout) {
    match scene.look {
        Look::Felt => {
            draw_board(canvas, grid, layout, FELT, FELT_RULE);
            draw_guide_points(canvas, grid, layout);
        }
        Look::Paper => draw_board(canvas, grid, layout, WHITE, RULE),
        Look::Tiles => {}
    }
    for (column, label) in grid.column_labels.iter().enumerate() {
        canvas.label((layout.centre(column, 0).0, layout.top - LABEL_OFFSET), 12, FAINT_INK, label);
    }
    for (row, label) in grid.row_labels.iter().enumerate() {
        canvas.label((layout.left - LABEL_OFFSET, layout.centre(0, row).1), 12, FAINT_INK, label);
    }
    for (row, cells) in grid.rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            draw_cell(canvas, scene, cell, layout.centre(column, row), layout.side);
        }
    }
}

/// Draws a board's surface, and the lines between its cells.
fn draw_board(canvas: &mut Canvas, grid: &Grid, layout: Layout, fill: &str, rule: &str) {
    let (left, top) = layout.corner(0, 0);
    let (right, bottom) = layout.corner(grid.width(), grid.height());
    canvas.tile((left, top), (right - left, bottom - top), fill);
    let down =
        (1..grid.width()).map(|line| format!("M{} {top}V{bottom}", layout.corner(line, 0).0));
    let across =
        (1..grid.height()).map(|line| format!("M{left} {}H{right}", layout.corner(0, line).1));
    let lines = String::from_iter(down.chain(across));
    let weight = layout.pitch as f32 / 34.0;
    canvas.markup(&format!(r#"<path d="{lines}" stroke="{rule}" stroke-width="{weight:.1}"/>"#));
}

/// Draws the four dots two cells in from the corners, on a board that is large enough for them.
fn draw_guide_points(canvas: &mut Canvas, grid: &Grid, layout: Layout) {
    if grid.width().min(grid.height()) < 6 {
        return;
    }
    for column in [2, grid.width() - 2] {
        for row in [2, grid.height() - 2] {
            canvas.circle(layout.corner(column, row), layout.pitch / 12, FELT_RULE);
        }
    }
}

fn draw_cell(canvas: &mut Canvas, scene: &Scene, cell: &Cell, centre: Point, side: usize) {
    if cell.mark == Some(Mark::Winning) {
        canvas.square(centre, side * 15 / 17, WINNING);
    }
    let mut label = |text: &str, ink: &str, fill: &str| {
        canvas.square(centre, side, fill);
        canvas.label(centre, side * 4 / 9, ink, text);
    };
    match &cell.content {
        Content::Label { text, owner: Some(seat) } => label(text, WHITE, SEAT_COLOURS[*seat]),
        Content::Label { text, owner: None } => label(text, INK, WHITE),
        Content::Hidden => label("?", FAINT_INK, RULE),
        Content::Piece(seat) => {
            let radius =
                if scene.pieces == Pieces::Letters { side * 4 / 15 } else { side * 5 / 12 };
            canvas.piece(centre, radius, scene.pieces, *seat);
            if cell.mark == Some(Mark::Last) {
                canvas.circle(centre, side / 10, HIGHLIGHT);
            }
        }
        Content::Empty if cell.mark == Some(Mark::Legal) && scene.look == Look::Felt => {
            canvas.circle(centre, side / 10, LEGAL_ON_FELT);
        }
        Content::Empty => {}
    }
}

/// Draws the items of `tray` in rows, with the latest lit and a dot for each empty place.
fn draw_tray(canvas: &mut Canvas, tray: &Tray) {
    const ASPECT_RATIO: usize = 3;
    const BETWEEN_ITEMS: usize = 6;
    // With more than 27 places, the items shrink until they all fit.
    let mut columns = 9;
    while tray.places.div_ceil(columns) * ASPECT_RATIO > columns {
        columns += 1;
    }
    let pitch = (SIZE + BETWEEN_ITEMS) / columns;
    let side = pitch.saturating_sub(BETWEEN_ITEMS);
    let layout = Layout { left: LEFT, top: TOP + ABOVE_TRAY + 64, pitch, side };
    canvas.label((LEFT + SIZE / 2, layout.top - 22), 12, FAINT_INK, tray.caption);
    for index in 0..tray.places {
        let centre = layout.centre(index % columns, index / columns);
        match tray.items.get(index) {
            Some(item) => {
                let is_latest = index + 1 == tray.items.len();
                canvas.circle(centre, pitch * 5 / 12, if is_latest { HIGHLIGHT } else { WHITE });
                canvas.label(centre, side * 2 / 5, INK, item);
            }
            None => canvas.circle(centre, 4, RULE),
        }
    }
}
