//! Handing out puzzles, and judging attempts at them.

use super::{Line, Unplayable};
use crate::domain::{Puzzle, PuzzleId, Rating};
use crate::games::othello::puzzles::{Solver, Verdict};
use crate::games::{Kind, Rules};
use crate::service::engine::Priority;
use crate::service::request::Success;
use crate::service::{Caller, Error, Request, Result, Service};
use crate::store::{Attempt, SolverRecord, Subject};

/// An attempt, as far as it has got.
pub struct Judged {
    pub verdict: Verdict,
    /// If the attempt has ended, and was the player's first at this puzzle.
    pub rating_change: Option<f64>,
}

impl Service {
    pub async fn puzzle(&self, id: PuzzleId) -> Result<Puzzle> {
        self.add_starter_puzzles().await?;
        self.store.puzzle(id).await?.ok_or_else(|| Error::NoSuch("puzzle", id.to_string()))
    }

    pub async fn daily_puzzle(&self) -> Result<Puzzle> {
        let id = Puzzle::daily(self.now()).ok_or_else(|| Error::Bug("no puzzles".to_owned()))?;
        self.puzzle(id).await
    }

    pub async fn next_puzzle(&self, caller: &Caller, is_own_miss: bool) -> Result<Puzzle> {
        let (_, rating) = self.solver_record(caller).await?;
        self.add_starter_puzzles().await?;
        let next = self.store.untried_puzzle(caller.id(), rating.value, is_own_miss).await?;
        next.ok_or(Error::NoneLeft(match is_own_miss {
            true => "your games have no puzzle that you missed and have not tried since",
            false => "you have tried every puzzle; more come from the games that are played here",
        }))
    }

    /// With the rating as of now.
    pub async fn solver_record(&self, caller: &Caller) -> Result<(SolverRecord, Rating)> {
        let record = self.store.solver_record(caller.player()?.id).await?;
        Ok((record, Rating::of_person(record.rating, self.now())))
    }

    /// `moves` is the line so far, or `None` to give up.
    pub async fn attempt_puzzle(
        &self,
        request: &Request,
        id: PuzzleId,
        moves: Option<Vec<String>>,
    ) -> std::result::Result<Judged, Unplayable> {
        let (player, problem) = (request.caller.player()?.id, self.puzzle(id).await?.problem);
        let (is_given_up, position) = (moves.is_none(), Some(problem.position.to_string()));
        let history =
            Line { kind: Kind::Othello, position, moves: moves.unwrap_or_default() }.replay()?;
        if history.state().turn() == problem.position.turn() && !is_given_up {
            let why = "`moves` must end with a move of yours, which can be `pass`";
            return Err(Error::Invalid(why.to_owned()).into());
        }
        let line = Vec::from_iter(history.moves().filter_map(|text| text.parse().ok()));
        self.limiter.admit_search(player)?;
        // It takes milliseconds, and someone waits for it as they would for a move.
        let judging = self.search(player, Priority::Move, move |_, grant| {
            Solver::new(grant.stop).judge(problem, &line)
        });
        let verdict =
            judging.await?.ok_or_else(|| Error::Bug(format!("puzzle {id} was not solved")))?;
        let rating_change = self.store_attempt(request, id, &verdict).await?;
        Ok(Judged { verdict, rating_change })
    }

    async fn store_attempt(
        &self,
        request: &Request,
        puzzle: PuzzleId,
        verdict: &Verdict,
    ) -> Result<Option<f64>> {
        let (player, now) = (request.caller.id(), self.now());
        let attempt = async || {
            let is_solved = match verdict {
                Verdict::Continue { .. } => {
                    return Ok(self
                        .keep_receipt(request, Subject::Account(player), now)
                        .await?
                        .map(|()| None));
                }
                ended => matches!(ended, Verdict::Solved { .. }),
            };
            let attempt = Attempt { player, puzzle, is_solved, now, key: request.key_at(now) };
            Ok(self.store.rate_attempt(attempt).await?)
        };
        Ok(match self.retry_on_conflict(request, attempt).await? {
            Success::Committed(gain) => gain,
            Success::Repeated(first) => {
                self.store.attempt_gain(player, puzzle).await?.filter(|_| first.is_created)
            }
        })
    }

    /// Once in each process, when puzzles are first asked for or found.
    pub(super) async fn add_starter_puzzles(&self) -> Result<()> {
        let add = || self.store.add_puzzles(Puzzle::starters().collect(), self.now());
        self.starter_puzzles.get_or_try_init(add).await?;
        Ok(())
    }
}
