use super::Refusal;
use crate::games::{GameResult, Kind, NamedOpening, PASS, Reason, Seat, State, Transcript};

/// A game is replayed whenever its row is read, so room for the moves is made at once.
const USUAL_PLIES: usize = 64;

/// The moves of a game, and the position that they lead to from its setup.
#[derive(Debug, Clone)]
pub struct History {
    kind: Kind,
    setup: Setup,
    /// Space-separated, as they are stored.
    moves: String,
    movers: Vec<Seat>,
    /// How many of the moves were given to the players, and not chosen by them.
    opening_plies: usize,
    state: State,
    named_opening: Option<&'static NamedOpening>,
}

/// The text that a game starts from. It can hold secrets such as cards, so `Debug` hides it.
#[derive(Clone)]
struct Setup(String);

impl std::fmt::Debug for Setup {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl History {
    /// `None` if the setup is not one of `kind`, or a move is not legal.
    pub fn replay<'a>(
        kind: Kind,
        setup: &str,
        moves: impl IntoIterator<Item = &'a str>,
    ) -> Option<History> {
        let state = kind.start(setup)?;
        let setup = Setup(setup.to_owned());
        let (transcript, movers) =
            (String::with_capacity(4 * USUAL_PLIES), Vec::with_capacity(USUAL_PLIES));
        let named_opening = state.named_opening();
        let mut history = History {
            kind,
            setup,
            moves: transcript,
            movers,
            opening_plies: 0,
            state,
            named_opening,
        };
        moves.into_iter().try_for_each(|text| history.push(text)).ok()?;
        Some(history)
    }

    /// Marks the first `plies` moves as the opening that was given. `None` if there are fewer.
    pub fn with_opening(self, plies: usize) -> Option<History> {
        (plies <= self.ply()).then_some(History { opening_plies: plies, ..self })
    }

    pub fn setup(&self) -> &str {
        &self.setup.0
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The last position with a name that the game has reached.
    pub fn named_opening(&self) -> Option<&'static NamedOpening> {
        self.named_opening
    }

    /// The result by the rules alone, once they have ended the game.
    pub fn result(&self) -> Option<GameResult> {
        let winner = self.state.outcome()?.winner;
        Some(GameResult { winner, reason: Reason::Completed })
    }

    pub fn ply(&self) -> usize {
        self.movers.len()
    }

    pub fn opening_plies(&self) -> usize {
        self.opening_plies
    }

    /// How many plies the players have made themselves.
    pub fn played_plies(&self) -> usize {
        self.ply() - self.opening_plies
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = &str> {
        let mut moves = self.moves.split_ascii_whitespace();
        self.movers.iter().map(move |_| moves.next().unwrap_or_default())
    }

    /// The moves, separated by spaces.
    pub fn transcript(&self) -> &str {
        &self.moves
    }

    /// The position before each move, and then the present one.
    pub fn states(&self) -> Vec<State> {
        let mut moves = self.moves();
        let next = |state: &State| state.after(moves.next()?);
        std::iter::successors(self.kind.start(self.setup()), next).collect()
    }

    /// Who moved at `ply`, and what.
    pub fn at(&self, ply: usize) -> Option<(Seat, &str)> {
        self.movers.get(ply).copied().zip(self.moves().nth(ply))
    }

    /// As [`at`](History::at), but `None` in the opening, which nobody played.
    pub(super) fn played_at(&self, ply: usize) -> Option<(Seat, &str)> {
        self.at(ply).filter(|_| ply >= self.opening_plies)
    }

    /// The game as it stood at `ply`, or `None` if that is within the opening.
    pub fn rewound_to(&self, ply: usize) -> Option<History> {
        History::replay(self.kind, self.setup(), self.moves().take(ply))?
            .with_opening(self.opening_plies)
    }

    /// Plays a folded move for the side on turn.
    pub fn push(&mut self, text: &str) -> Result<(), Refusal> {
        let mover = self.state.turn().ok_or(Refusal::GameOver)?;
        self.state.play(text).map_err(|why| Refusal::BadMove {
            text: text.to_owned(),
            why,
            legal_moves: self.state.legal_moves(),
        })?;
        if !self.moves.is_empty() {
            self.moves.push(' ');
        }
        self.moves.push_str(text);
        self.movers.push(mover);
        self.named_opening = self.state.named_opening().or(self.named_opening);
        Ok(())
    }

    /// Plays the moves of `transcript`, and the forced passes that they leave out. A refusal comes
    /// with the number of its move, from 1 and without passes.
    pub fn follow(&mut self, transcript: &Transcript) -> Result<(), (usize, Refusal)> {
        let mut number = transcript.moves_before;
        for text in &transcript.moves {
            let is_pass = text == PASS;
            // Some people close a game with the passes that neither side can avoid.
            if is_pass && self.result().is_some() {
                continue;
            }
            let left_out = (!is_pass && self.state.must_pass()).then_some(PASS);
            let played = left_out.into_iter().chain([&**text]).try_for_each(|it| self.push(it));
            played.map_err(|refusal| (number + 1, refusal))?;
            number += usize::from(!is_pass);
        }
        Ok(())
    }

    /// The game as it stood before the last move that was not a forced pass, among the moves of
    /// the seats for which `is_wanted` holds.
    pub(super) fn before_last_choice(&self, is_wanted: impl Fn(Seat) -> bool) -> Option<History> {
        (self.opening_plies..self.ply())
            .rev()
            .filter(|&ply| is_wanted(self.movers[ply]))
            .filter_map(|ply| self.rewound_to(ply))
            .find(|earlier| !earlier.state.must_pass())
    }
}
