use std::time::Duration;

use super::thinkers::Urgency;
use super::{Caller, Error, Service, random};
use crate::domain::{InvalidOptions, Opponent, Options, Play, Refusal};
use crate::formats::record::{self, Unplayable};
use crate::games::{Analysis, Budget, Dice, Kind, Mind, SetupError, Sight};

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
    /// Of the move that cannot be played, from 1 and without passes.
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
        let play = match (question.position, question.kind) {
            (Some(position), kind) => set_up(kind, Some(position))?,
            (None, Kind::Othello) => after_othello_moves(&question.moves)?,
            (None, kind) => after_moves(kind, question.moves)?,
        };
        play.state().turn().ok_or(Refusal::GameOver)?;
        self.gate.admit_search(player, self.now())?;
        let (view, time) = (play.state().view(Sight::Public), Some(question.time));
        let analysis = self.think(player, Urgency::Analysis, move |tables, stop| {
            let budget = Budget { time, stop: Some(stop), ..Budget::default() };
            view.analyse(&mut Mind { dice: Dice::seeded(0, 0), budget, tables })
        });
        Ok(analysis.await?.ok_or_else(|| Error::Bug("the engine gave no analysis".to_owned()))?)
    }
}

fn set_up(kind: Kind, position: Option<String>) -> Result<Play> {
    let options = Options { position, ..Options::new(kind, Opponent::Hotseat) };
    options.deal(&random::luck()).map_err(|error| match error {
        InvalidOptions::Setup(SetupError::AlreadyOver) => Refusal::GameOver.into(),
        other => other.into(),
    })
}

fn after_othello_moves(pieces: &[String]) -> Result<Play> {
    let invalid = |why: &str| Err(Error::Invalid(format!("`moves` {why}")).into());
    match record::position_after(pieces) {
        Ok(position) => set_up(Kind::Othello, Some(position.to_string())),
        // It is tried again as a move of a live game, so that it is refused as one would be.
        Err(Unplayable::Move(bad)) => {
            let play = set_up(Kind::Othello, Some(bad.position.to_string()))?;
            after_move(play, bad.number, &bad.token)
        }
        Err(Unplayable::SeveralGames) => invalid("has more than one game; send one"),
        Err(Unplayable::OtherFormat) => invalid("takes a transcript, such as f5d6c3, with no tags"),
    }
}

fn after_moves(kind: Kind, mut pieces: Vec<String>) -> Result<Play> {
    let position = pieces.first_mut().and_then(|first| take_position(kind, first));
    let moves = record::written_moves(&pieces);
    (1..)
        .zip(&moves)
        .try_fold(set_up(kind, position)?, |play, (number, text)| after_move(play, number, text))
}

/// The cells and the side to move, if `text` begins with them as an export does.
fn take_position(kind: Kind, text: &mut String) -> Option<String> {
    let (cells, _) = text.split_once(' ')?;
    let position = text.get(..cells.len() + " X".len())?;
    kind.start(position)?;
    let length = position.len();
    Some(text.drain(..length).collect())
}

fn after_move(mut play: Play, number: usize, text: &str) -> Result<Play> {
    play.push(text)
        .map_err(|refusal| Unanswered { error: refusal.into(), move_number: Some(number) })?;
    Ok(play)
}
