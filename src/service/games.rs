//! Making and changing games.
//!
//! Nothing is locked while a request decides. It commits on condition that the game is still the
//! version that it read; the loser of a race reads again and decides again.

use std::sync::Arc;

use jiff::Timestamp;

use super::sweeper::SWEEP_INTERVAL;
use super::{Caller, Error, Result, Service, random};
use crate::domain::{
    Action, Game, GameId, Opponent, Options, Player, Rematch, SeatChoice, Status, TimeControl,
};
use crate::games::Kind;
use crate::store::{Account, Answer, GameWrite, Matchmaking, Receipt, StoreError, Update};

/// Who asks for a change, and under which key if they may ask twice.
pub struct Request {
    pub caller: Caller,
    pub key: Option<IdempotencyKey>,
}

pub struct IdempotencyKey {
    pub key: String,
    /// Tells a repeat from another request under the same key.
    pub request_hash: String,
}

pub struct Reply {
    pub game: Arc<Game>,
    pub made_game: bool,
}

/// What a request wants besides the changes that it made to the game it was given.
pub(super) enum Next {
    Commit,
    AlsoCreate(Box<Game>),
    /// Leave this game alone, and decide about that one.
    TurnTo(GameId),
}

impl Service {
    pub async fn game(&self, id: GameId) -> Result<Game> {
        Ok(self.load(id).await?.0)
    }

    /// `challenged` is the name that goes with [`Opponent::Challenge`].
    pub async fn create(
        &self,
        request: &Request,
        options: Options,
        challenged: Option<&str>,
    ) -> Result<Reply> {
        let entropy = random::entropy();
        let play = options.deal(&entropy)?;
        self.carry_out(request, async || {
            let guest = match (options.opponent, challenged) {
                (Opponent::Cpu(level), _) => Some(Player::cpu(level)),
                (_, Some(name)) => Some(self.challengeable(name, &request.caller).await?),
                (_, None) => None,
            };
            let (host, now) = (request.caller.player()?.clone(), self.now());
            let create = Some(Arc::new(Game::new(
                options.clone(),
                play.clone(),
                &entropy,
                host,
                guest,
                now,
            )));
            let quota = self.gate.quota(request.caller.id());
            self.commit_for(request, GameWrite { create, quota, ..GameWrite::default() }, now).await
        })
        .await
    }

    pub async fn act(&self, request: &Request, id: GameId, action: &Action) -> Result<Reply> {
        self.change(request, id, async |game, player, now| {
            game.apply(player, action, now)?;
            Ok(Next::Commit)
        })
        .await
    }

    pub async fn rematch(&self, request: &Request, id: GameId) -> Result<Reply> {
        self.change(request, id, async |game, player, now| {
            if game.id == id {
                return Ok(match game.rematch(player, &random::entropy(), now)? {
                    Rematch::Created(rematch) => Next::AlsoCreate(rematch),
                    Rematch::Exists(rematch) => Next::TurnTo(rematch),
                });
            }
            if game.awaits(player.id) {
                game.apply(player, &Action::Join, now)?;
            }
            Ok(Next::Commit)
        })
        .await
    }

    pub async fn matchmake(
        &self,
        request: &Request,
        kind: Kind,
        time: TimeControl,
    ) -> Result<Reply> {
        let entropy = random::entropy();
        let options =
            Options { seat: SeatChoice::Random, time, ..Options::new(kind, Opponent::Open) };
        let play = options.deal(&entropy)?;
        self.carry_out(request, async || {
            let (player, now) = (request.caller.player()?.clone(), self.now());
            let offer = Arc::new(Game::new(
                options.clone(),
                play.clone(),
                &entropy,
                player.clone(),
                None,
                now,
            ));
            let (receipt, quota) = (request.receipt(now), self.gate.quota(player.id));
            let written = self.store.matchmake(Matchmaking { player, offer, receipt, quota }).await;
            let game = self.unless_conflict(written)?;
            Ok(game.map(|game| Reply { made_game: game.id == entropy.id, game }))
        })
        .await
    }

    /// Lets `decide` change the game, again and again until no other write comes in between.
    pub(super) async fn change(
        &self,
        request: &Request,
        mut id: GameId,
        mut decide: impl AsyncFnMut(&mut Game, &Player, Timestamp) -> Result<Next>,
    ) -> Result<Reply> {
        self.carry_out(request, async || {
            let (mut game, now) = self.load(id).await?;
            let (version, was) = (game.version, game.status);
            let create = match decide(&mut game, request.caller.player()?, now).await? {
                Next::Commit => None,
                Next::AlsoCreate(other) => Some(Arc::from(other)),
                Next::TurnTo(other) => {
                    id = other;
                    return Ok(None);
                }
            };
            let game = Arc::new(game);
            if game.version == version {
                let is_first = self.keep_receipt(request, game.id, now).await?;
                return Ok(is_first.then_some(Reply { game, made_game: false }));
            }
            let takes_a_seat =
                create.is_some() || (was, game.status) == (Status::Waiting, Status::Active);
            let quota = self.gate.quota(request.caller.id()).filter(|_| takes_a_seat);
            let write =
                GameWrite { update: Some(Update { game, was }), create, quota, receipt: None };
            self.commit_for(request, write, now).await
        })
        .await
    }

