//! How bingo is drawn: the two cards side by side, and the calls below them.

use super::card::CELLS;
use super::wire::BingoState;
use crate::games::core::Seat;
use crate::games::core::scene::{
    Cell, Content, Grid, Look, Mark, Moves, Pieces, Scene, Tally, Tray,
};

pub fn of(state: &BingoState, moves: Moves<'_>) -> Scene {
    let calls = moves.played;
    Scene {
        look: Look::Tiles,
        pieces: Pieces::Colours,
        grids: vec![
            card(Seat::First, state.cards.first, calls),
            card(Seat::Second, state.cards.second, calls),
        ],
        tally: Some(Tally { unit: "line", counts: state.lines.per_seat() }),
        goal: None,
        tray: Some(Tray { caption: "Called", items: calls.to_vec(), places: CELLS }),
    }
}

/// The card of `seat`, which is face down if its `numbers` are secret.
fn card(seat: Seat, numbers: Option<[[u8; 5]; 5]>, calls: &[String]) -> Grid {
    let cell = |number: u8| {
        let text = number.to_string();
        let owner = calls.contains(&text).then_some(seat);
        let mark = (calls.last() == Some(&text)).then_some(Mark::Last);
        Cell { content: Content::Label { text, owner }, mark }
    };
    let rows = match numbers {
        Some(numbers) => numbers.map(|row| row.map(cell).into()).into(),
        None => vec![vec![Cell { content: Content::Hidden, mark: None }; 5]; 5],
    };
    Grid { caption: Some(seat.to_string()), rows, ..Grid::default() }
}
