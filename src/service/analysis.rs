use std::time::Duration;

use super::thinkers::Urgency;
use super::{Caller, Error, Result, Service, random};
use crate::domain::{InvalidOptions, Opponent, Options, Play, Refusal};
use crate::formats::record;
use crate::games::{Analysis, Budget, Dice, Kind, Mind, PASS, SetupError, Sight};

/// The standard start with its columns swapped.
const MIRRORED_START: &str = "---------------------------XO------OX--------------------------- X";

/// A position to analyse: `position`, or what `moves` lead to.
pub struct Question {
    pub kind: Kind,
    pub position: Option<String>,
    /// Pieces of a transcript.
    pub moves: Vec<String>,
    pub time: Duration,
}

impl Service {
    pub async fn analyse(&self, caller: &Caller, question: Question) -> Result<Analysis<String>> {
        let moves =
            Vec::from_iter(question.moves.iter().flat_map(|text| record::split_moves(text)));
        let position = question.position.or_else(|| mirrored_start(question.kind, &moves));
        let options = Options { position, ..Options::new(question.kind, Opponent::Hotseat) };
        let mut play = options.deal(&random::luck()).map_err(|error| match error {
            InvalidOptions::Setup(SetupError::AlreadyOver) => Refusal::GameOver.into(),
            other => Error::from(other),
        })?;
        let player = caller.player()?.id;
        moves.iter().try_for_each(|text| push_after_forced_pass(&mut play, text))?;
        play.state().turn().ok_or(Refusal::GameOver)?;
        self.gate.admit_search(player, self.now())?;
        let (view, time) = (play.state().view(Sight::Public), Some(question.time));
        let analysis = self.think(player, Urgency::Analysis, move |tables, stop| {
            let budget = Budget { time, stop: Some(stop), ..Budget::default() };
            view.analyse(&mut Mind { dice: Dice::seeded(0, 0), budget, tables })
        });
        analysis.await?.ok_or_else(|| Error::Bug("the engine gave no analysis".to_owned()))
    }
}

/// An import reflects a game from the mirrored start. An analysis does not, since its answer has
/// to be in the squares of the board that the caller is looking at.
fn mirrored_start(kind: Kind, moves: &[String]) -> Option<String> {
    let opening = moves.first().filter(|_| kind == Kind::Othello)?;
    Play::replay(kind, MIRRORED_START, [opening.as_str()]).map(|_| MIRRORED_START.to_owned())
}

fn push_after_forced_pass(play: &mut Play, text: &str) -> std::result::Result<(), Refusal> {
    if text != PASS && play.state().must_pass() {
        play.push(PASS)?;
    }
    play.push(text)
}
