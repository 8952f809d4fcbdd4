//! A game in colour. Without colour it is drawn as `?format=text` draws it.

use console::Style;

use crate::cli::remote::{inert, is_my_turn};
use crate::wire::{BingoState, Game, Seat, State};

// From the 256-colour palette, which themes leave alone.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GREY: u8 = 244;
const PAPER: u8 = 254;
const SHADED_PAPER: u8 = 252;
const FELT: u8 = 28;
const SHADED_FELT: u8 = 29;
const YELLOW: u8 = 226;
const AMBER: u8 = 178;
const BLUE: u8 = 25;
const RED: u8 = 160;

pub fn draw(game: &Game) -> String {
    let position = match &game.state {
        _ if !console::colors_enabled() => return inert(&game.to_string()),
        State::Othello(state) => grid(&state.board, |square| othello_cell(game, square)),
        State::TicTacToe(state) => {
            let line = state.winning_line.as_deref().unwrap_or_default();
            grid(&state.board, |square| tictactoe_cell(game, line, square))
        }
        State::Bingo(state) => cards(game, state),
        _ => return inert(&game.to_string()),
    };
    let title = inert(&format!("{} {}, ply {}", game.kind, game.id, game.ply));
    let players = [Seat::First, Seat::Second].map(|seat| player(game, seat)).concat();
    format!("{}\n\n{position}\n{players}{}", Style::new().dim().apply_to(title), status(game))
}

fn paint(text: &str, ink: u8, ground: u8) -> String {
    Style::new().color256(ink).on_color256(ground).bold().apply_to(text).to_string()
}

fn of_seat<T>(seat: Seat, first: T, second: T) -> T {
    if seat == Seat::First { first } else { second }
}

struct Square {
    name: String,
    owner: Option<Seat>,
    is_shaded: bool,
}

fn grid(rows: &[String], cell: impl Fn(&Square) -> String) -> String {
    let letters: String = ('a'..='z').take(rows.len()).map(|it| format!("  {it}")).collect();
    let mut drawing = format!("  {letters}\n");
    for (number, row) in (1_usize..).zip(rows) {
        let cells = ('a'..='z').zip(row.chars()).map(|(letter, mark)| {
            let owner =
                [Seat::First, Seat::Second].into_iter().find(|&it| of_seat(it, 'X', 'O') == mark);
            let is_shaded = (letter as usize + number) % 2 == 1;
            cell(&Square { name: format!("{letter}{number}"), owner, is_shaded })
        });
        drawing += &format!(" {number} {}\n", cells.collect::<String>());
    }
    drawing
}

fn othello_cell(game: &Game, square: &Square) -> String {
    let last_disc = game.moves.iter().rfind(|&played| played != "pass");
    let ground = match square.is_shaded {
        _ if last_disc == Some(&square.name) => AMBER,
        true => SHADED_FELT,
        false => FELT,
    };
    match square.owner {
        Some(seat) => piece(game, seat, ground),
        None => paint(if is_offered(game, square) { " * " } else { "   " }, YELLOW, ground),
    }
}

fn tictactoe_cell(game: &Game, winning_line: &[String], square: &Square) -> String {
    let ground = match square.is_shaded {
        _ if winning_line.contains(&square.name) => YELLOW,
        true => SHADED_PAPER,
        false => PAPER,
    };
    match square.owner {
        Some(seat) => piece(game, seat, ground),
        None => paint(if is_offered(game, square) { " * " } else { "   " }, GREY, ground),
    }
}

fn is_offered(game: &Game, square: &Square) -> bool {
    is_my_turn(game) && game.legal_moves.contains(&square.name)
}

fn piece(game: &Game, seat: Seat, ground: u8) -> String {
    match game.state {
        State::Othello(_) => paint(" ● ", of_seat(seat, BLACK, WHITE), ground),
        State::TicTacToe(_) => paint(of_seat(seat, " X ", " O "), of_seat(seat, BLUE, RED), ground),
        _ => paint("   ", WHITE, of_seat(seat, BLUE, RED)),
    }
}

/// Side by side. What is not marked on a card can be called.
fn cards(game: &Game, state: &BingoState) -> String {
    let row_of = |seat: Seat, row: usize| {
        let Some(card) = of_seat(seat, state.cards.first, state.cards.second) else {
            return paint(&"  ? ".repeat(5), GREY, SHADED_PAPER);
        };
        let cell = |number: u8| {
            let (call, text) = (number.to_string(), format!(" {number:2} "));
            match game.moves.contains(&call) {
                true if game.moves.last() == Some(&call) => paint(&text, BLACK, AMBER),
                true => paint(&text, WHITE, of_seat(seat, BLUE, RED)),
                false => paint(&text, BLACK, PAPER),
            }
        };
        card[row].map(cell).concat()
    };
    (0..5)
        .map(|row| format!(" {}   {}\n", row_of(Seat::First, row), row_of(Seat::Second, row)))
        .collect()
}

fn player(game: &Game, seat: Seat) -> String {
    let you = if game.you == Some(seat) { " (you)" } else { "" };
    let mut facts = vec![format!("{}{you}", inert(&game.name(seat)))];
    match &game.state {
        State::Othello(it) => {
            facts.push(format!("discs: {}", of_seat(seat, it.discs.first, it.discs.second)))
        }
        State::Bingo(it) => {
            facts.push(format!("lines: {}", of_seat(seat, it.lines.first, it.lines.second)))
        }
        _ => {}
    }
    if let Some(clocks) = game.clocks {
        let seconds = of_seat(seat, clocks.first, clocks.second) / 1000;
        facts.push(format!("clock: {}:{:02}", seconds / 60, seconds % 60));
    }
    if let Some(change) = game.rating_change {
        facts.push(format!("rating: {:+.0}", of_seat(seat, change.first, change.second)));
    }
    let ground = if matches!(game.state, State::Othello(_)) { FELT } else { PAPER };
    format!(" {} {}\n", piece(game, seat, ground), facts.join(", "))
}

fn status(game: &Game) -> String {
    const RECENT: usize = 6;
    let mut lines = Vec::new();
    if let recent @ [_, ..] = &game.moves[game.moves.len().saturating_sub(RECENT)..] {
        lines.push(format!("Last moves: {}", recent.join(" ")));
    }
    lines.extend(game.draw_offer.map(|seat| format!("{} offers a draw.", game.name(seat))));
    lines.push(game.headline());
    if is_my_turn(game) {
        lines.push(format!("Legal moves: {}", game.legal_moves.join(" ")));
    }
    inert(&lines.join("\n")) + "\n"
}
