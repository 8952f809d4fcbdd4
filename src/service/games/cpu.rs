//! The CPU's moves: those that a player asks for, and those that it plays by itself.

use std::sync::Arc;

use super::Reply;
use crate::domain::{CpuTurn, Game, GameId, Opponent, PlayerId, Status};
use crate::games::{Budget, SearchContext, Tables};
use crate::service::engine::{Priority, Share};
use crate::service::{Error, Request, Result, Service, random};
use crate::store::{Commit, GameWrite};

impl Service {
    pub async fn cpu_move(
        &self,
        request: &Request,
        id: GameId,
        ply: Option<usize>,
    ) -> Result<Reply> {
        let attempt = async || self.try_cpu_move(request, id, ply).await;
        self.reply(request, self.retry_on_conflict(request, attempt).await?).await
    }

    async fn try_cpu_move(
        &self,
        request: &Request,
        id: GameId,
        ply: Option<usize>,
    ) -> Result<Commit<Reply>> {
        let mut draft = self.draft(id).await?;
        let mut _search = None;
        if draft.game.needs_cpu_move(request.caller.player()?.id, ply)? {
            self.admit_cpu_move(&draft.game)?;
            _search = Some(self.play_cpu_move(&mut draft.game).await?);
        }
        self.commit_draft(request, draft).await
    }

    /// In a game with `auto_cpu`, plays until the CPU is off turn. `game` is always left at a
    /// committed version.
    pub(in crate::service) async fn play_pending_cpu_moves(
        &self,
        game: &mut Arc<Game>,
    ) -> Result<()> {
        while game.has_pending_cpu_move() {
            // In a tournament it is the next games that wait for engine time.
            if let Some(player) = searching_for(game)?.filter(|_| game.placement.is_none()) {
                // Past this the move waits for the sweeper, and no clock runs meanwhile.
                self.limiter.admit_search_on_overdraft(player)?;
            }
            let mut next = Game::clone(game);
            let _search = self.play_cpu_move(&mut next).await?;
            *game = match self.write_game(GameWrite::by_server(next, Status::Active)).await? {
                Commit::Done(stored) => stored,
                Commit::Conflict => self.game(game.id).await?,
            };
        }
        Ok(())
    }

    /// Refuses a search to a player who has used up their engine time.
    pub(super) fn admit_cpu_move(&self, game: &Game) -> Result<()> {
        searching_for(game)?.map_or(Ok(()), |player| self.limiter.admit_search(player))
    }

    /// Chooses the CPU's move and plays it in `game`. The caller keeps the returned search until its
    /// commit is over, so that another request for the same move shares it and does not search again.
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
            let time = self.settings.master_time;
            self.search(payer(game)?, Priority::Move, move |tables, grant| {
                view.choose(level, &mut SearchContext { rng, budget: grant.budget(time), tables })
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

/// The player who pays for the CPU's moves, if its level searches.
fn searching_for(game: &Game) -> Result<Option<PlayerId>> {
    match game.options.opponent {
        Opponent::Cpu(level) if level.searches() => payer(game).map(Some),
        _ => Ok(None),
    }
}

/// The person in a game against the CPU, or the director of its tournament.
fn payer(game: &Game) -> Result<PlayerId> {
    let host = game.seats[game.host].as_ref().map(|player| player.id);
    let director = game.placement.as_ref().map(|placement| placement.director);
    director.or(host).ok_or_else(|| Error::Bug(format!("game {} has no creator", game.id)))
}
