//! The three ways to a new game: creating one, asking for a rematch, and matchmaking.

use std::sync::Arc;

use super::Reply;
use crate::domain::{
    Account, Action, Entropy, Game, GameId, History, Opponent, Options, Player, Role, SeatChoice,
    TimeControl,
};
use crate::games::Kind;
use crate::service::{Caller, Error, Request, Result, Service, random};
use crate::store::{Commit, GameChange, Matchmaking};

/// A game that is dealt but has no players yet. Every attempt of a request uses the same one.
struct Deal {
    options: Options,
    history: History,
    entropy: Entropy,
}

impl Deal {
    fn new(options: Options) -> Result<Deal> {
        let entropy = random::entropy();
        Ok(Deal { history: options.deal(&entropy)?, options, entropy })
    }

    fn game(&self, host: &Player, guest: Option<Player>, now: jiff::Timestamp) -> Game {
        let Deal { options, history, entropy } = self;
        Game::new(options.clone(), history.clone(), entropy, host.clone(), guest, now)
    }
}

impl Service {
    /// `challenged` is the name that goes with [`Opponent::Challenge`].
    pub async fn create(
        &self,
        request: &Request,
        options: Options,
        challenged: Option<&str>,
    ) -> Result<Reply> {
        let deal = Deal::new(options)?;
        let attempt = async || self.try_create(request, &deal, challenged).await;
        self.reply(request, self.retry_on_conflict(request, attempt).await?).await
    }

    async fn try_create(
        &self,
        request: &Request,
        deal: &Deal,
        challenged: Option<&str>,
    ) -> Result<Commit<Reply>> {
        let guest = match (deal.options.opponent, challenged) {
            (Opponent::Cpu(level), _) => Some(Player::cpu(level)),
            (_, Some(name)) => Some(self.challengeable(name, &request.caller).await?),
            (_, None) => None,
        };
        let (player, now) = (request.caller.player()?, self.now());
        let game = deal.game(player, guest, now);
        self.admit_new_game(player, &game)?;
        self.commit(request, GameChange::Create(Arc::new(game)), now).await
    }

    /// Offers a rematch of game `id`, or accepts the one that the other side has offered. An offer
    /// that has lapsed can be made again.
    pub async fn rematch(&self, request: &Request, id: GameId) -> Result<Reply> {
        let attempt = async || self.try_rematch(request, id).await;
        self.reply(request, self.retry_on_conflict(request, attempt).await?).await
    }

    async fn try_rematch(&self, request: &Request, id: GameId) -> Result<Commit<Reply>> {
        let mut earlier = self.draft(id).await?;
        let (player, now) = (request.caller.player()?, earlier.now);
        let seat = earlier.game.rematch_seat(player.id)?;
        if let Some(id) = earlier.game.rematch {
            let mut offered = self.draft(id).await?;
            if offered.game.awaited().is_some_and(|awaited| awaited.id == player.id) {
                offered.game.apply(player, &Action::Join, offered.now)?;
            }
            if !offered.game.is_lapsed_offer() {
                return self.commit_draft(request, offered).await;
            }
        }
        if let Some(other) = &earlier.game.seats[!seat]
            && earlier.game.options.opponent.is_person()
        {
            self.challengeable(&other.name, &request.caller).await?;
        }
        let rematch = earlier.game.offer_rematch(player, &random::entropy(), now)?;
        self.admit_new_game(player, &rematch)?;
        let change = GameChange::UpdateAndCreate(earlier.into_update(), Arc::new(rematch));
        self.commit(request, change, now).await
    }

    /// Joins a lobby game of this kind and time, or else opens one.
    pub async fn matchmake(
        &self,
        request: &Request,
        kind: Kind,
        time: TimeControl,
        bots: bool,
    ) -> Result<Reply> {
        let open = Options::new(kind, Opponent::Open);
        let deal = Deal::new(Options { seat: SeatChoice::Random, time, bots, ..open })?;
        let attempt = async || self.try_matchmaking(request, &deal).await;
        self.reply(request, self.retry_on_conflict(request, attempt).await?).await
    }

    async fn try_matchmaking(&self, request: &Request, deal: &Deal) -> Result<Commit<Reply>> {
        let (player, now) = (request.caller.player()?, self.now());
        let offer = deal.game(player, None, now);
        self.admit_new_game(player, &offer)?;
        let matchmaking = Matchmaking {
            player: player.clone(),
            is_bot: request.caller.account()?.role == Role::Bot,
            offer: Arc::new(offer),
            key: request.key_at(now),
            quota: self.limiter.quota(player.id),
        };
        let seated = self.store.matchmake(matchmaking).await;
        let seated = seated.inspect_err(|error| self.note_outage(error))?;
        Ok(seated.map(|game| Reply { is_created: game.id == deal.entropy.id, game }))
    }

    /// Counts a game against the rate of its creator. One with automatic CPU moves needs engine time
    /// too, which is checked now since those moves are never refused.
    fn admit_new_game(&self, creator: &Player, game: &Game) -> Result<()> {
        if game.options.auto_cpu {
            self.admit_cpu_move(game)?;
        }
        self.limiter.admit_game(creator.id)
    }

    async fn challengeable(&self, name: &str, caller: &Caller) -> Result<Player> {
        let Account { player, is_disabled, .. } = self.account(name).await?;
        let objection = match player.cpu_level() {
            _ if is_disabled => "is disabled, and cannot accept".to_owned(),
            Some(level) => format!("is for people; use \"cpu\": \"{level}\""),
            None if player.id == caller.id() => "is yourself; use \"hotseat\": true".to_owned(),
            None => return Ok(player),
        };
        Err(Error::Invalid(format!("`opponent` {objection}")))
    }
}
