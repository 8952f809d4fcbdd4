//! A game in the colours of a terminal.

use console::Style;

use super::players::Player;
use super::table::{Align, pad};
use super::text::state_of_play;
use crate::games::scene::{Cell, Content, Grid, Look, Mark, Pieces, Scene};
use crate::games::{PerSeat, Seat};
use crate::wire::Game;

// From the 256-colour palette, which terminal themes leave alone.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GREY: u8 = 244;
const PAPER: u8 = 254;
const SHADED_PAPER: u8 = 252;
const FELT: u8 = 28;
const SHADED_FELT: u8 = 29;
const YELLOW: u8 = 226;
const AMBER: u8 = 178;
const DISC_COLOURS: PerSeat<u8> = PerSeat { first: BLACK, second: WHITE };
const SEAT_COLOURS: PerSeat<u8> = PerSeat { first: 25, second: 160 };

const RECENT_MOVES: usize = 6;

/// A run of text in one style. The text can come from a server, so whoever prints it must first
/// take out what a terminal would act on.
#[derive(Debug)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

impl Span {
    fn plain(text: impl Into<String>) -> Span {
        Span { text: text.into(), style: Style::new() }
    }

    fn painted(text: impl Into<String>, ink: u8, ground: u8) -> Span {
        Span { text: text.into(), style: Style::new().color256(ink).on_color256(ground).bold() }
    }
}

/// `game` in colour, or `None` if its kind is unknown and there is no position to draw.
pub fn coloured(game: &Game, shows_legal_moves: bool) -> Option<Vec<Span>> {
    let scene = game.scene();
    if scene.grids.is_empty() {
        return None;
    }
    let mut spans = vec![Span { text: game.title(), style: Style::new().dim() }];
    spans.push(Span::plain("\n\n"));
    spans.extend(grids(&scene, shows_legal_moves));
    spans.push(Span::plain("\n"));
    for player in Player::both(game) {
        let emblem = piece(scene.pieces, player.seat, ground(scene.look, false));
        spans.extend([
            Span::plain(" "),
            emblem,
            Span::plain(format!(" {}\n", player.line(&scene))),
        ]);
    }
    if let recent @ [_, ..] = &game.moves[game.moves.len().saturating_sub(RECENT_MOVES)..] {
        spans.push(Span::plain(format!("Last moves: {}\n", recent.join(" "))));
    }
    spans.push(Span::plain(state_of_play(game, shows_legal_moves)));
    Some(spans)
}

/// The grids of `scene` side by side, under a line with their column labels if they have any.
pub(super) fn grids(scene: &Scene, shows_legal_moves: bool) -> Vec<Span> {
    let width = if scene.look == Look::Tiles { 4 } else { 3 };
    let gutter = |grid: &Grid, label: Option<&String>| match grid.row_labels[..] {
        [] => " ".to_owned(),
        _ => format!("{:>2} ", label.map_or("", String::as_str)),
    };
    let mut spans = Vec::new();
    if scene.grids.iter().any(|grid| !grid.column_labels.is_empty()) {
        let heading = |grid: &Grid| {
            let labels = grid.column_labels.iter().map(|label| format!("{label:^width$}"));
            gutter(grid, None) + &pad(&String::from_iter(labels), grid.width() * width, Align::Left)
        };
        let headings = Vec::from_iter(scene.grids.iter().map(heading)).join("  ");
        spans.push(Span::plain(format!("{}\n", headings.trim_end())));
    }
    for row in 0..scene.grids.iter().map(Grid::height).max().unwrap_or(0) {
        for (index, grid) in scene.grids.iter().enumerate() {
            let gap = if index == 0 { "" } else { "  " };
            spans.push(Span::plain(format!("{gap}{}", gutter(grid, grid.row_labels.get(row)))));
            for (column, it) in grid.rows.get(row).into_iter().flatten().enumerate() {
                let is_shaded = (row + column) % 2 == 1;
                let Span { text, style } = cell(it, scene, is_shaded, shows_legal_moves);
                spans.push(Span { text: format!("{text:>width$}"), style });
            }
        }
        spans.push(Span::plain("\n"));
    }
    spans
}

fn cell(cell: &Cell, scene: &Scene, is_shaded: bool, shows_legal_moves: bool) -> Span {
    let highlight = match cell.mark {
        Some(Mark::Last) => Some(AMBER),
        Some(Mark::Winning) => Some(YELLOW),
        Some(Mark::Legal) | None => None,
    };
    let ground = highlight.unwrap_or(ground(scene.look, is_shaded));
    match &cell.content {
        Content::Empty => {
            let is_offered = shows_legal_moves && cell.mark == Some(Mark::Legal);
            let ink = if scene.look == Look::Felt { YELLOW } else { GREY };
            Span::painted(if is_offered { " * " } else { "   " }, ink, ground)
        }
        Content::Piece(seat) => piece(scene.pieces, *seat, ground),
        Content::Label { text, owner: Some(seat) } if highlight.is_none() => {
            Span::painted(format!("{text} "), WHITE, SEAT_COLOURS[*seat])
        }
        Content::Label { text, .. } => Span::painted(format!("{text} "), BLACK, ground),
        Content::Hidden => Span::painted("? ", GREY, SHADED_PAPER),
    }
}

/// The background of a cell. Boards are chequered, since a terminal has no lines between cells.
fn ground(look: Look, is_shaded: bool) -> u8 {
    match (look, is_shaded) {
        (Look::Felt, false) => FELT,
        (Look::Felt, true) => SHADED_FELT,
        (Look::Paper, true) => SHADED_PAPER,
        (Look::Paper, false) | (Look::Tiles, _) => PAPER,
    }
}

fn piece(pieces: Pieces, seat: Seat, ground: u8) -> Span {
    match pieces {
        Pieces::Discs => Span::painted(" ● ", DISC_COLOURS[seat], ground),
        Pieces::Counters => Span::painted(" ● ", SEAT_COLOURS[seat], ground),
        Pieces::Letters => {
            Span::painted(format!(" {} ", seat.letter()), SEAT_COLOURS[seat], ground)
        }
        Pieces::Colours => Span::painted("   ", WHITE, SEAT_COLOURS[seat]),
    }
}
