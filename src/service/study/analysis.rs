use std::time::Duration;

use crate::domain::{History, InvalidOptions, Opponent, Options, Refusal};
use crate::games::{Analysis, Budget, GameRng, Kind, SearchContext, SetupError, Visibility};
use crate::service::engine::Priority;
use crate::service::{Caller, Error, Service, random};

/// A position to analyse: `position`, or what `moves` lead to.
pub struct Question {
    pub kind: Kind,
    pub position: Option<String>,
    /// Pieces of a transcript.
    pub moves: Vec<String>,
    pub time: Duration,
}

/// Why there is no analysis.
pub struct Unanswered {
    pub error: Error,
    /// The number of the move that cannot be played, from 1 and without passes.
    pub move_number: Option<usize>,
}

impl<E: Into<Error>> From<E> for Unanswered {
    fn from(error: E) -> Unanswered {
        Unanswered { error: error.into(), move_number: None }
    }
}

type Result<T> = std::result::Result<T, Unanswered>;

impl Service {
    pub async fn analyse(&self, caller: &Caller, question: Question) -> Result<Analysis<String>> {
        let player = caller.player()?.id;
        let history = match question.position {
            Some(position) => set_up(question.kind, Some(position))?,
            None => after_moves(question.kind, &question.moves)?,
        };
        history.state().turn().ok_or(Refusal::GameOver)?;
        self.limiter.admit_search(player)?;
        let (view, time) = (history.state().view(Visibility::Public), Some(question.time));
        let analysis = self.search(player, Priority::Analysis, move |tables, stop| {
            let budget = Budget { time, stop: Some(stop), ..Budget::default() };
            view.analyse(&mut SearchContext { rng: GameRng::seeded(0, 0), budget, tables })
        });
        Ok(analysis.await?.ok_or_else(|| Error::Bug("the engine gave no analysis".to_owned()))?)
    }
}

fn set_up(kind: Kind, position: Option<String>) -> Result<History> {
    let options = Options { position, ..Options::new(kind, Opponent::Hotseat) };
    options.deal(&random::entropy()).map_err(|error| match error {
        InvalidOptions::Setup(SetupError::AlreadyOver) => Refusal::GameOver.into(),
        other => other.into(),
    })
}

fn after_moves(kind: Kind, pieces: &[String]) -> Result<History> {
    let transcript =
        kind.read_transcript(pieces).map_err(|why| Error::Invalid(format!("`moves` {why}")))?;
    let mut history = set_up(kind, transcript.position)?;
    for (number, text) in (transcript.moves_before + 1..).zip(&transcript.moves) {
        history
            .push(text)
            .map_err(|refusal| Unanswered { error: refusal.into(), move_number: Some(number) })?;
    }
    Ok(history)
}
