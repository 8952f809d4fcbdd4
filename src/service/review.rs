use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::thinkers::Urgency;
use super::{Caller, Error, Result, Service};
use crate::domain::{Game, GameId, Judgement, Play, Refusal};
use crate::games::{Budget, Dice, Mind, Sight, Tables};

/// A review is promised within five seconds; the rest is for searches that run over.
const REVIEW_TIME: Duration = Duration::from_millis(4200);

impl Service {
    /// A judgement of each ply. Only computing it needs a caller; after that it is kept.
    pub async fn review(
        &self,
        caller: Option<&Caller>,
        id: GameId,
    ) -> Result<(Game, Vec<Judgement>)> {
        let game = self.game(id).await?;
        if !game.options.kind.about().has_analysis {
            return Err(Error::Invalid(format!(
                "a game of {} cannot be reviewed",
                game.options.kind
            )));
        }
        if !game.status.is_over() {
            return Err(Refusal::NotFinished(
                "the game goes on; ask for its review once it is over",
            )
            .into());
        }
        if let Some(review) = self.store.review(id).await? {
            return Ok((game, review));
        }
        let player = caller.ok_or(Error::ReviewNeedsToken)?.player()?.id;
        self.gate.admit_search(player, self.now())?;
        let play = game.play.clone();
        let review = self
            .think(player, Urgency::Analysis, move |tables, stop| judge(&play, tables, stop))
            .await?;
        let review = review.ok_or_else(|| Error::Bug("the engine gave no review".to_owned()))?;
        Ok((game, self.store.keep_review(id, &review).await?))
    }
}

/// It works from the end, where solving is quick and each solution helps with the one before.
/// While positions can still be solved each may take a large share of the time, and the rest then
/// share what is left evenly.
fn judge(play: &Play, tables: &mut Tables, stop: &AtomicBool) -> Option<Vec<Judgement>> {
    let deadline = Instant::now() + REVIEW_TIME;
    let (states, moves) = (play.states(), Vec::from_iter(play.moves()));
    let mut review: Vec<Judgement> = Vec::new();
    for (ply, played) in moves.into_iter().enumerate().rev() {
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        let is_solving = review.last().is_none_or(|later| later.exact);
        let shares = if is_solving { 2 } else { ply as u32 + 1 };
        let time = Some(deadline.saturating_duration_since(Instant::now()) / shares);
        let mut mind = Mind {
            dice: Dice::seeded(0, 0),
            budget: Budget { time, stop: Some(stop), nodes: None },
            tables,
        };
        let analysis = states[ply].view(Sight::Public).analyse(&mut mind)?;
        let mover = states[ply].turn()?;
        let worth_of_pass =
            match (review.last(), states[ply + 1].outcome().and_then(|end| end.score)) {
                (_, Some(score)) => (f64::from(score[mover]) - f64::from(score[!mover]), true),
                (Some(reply), None) => (-reply.score, reply.exact),
                (None, None) => (analysis.moves.first()?.score, false),
            };
        review.push(Judgement::of(played, &analysis, worth_of_pass)?);
    }
    review.reverse();
    Some(review)
}
