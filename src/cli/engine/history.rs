//! The positions of a session's game.

use crate::games::othello::Othello;

/// The current position and all that came before it. The default is the standard start.
#[derive(Default)]
pub struct History {
    earlier: Vec<Othello>,
    now: Othello,
}

impl History {
    /// A history from all the positions of a game, in order.
    pub fn of(mut positions: Vec<Othello>) -> History {
        History { now: positions.pop().unwrap_or_default(), earlier: positions }
    }

    pub fn now(&self) -> Othello {
        self.now
    }

    /// The game before each move, and then as it stands.
    pub fn positions(&self) -> Vec<Othello> {
        [&self.earlier[..], &[self.now]].concat()
    }

    pub fn push(&mut self, next: Othello) {
        self.earlier.push(std::mem::replace(&mut self.now, next));
    }

    /// Goes back one move. `None` if no move has been played.
    pub fn undo(&mut self) -> Option<()> {
        self.earlier.pop().map(|before| self.now = before)
    }
}