    /// Makes attempts until one gives a reply or an error. No attempt can commit under a key that
    /// was used, so only one that did not commit needs to ask whether the request is a repeat.
    async fn carry_out(
        &self,
        request: &Request,
        mut attempt: impl AsyncFnMut() -> Result<Option<Reply>>,
    ) -> Result<Reply> {
        let reply = loop {
            let failure = match attempt().await {
                Ok(Some(reply)) => break reply,
                unsettled => unsettled.err(),
            };
            if let Some(reply) = self.repeat(request).await? {
                break reply;
            }
            failure.map_or(Ok(()), Err)?;
        };
        Ok(self.with_cpu_moves(reply).await)
    }

    /// The game and the moment for which it holds. An overdue game is ended first.
    pub(super) async fn load(&self, id: GameId) -> Result<(Game, Timestamp)> {
        let mut others_had_their_turn = !self.store.is_shared();
        loop {
            let mut game =
                self.store.game(id).await?.ok_or_else(|| Error::NoSuchGame(id.to_string()))?;
            let now = self.now();
            if !game.is_overdue(now) {
                return Ok((game, now));
            }
            let serving_since = self.uptime.serving_since(now);
            if game.deadline < Some(serving_since) && !others_had_their_turn {
                // An instance that was serving at the deadline will call it a loss within a sweep.
                tokio::time::sleep(3 * SWEEP_INTERVAL).await;
                others_had_their_turn = true;
                continue;
            }
            let was = game.status;
            game.expire(now, serving_since);
            self.commit_update(game, was).await?;
        }
    }

    /// For a change that the server makes by itself. `None` if another write came first.
    pub(super) async fn commit_update(&self, game: Game, was: Status) -> Result<Option<Arc<Game>>> {
        let update = Some(Update { game: Arc::new(game), was });
        self.unless_conflict(
            self.store.write_games(GameWrite { update, ..GameWrite::default() }).await,
        )
    }

    /// Commits `write` with the request's receipt. `None` if another write came first.
    async fn commit_for(
        &self,
        request: &Request,
        mut write: GameWrite,
        now: Timestamp,
    ) -> Result<Option<Reply>> {
        let made_game = write.create.is_some();
        if let Some(game) =
            write.create.as_ref().or(write.update.as_ref().map(|update| &update.game))
        {
            // Here, and not at a move: its refusal would run down the player's clock.
            if made_game && game.options.auto_cpu {
                self.admit_cpu_move(game)?;
            }
            write.receipt =
                request.receipt(now).map(|receipt| (receipt, Answer { game: game.id, made_game }));
        }
        let written = self.unless_conflict(self.store.write_games(write).await)?;
        Ok(written.map(|game| Reply { game, made_game }))
    }

    /// A request that changed nothing keeps its receipt too, since a late repeat could change
    /// something. `false` if the key was used in the meantime.
    pub(super) async fn keep_receipt(
        &self,
        request: &Request,
        game: GameId,
        now: Timestamp,
    ) -> Result<bool> {
        let Some(receipt) = request.receipt(now) else { return Ok(true) };
        let receipt = Some((receipt, Answer { game, made_game: false }));
        match self.store.write_games(GameWrite { receipt, ..GameWrite::default() }).await {
            Err(StoreError::Conflict) => Ok(false),
            kept => Ok(kept.map(|_| true)?),
        }
    }

    fn unless_conflict(
        &self,
        written: std::result::Result<Option<Arc<Game>>, StoreError>,
    ) -> Result<Option<Arc<Game>>> {
        match written {
            Err(StoreError::Conflict) => return Ok(None),
            Err(StoreError::Unavailable(_)) => self.uptime.note_failure(),
            _ => {}
        }
        Ok(written?)
    }

    /// The reply to a request that was carried out before.
    async fn repeat(&self, request: &Request) -> Result<Option<Reply>> {
        let Some(Answer { game, made_game }) = self.first_answer(request).await? else {
            return Ok(None);
        };
        request.caller.player()?;
        Ok(Some(Reply { game: Arc::new(self.game(game).await?), made_game }))
    }

    pub(super) async fn first_answer(&self, request: &Request) -> Result<Option<Answer>> {
        let Some(receipt) = request.receipt(self.now()) else { return Ok(None) };
        match self.store.first_use(&receipt).await? {
            Some((request_hash, _)) if request_hash != receipt.request_hash => {
                Err(Error::KeyReused)
            }
            first_use => Ok(first_use.map(|(_, answer)| answer)),
        }
    }

    async fn challengeable(&self, name: &str, caller: &Caller) -> Result<Player> {
        let Account { player, is_disabled, .. } = self.account(name).await?;
        if is_disabled {
            return Err(Error::Invalid("`opponent` is disabled, and cannot accept".to_owned()));
        }
        if let Some(level) = player.cpu_level() {
            return Err(Error::Invalid(format!(
                "`opponent` is for people; use \"cpu\": \"{level}\""
            )));
        }
        if player.id == caller.id() {
            return Err(Error::Invalid("`opponent` is yourself; use \"hotseat\": true".to_owned()));
        }
        Ok(player)
    }
}

impl Request {
    fn receipt(&self, at: Timestamp) -> Option<Receipt> {
        let IdempotencyKey { key, request_hash } = self.key.as_ref()?;
        Some(Receipt {
            player: self.caller.id(),
            key: key.clone(),
            request_hash: request_hash.clone(),
            at,
        })
    }
}
