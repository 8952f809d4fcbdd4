use std::time::Duration;

use super::thinkers::Urgency;
use super::{Caller, Error, Result, Service, random};
use crate::domain::{InvalidOptions, Opponent, Options, Play, Refusal};
use crate::games::{Analysis, Budget, Dice, Kind, Mind, PASS, SetupError, Sight};

/// A position to analyse: `moves`, played from `position` or from the standard start.
pub struct Question {
    pub kind: Kind,
    pub position: Option<String>,
    /// Folded. A forced pass may be left out.
    pub moves: Vec<String>,
    pub time: Duration,
}

impl Service {
    pub async fn analyse(&self, caller: &Caller, question: Question) -> Result<Analysis<String>> {
        let options = Options {
            position: question.position,
            ..Options::new(question.kind, Opponent::Hotseat)
        };
        let mut play = options.deal(&random::luck()).map_err(|error| match error {
            InvalidOptions::Setup(SetupError::AlreadyOver) => Refusal::GameOver.into(),
            other => Error::from(other),
        })?;
        let player = caller.player()?.id;
        question.moves.iter().try_for_each(|text| push_after_forced_pass(&mut play, text))?;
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

fn push_after_forced_pass(play: &mut Play, text: &str) -> std::result::Result<(), Refusal> {
    if text != PASS && play.state().must_pass() {
        play.push(PASS)?;
    }
    play.push(text)
}
