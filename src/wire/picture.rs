//! A game as a self-contained SVG picture: the players, the position, and where the game stands.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthChar;

use super::{BingoState, Game, OthelloState, Seat, State, TicTacToeState};

const WIDTH: usize = 480;
const HEIGHT: usize = 592;
/// The square in which the position is drawn.
const BOARD: usize = 408;
const BOARD_LEFT: usize = (WIDTH - BOARD) / 2;
const BOARD_TOP: usize = 104;

const PAPER: &str = "#f6f3ec";
const INK: &str = "#22262b";
const FAINT: &str = "#6b6f76";
const RULE: &str = "#d9d4c7";
const FELT: &str = "#1f7a52";
const FELT_RULE: &str = "#145a3b";
const HIGHLIGHT: &str = "#f2b134";
const SEATS: [Seat; 2] = [Seat::First, Seat::Second];

/// It has no script, no style sheet and no reference to anything outside itself.
pub(crate) fn svg(game: &Game) -> String {
    Picture(game).to_string()
}

struct Picture<'a>(&'a Game);

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Picture(game) = self;
        let [first, second] = SEATS.map(|seat| game.name(seat));
        let headline = game.headline();
        let title = escaped(&format!("{first} v {second} ({}). {headline}", game.kind));
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">
<title>{title}</title>
<rect width="{WIDTH}" height="{HEIGHT}" rx="16" fill="{PAPER}"/>"#
        )?;
        SEATS.into_iter().try_for_each(|seat| player(f, game, seat))?;
        writeln!(f, r#"<g transform="translate({BOARD_LEFT} {BOARD_TOP})">"#)?;
        match &game.state {
            State::Othello(state) => othello(f, game, state)?,
            State::TicTacToe(state) => tictactoe(f, state)?,
            State::Bingo(state) => {
                SEATS.into_iter().try_for_each(|seat| bingo_card(f, game, state, seat))?;
                bingo_calls(f, &game.moves)?;
            }
            State::Unknown => {}
        }
        writeln!(f, "</g>")?;
        let progress = match game.moves.last() {
            Some(last) => format!("Ply {}, after {last}", game.ply),
            None => "The start".to_owned(),
        };
        label(f, (WIDTH / 2, HEIGHT - 50), 14, INK, &shortened(&headline, 60))?;
        label(f, (WIDTH / 2, HEIGHT - 27), 12, FAINT, &progress)?;
        writeln!(f, "</svg>")
    }
}

