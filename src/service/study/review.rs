use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::domain::{Findings, Game, GameId, History, Judgement, PlayerId, Refusal};
use crate::games::{GameRng, SearchContext, Tables, Visibility};
use crate::service::engine::{Grant, Priority};
use crate::service::{Caller, Error, Result, Service};

/// A review is promised within five seconds; the rest is for searches that run over.
const REVIEW_TIME: Duration = Duration::from_millis(4200);
/// The time that solving one ply must leave for each earlier ply.
const TIME_TO_ESTIMATE: Duration = Duration::from_millis(20);

impl Service {
    /// A judgement of each ply after any given opening. Only computing it needs a caller; after that it is kept.
    pub async fn review(
        &self,
        caller: Option<&Caller>,
        id: GameId,
    ) -> Result<(Arc<Game>, Findings)> {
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
        // The shared work is joined before the store is asked, so that a review that finishes in
        // between is not computed again.
        let shared = self.reviews.join(id);
        let judgements = match self.store.review(id).await? {
            Some(kept) => kept,
            None => {
                let player = caller.ok_or(Error::ReviewNeedsToken)?.player()?.id;
                shared.get_or_try_init(|| self.compute_review(player, &game)).await?.clone()
            }
        };
        let findings = Findings::of(&game.history, judgements);
        Ok((game, findings))
    }

    async fn compute_review(&self, player: PlayerId, game: &Game) -> Result<Vec<Judgement>> {
        self.limiter.admit_search(player)?;
        let history = game.history.clone();
        let review = self
            .search(player, Priority::Analysis, move |tables, grant| {
                judge(&history, REVIEW_TIME, tables, grant)
            })
            .await?;
        let review = review.ok_or_else(|| Error::Bug("the engine gave no review".to_owned()))?;
        let kept = self.store.keep_review(game.id, &review).await?;
        kept.ok_or_else(|| Error::NoSuchGame(game.id.to_string()))
    }
}

/// Judges every ply that the players made within `time`, from the last to the first.
///
/// Near the end solving is quick, and a solved position gives the exact score of the move that led
/// to it, so only the best move is left to find there. Solving may take most of the time, and the
/// plies that are not solved share the rest evenly.
fn judge(
    history: &History,
    time: Duration,
    tables: &mut Tables,
    grant: Grant<'_>,
) -> Option<Vec<Judgement>> {
    let deadline = Instant::now() + time;
    let (states, moves) = (history.states(), Vec::from_iter(history.moves()));
    let mut review: Vec<Judgement> = Vec::new();
    for (ply, played) in moves.into_iter().enumerate().skip(history.opening_plies()).rev() {
        if grant.stop.load(Ordering::Relaxed) {
            return None;
        }
        let mover = states[ply].turn()?;
        let hindsight = match (review.last(), states[ply + 1].final_value(mover)) {
            (_, Some(value)) => Some((value, true)),
            (Some(reply), None) => Some((0.0 - reply.score, reply.exact)),
            (None, None) => None,
        };
        let left = deadline.saturating_duration_since(Instant::now());
        let earlier = (ply - history.opening_plies()) as u32;
        let even_share = left / (earlier + 1);
        let (time, also) = match hindsight {
            Some((_, true)) => (left.saturating_sub(TIME_TO_ESTIMATE * earlier), None),
            Some((_, false)) => (even_share, Some(played)),
            // The last move of a game that stopped early may be far from any solution.
            None => (left / 2, Some(played)),
        };
        let budget = grant.budget(time.max(even_share));
        let mut context = SearchContext { rng: GameRng::seeded(0, 0), budget, tables };
        let analysis = states[ply].view(Visibility::Public).analyse_best(also, &mut context)?;
        let hindsight = hindsight.unwrap_or((analysis.moves.first()?.score, false));
        review.push(Judgement::of(played, &analysis, hindsight)?);
    }
    review.reverse();
    Some(review)
}
