//! Games, results and pages in words, for the answers and commands that show text.

use std::fmt::{self, Display, Formatter};

use super::{Game, GameResult, Page, Reason, Seat, Status};
use crate::games::scene::{Moves, Scene};

impl Game {
    /// How the position is drawn.
    pub(crate) fn scene(&self) -> Scene {
        self.state.scene(Moves { played: &self.moves, legal: &self.legal_moves })
    }

    /// The first line of a drawing: the kind, the id and the ply.
    pub(crate) fn title(&self) -> String {
        format!("{} {}, ply {}", self.kind, self.id, self.ply)
    }

    /// Where the game stands, in a sentence or two.
    pub(crate) fn headline(&self) -> String {
        let goal = self.scene().goal.map(|goal| format!(" {goal}")).unwrap_or_default();
        match (&self.result, self.turn) {
            (Some(result), _) => {
                let goal = result.score.is_some().then_some(goal);
                let void = self.void_reason.as_ref().map(|why| format!(" Voided: “{why}”"));
                let remarks = self.plain_count().into_iter().chain(goal).chain(void);
                format!("{result}{}", remarks.collect::<String>())
            }
            (None, Some(turn)) => format!("{} ({turn}) is to move.{goal}", self.name(turn)),
            _ if self.status == Status::Waiting => {
                "Waiting for the second player to join.".to_owned()
            }
            _ => format!("The game is {}.", self.status),
        }
    }

    /// A sentence with what is on the board, if the final score differs from that. Othello's score,
    /// for example, gives the empty squares to the winner.
    fn plain_count(&self) -> Option<String> {
        let played_out = self.result.as_ref().filter(|it| it.reason == Reason::Completed)?;
        let score = played_out.score?.per_seat();
        let tally = self.scene().tally.filter(|tally| tally.counts != score)?;
        let (initial, rest) = tally.unit.split_at_checked(1)?;
        let (unit, counts) = (initial.to_uppercase() + rest, tally.counts);
        Some(format!(" {unit}s on the board: {}-{}.", counts.first, counts.second))
    }

    /// The game in one line, for a list.
    pub(crate) fn summary(&self) -> String {
        let (first, second) = (self.name(Seat::First), self.name(Seat::Second));
        format!("{}  {:9}  {first} v {second}: {}", self.id, self.kind, self.headline())
    }

    /// The name to show for `seat`. A name from an imported file is put in quotes, so that it
    /// cannot pass for a player's name, which has none.
    pub(crate) fn name(&self, seat: Seat) -> String {
        let of_seat = |first: &Option<String>, second: &Option<String>| match seat {
            Seat::First => first.clone(),
            Seat::Second => second.clone(),
        };
        match &self.imported {
            Some(file) => format!("“{}”", of_seat(&file.first, &file.second).unwrap_or("?".into())),
            None => of_seat(&self.seats.first, &self.seats.second).unwrap_or("(free seat)".into()),
        }
    }
}

impl<T> Page<T> {
    /// The line that follows the rows of a list as text, if there is a next page.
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
            (Reason::Recorded, None) => f.write_str(", as recorded."),
            (other, None) => write!(f, " ({other})."),
        }
    }
}
