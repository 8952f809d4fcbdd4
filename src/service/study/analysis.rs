//! The engine's opinion of one position.

use std::time::Duration;

use super::{Line, Unplayable};
use crate::domain::{GameId, PlayerId, Refusal};
use crate::games::{Analysis, GameRng, SearchContext, View, Visibility};
use crate::service::engine::Priority;
use crate::service::{Caller, Error, Result, Service};

const TIME_FOR_A_HINT: Duration = Duration::from_millis(500);

impl Service {
    /// Every move at the end of `line`.
    pub async fn analyse(
        &self,
        caller: &Caller,
        line: &Line,
        time: Duration,
    ) -> std::result::Result<Analysis<String>, Unplayable> {
        let (player, history) = (caller.player()?.id, line.skip_to_end()?);
        history.state().turn().ok_or(Refusal::GameOver)?;
        let view = history.state().view(Visibility::Public);
        Ok(self.think(player, view, time, View::analyse).await?)
    }

    /// The caller's best move in a game of theirs.
    pub async fn hint(&self, caller: &Caller, id: GameId) -> Result<Analysis<String>> {
        let (game, player) = (self.game(id).await?, caller.player()?.id);
        let view = game.view_for_hint(player)?;
        self.think(player, view, TIME_FOR_A_HINT, |view, context| view.analyse_best(None, context))
            .await
    }

    async fn think(
        &self,
        player: PlayerId,
        view: View,
        time: Duration,
        analyse: fn(&View, &mut SearchContext<'_>) -> Option<Analysis<String>>,
    ) -> Result<Analysis<String>> {
        self.limiter.admit_search(player)?;
        let analysis = self.search(player, Priority::Analysis, move |tables, grant| {
            let budget = grant.budget(time);
            analyse(&view, &mut SearchContext { rng: GameRng::seeded(0, 0), budget, tables })
        });
        analysis.await?.ok_or_else(|| Error::Bug("the engine gave no analysis".to_owned()))
    }
}
