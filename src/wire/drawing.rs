//! Games and results as text for a terminal.

use std::fmt::{self, Display, Formatter};

use super::{BingoState, Counts, Game, GameResult, Page, Reason, Seat, State, Status};

const SEATS: [Seat; 2] = [Seat::First, Seat::Second];

impl Display for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}, ply {}\n", self.kind, self.id, self.ply)?;
        match &self.state {
            State::Othello(state) => self.draw_board(f, &state.board, true)?,
            State::TicTacToe(state) => self.draw_board(f, &state.board, false)?,
            State::Bingo(state) => self.draw_cards(f, state)?,
            State::Unknown => {}
        }
        for seat in SEATS {
            self.draw_seat(f, seat)?;
        }
        if let Some(file) = &self.imported {
            writeln!(f, "Imported by {}.", file.by)?;
        }
        if let Some(last) = self.moves.last() {
            writeln!(f, "Last move: {last}")?;
        }
        if let Some(seat) = self.draw_offer {
            writeln!(f, "{} offers a draw.", self.name(seat))?;
        }
        writeln!(f, "{}", self.headline())?;
        if !self.legal_moves.is_empty() {
            writeln!(f, "Legal moves: {}", self.legal_moves.join(" "))?;
        }
        Ok(())
    }
}

impl Game {
    /// Where the game stands, in a sentence. An Othello score comes with the raw discs if they differ.
    pub(crate) fn headline(&self) -> String {
        match (&self.result, self.turn, &self.state) {
            (Some(result), _, State::Othello(state))
                if result.score.is_some_and(|it| it != state.discs) =>
            {
                format!("{result} Discs on the board: {}.", state.discs)
            }
            (Some(result), ..) => result.to_string(),
            (None, Some(turn), _) => format!("{} ({turn}) is to move.", self.name(turn)),
            _ if self.status == Status::Waiting => {
                "Waiting for the second player to join.".to_owned()
            }
            _ => format!("The game is {}.", self.status),
        }
    }

    /// One line, for a list.
    pub(crate) fn summary(&self) -> String {
        let [first, second] = SEATS.map(|seat| self.name(seat));
        format!("{}  {:9}  {first} v {second}: {}", self.id, self.kind, self.headline())
    }

    /// A name from an imported file is in quotes, which no player's name can have.
    pub(crate) fn name(&self, seat: Seat) -> String {
        match &self.imported {
            Some(file) => {
                format!("“{}”", seat.pick(&file.first, &file.second).as_deref().unwrap_or("?"))
            }
            None => seat
                .pick(&self.seats.first, &self.seats.second)
                .as_deref()
                .unwrap_or("(free seat)")
                .to_owned(),
        }
    }

    fn draw_board(&self, f: &mut Formatter<'_>, rows: &[String], marks_moves: bool) -> fmt::Result {
        let columns = || ('a'..='z').take(rows.len());
        writeln!(f, "  {}", columns().flat_map(|column| [' ', column]).collect::<String>())?;
        for (number, row) in (1..).zip(rows) {
            write!(f, " {number}")?;
            for (column, cell) in columns().zip(row.chars()) {
                let is_legal =
                    marks_moves && self.legal_moves.contains(&format!("{column}{number}"));
                write!(f, " {}", if is_legal { '*' } else { cell })?;
            }
            writeln!(f)?;
        }
        writeln!(f)
    }

    fn draw_cards(&self, f: &mut Formatter<'_>, state: &BingoState) -> fmt::Result {
        let cell = |number: Option<u8>| match number {
            Some(number) if self.moves.contains(&number.to_string()) => format!("[{number:2}]"),
            Some(number) => format!(" {number:2} "),
            None => "  ? ".to_owned(),
        };
        writeln!(f, " {:23} second", "first")?;
        for row in 0..5 {
            let cells = |card: Option<[[u8; 5]; 5]>| {
                (0..5).map(|column| cell(card.map(|card| card[row][column]))).collect::<String>()
            };
            writeln!(
                f,
                "{}    {}",
                cells(state.cards.first),
                cells(state.cards.second).trim_end()
            )?;
        }
        writeln!(f)
    }

    fn draw_seat(&self, f: &mut Formatter<'_>, seat: Seat) -> fmt::Result {
        let mark = if matches!(self.state, State::Bingo(_)) { "" } else { seat.pick("X ", "O ") };
        write!(f, "{mark}{seat:6} {}", self.name(seat))?;
        if self.you == Some(seat) {
            f.write_str(" (you)")?;
        }
        match &self.state {
            State::Othello(state) => {
                write!(f, ", discs: {}", seat.pick(state.discs.first, state.discs.second))?
            }
            State::Bingo(state) => {
                write!(f, ", lines: {}", seat.pick(state.lines.first, state.lines.second))?
            }
            _ => {}
        }
        if let Some(clocks) = self.clocks {
            let seconds = seat.pick(clocks.first, clocks.second) / 1000;
            write!(f, ", clock: {}:{:02}", seconds / 60, seconds % 60)?;
        }
        if let Some(change) = self.rating_change {
            write!(f, ", rating: {:+.0}", seat.pick(change.first, change.second))?;
        }
        writeln!(f)
    }
}

impl<T> Page<T> {
    /// What follows the rows of a list as text.
    pub(crate) fn footer(&self) -> String {
        self.next.as_ref().map(|next| format!("More: cursor={next}\n")).unwrap_or_default()
    }
}

impl Display for GameResult {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.winner, &self.winner_name) {
            (Some(seat), Some(name)) => write!(f, "{name} ({seat}) wins")?,
            (Some(seat), None) => write!(f, "The {seat} seat wins")?,
            (None, _) => f.write_str("Drawn")?,
        }
        match (&self.reason, self.score) {
            (_, Some(score)) => write!(f, ", {score}."),
            (Reason::Completed, None) => f.write_str("."),
            (Reason::Resigned, None) => f.write_str(" by resignation."),
            (Reason::Timeout, None) => f.write_str(" on time."),
            (Reason::Agreed, None) => f.write_str(" by agreement."),
            (other, None) => write!(f, " ({other})."),
        }
    }
}

/// The first seat's count, then the second's: `34-30`.
impl Display for Counts {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.second)
    }
}
