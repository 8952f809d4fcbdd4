//! The CPU's moves, asked for or owed.

use std::sync::Arc;

use super::games::Next;
use super::shared_work::Share;
use super::thinkers::Urgency;
use super::{Error, Reply, Request, Result, Service, random};
use crate::domain::{CpuTurn, Game, GameId, Opponent, PlayerId, Status};
use crate::games::{Budget, SearchContext, Tables};

impl Service {
    pub async fn cpu_move(
        &self,
        request: &Request,
        id: GameId,
        ply: Option<usize>,
    ) -> Result<Reply> {
        let mut held = None;
        self.change(request, id, async |game, player, _| {
            if game.needs_cpu_move(player.id, ply)? {
                self.admit_cpu_move(game)?;
                held = Some(self.play_cpu_move(game).await?);
            }
            Ok(Next::Commit)
        })
        .await
    }

    /// The caller's own change is stored by now, so a failure here is not theirs to hear of.
    /// The sweeper plays what is still owed.
    pub(super) async fn with_cpu_moves(&self, mut reply: Reply) -> Reply {
        if let Err(Error::Bug(cause)) = self.pay_cpu_moves(&mut reply.game).await {
            tracing::error!(game = %reply.game.id, cause, "the CPU could not move");
        }
        reply
    }

    /// Plays until the CPU is off turn. `game` is always left at a committed version.
    pub(super) async fn pay_cpu_moves(&self, game: &mut Arc<Game>) -> Result<()> {
        while game.owes_cpu_move() {
            let mut next = Game::clone(game);
            let _held = self.play_cpu_move(&mut next).await?;
            *game = match self.commit_update(next, Status::Active).await? {
                Some(stored) => stored,
                None => Arc::new(self.game(game.id).await?),
            };
        }
        Ok(())
    }

    pub(super) fn admit_cpu_move(&self, game: &Game) -> Result<()> {
        match game.options.opponent {
            Opponent::Cpu(level) if level.searches() => {
                self.gate.admit_search(host(game)?, self.now())
            }
            _ => Ok(()),
        }
    }

    /// Callers hold the search until their commit is settled, so that a request for the same move
    /// that comes just after it still finds it.
    async fn play_cpu_move(&self, game: &mut Game) -> Result<Share<String>> {
        let search = self.searches.join((game.id, game.version));
        let chosen = search.get_or_try_init(|| self.choose(game)).await?;
        // The time is read after thinking, so that none of it comes off the human's clock.
        let played = game.advance(chosen, self.now());
        played.map_err(|why| Error::Bug(format!("the CPU's move was refused: {why}")))?;
        Ok(search)
    }

    async fn choose(&self, game: &Game) -> Result<String> {
        let no_move = || Error::Bug(format!("the CPU found no move in game {}", game.id));
        let CpuTurn { level, view, rng } = game.cpu_turn(random::bytes()).ok_or_else(no_move)?;
        let chosen = if level.searches() {
            let time = Some(self.settings.master_time);
            self.think(host(game)?, Urgency::Move, move |tables, stop| {
                let budget = Budget { time, stop: Some(stop), ..Budget::default() };
                view.choose(level, &mut SearchContext { rng, budget, tables })
            })
            .await?
        } else {
            view.choose(
                level,
                &mut SearchContext {
                    rng,
                    budget: Budget::default(),
                    tables: &mut Tables::default(),
                },
            )
        };
        chosen.ok_or_else(no_move)
    }
}

/// The person in a game against the CPU.
fn host(game: &Game) -> Result<PlayerId> {
    let host = game.seats[game.host].as_ref().map(|player| player.id);
    host.ok_or_else(|| Error::Bug(format!("game {} has no creator", game.id)))
}