/// A seat's piece, name and count, underlined while it is on turn.
fn player(f: &mut Formatter<'_>, game: &Game, seat: Seat) -> fmt::Result {
    const ROOM: usize = 196;
    let left = BOARD_LEFT + seat.pick(0, BOARD - ROOM);
    let piece = (left + 15, 42);
    let counted = |count: u32, unit| format!("{count} {unit}{}", if count == 1 { "" } else { "s" });
    let detail = match &game.state {
        State::Othello(OthelloState { discs, .. }) => {
            disc(f, piece, 14, seat)?;
            counted(seat.pick(discs.first, discs.second), "disc")
        }
        State::Bingo(BingoState { lines, .. }) => {
            circle(f, piece, 14, colour(seat))?;
            counted(seat.pick(lines.first, lines.second), "line")
        }
        _ => {
            mark(f, piece, 11, seat)?;
            seat.to_string()
        }
    };
    writeln!(f, r#"<g text-anchor="start">"#)?;
    label(f, (left + 38, 33), 15, INK, &shortened(&game.name(seat), 17))?;
    label(f, (left + 38, 53), 13, FAINT, &detail)?;
    writeln!(f, "</g>")?;
    let underline = if game.turn == Some(seat) { HIGHLIGHT } else { RULE };
    tile(f, (left, 68), (ROOM, 3), underline)
}

fn othello(f: &mut Formatter<'_>, game: &Game, state: &OthelloState) -> fmt::Result {
    const CELL: usize = BOARD / 8;
    tile(f, (0, 0), (BOARD, BOARD), FELT)?;
    grid(f, 8, FELT_RULE, 1.5)?;
    for point in [(2, 2), (2, 6), (6, 2), (6, 6)] {
        circle(f, (point.0 * CELL, point.1 * CELL), 4, FELT_RULE)?;
    }
    for (square, centre, owner) in cells(&state.board) {
        match owner {
            Some(seat) => disc(f, centre, 21, seat)?,
            None if game.legal_moves.contains(&square) => circle(f, centre, 5, "#7cc4a0")?,
            None => {}
        }
        if game.moves.last() == Some(&square) {
            circle(f, centre, 5, HIGHLIGHT)?;
        }
    }
    Ok(())
}

fn tictactoe(f: &mut Formatter<'_>, state: &TicTacToeState) -> fmt::Result {
    const LIT: usize = BOARD / 3 - 16;
    tile(f, (0, 0), (BOARD, BOARD), "#fff")?;
    grid(f, 3, RULE, 4.0)?;
    for (square, (x, y), owner) in cells(&state.board) {
        if state.winning_line.iter().flatten().any(|won| *won == square) {
            tile(f, (x - LIT / 2, y - LIT / 2), (LIT, LIT), "#fdeec9")?;
        }
        owner.map_or(Ok(()), |seat| mark(f, (x, y), 36, seat))?;
    }
    Ok(())
}

/// Each square's name, centre and owner.
fn cells(rows: &[String]) -> impl Iterator<Item = (String, (usize, usize), Option<Seat>)> {
    let middle = |index: usize| (2 * index + 1) * BOARD / (2 * rows.len());
    rows.iter().enumerate().flat_map(move |(row, cells)| {
        cells.chars().zip('a'..).enumerate().map(move |(column, (cell, letter))| {
            let owner = SEATS.into_iter().find(|seat| seat.pick('X', 'O') == cell);
            (format!("{letter}{}", row + 1), (middle(column), middle(row)), owner)
        })
    })
}

/// The lines between the squares, and the letters and numbers beside them.
fn grid(f: &mut Formatter<'_>, size: usize, colour: &str, weight: f32) -> fmt::Result {
    let cell = BOARD / size;
    let lines = (1..size).map(|line| format!("M{0} 0V{BOARD}M0 {0}H{BOARD}", line * cell));
    let lines: String = lines.collect();
    writeln!(f, r#"<path d="{lines}" stroke="{colour}" stroke-width="{weight}"/>"#)?;
    writeln!(f, r#"<g transform="translate(-14 -14)">"#)?;
    for (index, letter) in (0..size).zip('a'..) {
        let along = 14 + index * cell + cell / 2;
        label(f, (along, 0), 12, FAINT, &letter.to_string())?;
        label(f, (0, along), 12, FAINT, &(index + 1).to_string())?;
    }
    writeln!(f, "</g>")
}

/// A card that is secret is drawn face down.
fn bingo_card(f: &mut Formatter<'_>, game: &Game, state: &BingoState, seat: Seat) -> fmt::Result {
    const PITCH: usize = 40;
    const CELL: usize = 36;
    let left = seat.pick(0, BOARD - 4 * PITCH - CELL);
    let card = seat.pick(state.cards.first, state.cards.second);
    for (row, column) in (0..25).map(|index| (index / 5, index % 5)) {
        let number = card.map(|card| card[row][column].to_string());
        let (fill, ink) = match &number {
            Some(number) if game.moves.contains(number) => (colour(seat), "#fff"),
            Some(_) => ("#fff", INK),
            None => (RULE, FAINT),
        };
        let (x, y) = (left + column * PITCH, row * PITCH);
        tile(f, (x, y), (CELL, CELL), fill)?;
        label(f, (x + CELL / 2, y + CELL / 2), 16, ink, number.as_deref().unwrap_or("?"))?;
    }
    Ok(())
}

/// The numbers in the order in which they were called, and a place for each that is still to come.
fn bingo_calls(f: &mut Formatter<'_>, calls: &[String]) -> fmt::Result {
    const PITCH: usize = 46;
    label(f, (BOARD / 2, 238), 12, FAINT, "Called")?;
    for index in 0..25 {
        let centre = (20 + index % 9 * PITCH, 280 + index / 9 * PITCH);
        match calls.get(index) {
            Some(call) => {
                circle(f, centre, 19, if index + 1 == calls.len() { HIGHLIGHT } else { "#fff" })?;
                label(f, centre, 16, INK, call)?;
            }
            None => circle(f, centre, 4, RULE)?,
        }
    }
    Ok(())
}

fn colour(seat: Seat) -> &'static str {
    seat.pick("#2563a8", "#c2452d")
}

fn disc(f: &mut Formatter<'_>, (x, y): (usize, usize), radius: usize, seat: Seat) -> fmt::Result {
    let (face, rim) = seat.pick(("#1b1d20", "#000"), ("#fcfbf7", "#b9b4a6"));
    circle(f, (x, y + 2), radius, "rgba(0,0,0,.25)")?;
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{face}" stroke="{rim}"/>"#)
}

/// A cross or a nought.
fn mark(f: &mut Formatter<'_>, (x, y): (usize, usize), radius: usize, seat: Seat) -> fmt::Result {
    let (left, top, side) = (x - radius, y - radius, 2 * radius);
    match seat {
        Seat::First => {
            write!(f, r#"<path d="M{left} {top}l{side} {side}m0 -{side}l-{side} {side}""#)?
        }
        Seat::Second => write!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}""#)?,
    }
    let (ink, weight) = (colour(seat), radius / 3 + 1);
    writeln!(f, r#" fill="none" stroke="{ink}" stroke-width="{weight}" stroke-linecap="round"/>"#)
}

fn circle(f: &mut Formatter<'_>, (x, y): (usize, usize), radius: usize, fill: &str) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
}

fn tile(
    f: &mut Formatter<'_>,
    (x, y): (usize, usize),
    (width, height): (usize, usize),
    fill: &str,
) -> fmt::Result {
    writeln!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6" fill="{fill}"/>"#)
}

/// Centred on `y` with `dy`, since not every renderer knows `dominant-baseline`.
fn label(
    f: &mut Formatter<'_>,
    (x, y): (usize, usize),
    size: usize,
    ink: &str,
    text: &str,
) -> fmt::Result {
    let text = escaped(text);
    writeln!(f, r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{ink}">{text}</text>"#)
}

/// SVG does not wrap or clip text. The whole of it is in the picture's title.
fn shortened(text: &str, columns: usize) -> String {
    let mut used = 0;
    let is_beyond = |character: char| {
        used += character.width().unwrap_or(0);
        used > columns
    };
    text.find(is_beyond).map_or(text.to_owned(), |cut| format!("{}…", text[..cut].trim_end()))
}

/// Also drops the characters that XML has no way to write.
fn escaped(text: &str) -> String {
    text.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
