//! Games that were played on a real board, and are entered afterwards.

use jiff::Timestamp;

use super::{Entropy, Game, History, Opponent, Options, Refusal, Status};
use crate::domain::Player;
use crate::games::{
    GameResult, ImpossibleScore, InvalidTranscript, Kind, PerSeat, Reason, Seat, StatedScore,
};

/// What someone says of a game. Any one part can be enough, and the parts must agree.
#[derive(Debug, Clone, Copy, Default)]
pub struct Statement<'a> {
    /// `Some(None)` is a draw.
    pub winner: Option<Option<Seat>>,
    pub score: Option<StatedScore>,
    /// Pieces of a transcript.
    pub moves: &'a [String],
}

/// How a game on a real board went, as far as it is known. It agrees with the rules of its kind.
#[derive(Debug, Clone)]
pub struct BoardResult {
    kind: Kind,
    history: History,
    result: GameResult,
    stated_score: Option<PerSeat<u8>>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidResult {
    #[error("the result is missing; send `outcome`, `score` or `moves`")]
    Missing,
    #[error("`moves` stops before the end of the game; send `outcome` or `score` too")]
    StopsEarly,
    #[error("`moves` {0}")]
    Transcript(#[from] InvalidTranscript),
    #[error("`moves` must begin at the standard start, since no other game is counted")]
    OtherStart,
    /// `number` counts from 1, without passes.
    #[error("move {number}: {refusal}")]
    Move { number: usize, refusal: Refusal },
    #[error("`score` {0}")]
    Score(#[from] ImpossibleScore),
    #[error("`score` contradicts `moves`, by which it is {}-{}", .0.first, .0.second)]
    OtherScore(PerSeat<u8>),
    #[error("`outcome` contradicts `{field}`, by which it is {}", winner.map_or("draw", Seat::name))]
    OtherWinner { field: &'static str, winner: Option<Seat> },
}

impl BoardResult {
    pub fn of(kind: Kind, stated: Statement<'_>) -> Result<BoardResult, InvalidResult> {
        let history = replay(kind, stated.moves)?;
        let played_out = history.state().outcome();
        let scored = match (stated.score, played_out.and_then(|outcome| outcome.score)) {
            (Some(score), Some(actual)) if score.fits(actual) => None,
            (Some(_), Some(actual)) => return Err(InvalidResult::OtherScore(actual)),
            (score, _) => score.map(|score| kind.outcome_of(score)).transpose()?,
        };
        let (field, winner) = match (played_out, scored, stated.winner) {
            (Some(outcome), ..) => ("moves", outcome.winner),
            (_, Some(outcome), _) => ("score", outcome.winner),
            (.., Some(winner)) => ("outcome", winner),
            _ if stated.moves.is_empty() => return Err(InvalidResult::Missing),
            _ => return Err(InvalidResult::StopsEarly),
        };
        if stated.winner.is_some_and(|stated| stated != winner) {
            return Err(InvalidResult::OtherWinner { field, winner });
        }
        let result = history.result().unwrap_or(GameResult { winner, reason: Reason::Recorded });
        Ok(BoardResult { kind, history, result, stated_score: scored.and_then(|it| it.score) })
    }

    /// The result that had this [`transcript`](Self::transcript), winner and score.
    pub fn restored(
        kind: Kind,
        transcript: &str,
        winner: Option<Seat>,
        score: Option<PerSeat<u8>>,
    ) -> Option<BoardResult> {
        let history =
            History::replay(kind, kind.real_board_setup(), transcript.split_whitespace())?;
        let stated_score = score.filter(|_| history.result().is_none());
        let result = history.result().unwrap_or(GameResult { winner, reason: Reason::Recorded });
        Some(BoardResult { kind, history, result, stated_score })
    }

    pub fn winner(&self) -> Option<Seat> {
        self.result.winner
    }

    pub fn score(&self) -> Option<PerSeat<u8>> {
        self.history.state().outcome().map_or(self.stated_score, |outcome| outcome.score)
    }

    pub fn transcript(&self) -> &str {
        self.history.transcript()
    }
}

/// Plays the moves of `pieces`, and the forced passes that they leave out.
fn replay(kind: Kind, pieces: &[String]) -> Result<History, InvalidResult> {
    let start = |setup| History::replay(kind, setup, []);
    let standard = start(kind.real_board_setup()).expect("a kind starts from its own setup");
    if pieces.iter().all(|piece| piece.trim().is_empty()) {
        return Ok(standard);
    }
    let transcript = kind.read_game(pieces)?;
    let given = transcript.position.as_deref().map(|it| start(it).ok_or(InvalidResult::OtherStart));
    let mut history = given.transpose()?.unwrap_or(standard);
    history
        .follow(&transcript)
        .map_err(|(number, refusal)| InvalidResult::Move { number, refusal })?;
    if transcript.position.is_some() { Err(InvalidResult::OtherStart) } else { Ok(history) }
}

impl Game {
    /// A finished game that was played at `played_at`, and is entered `now`.
    pub fn on_real_board(
        BoardResult { kind, history, result, stated_score }: BoardResult,
        PerSeat { first, second }: PerSeat<Player>,
        played_at: Timestamp,
        entropy: &Entropy,
        now: Timestamp,
    ) -> Game {
        let options = Options::new(kind, Opponent::RealBoard);
        Game {
            status: Status::Finished(result),
            stated_score,
            deadline: None,
            started_at: Some(played_at),
            ended_at: Some(played_at),
            updated_at: now,
            ..Game::new(options, history, entropy, first, Some(second), played_at)
        }
    }
}
