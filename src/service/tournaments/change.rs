//! The path of a change to a tournament: load, decide, commit.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};

use crate::domain::tournament::{
    Actor, Command, Done, Identity, Stage, Step, Terms, Tournament, TournamentId,
};
use crate::domain::{AdminAction, Game, LogEntry, Player, quoted};
use crate::games::Seat;
use crate::service::request::Success;
use crate::service::{Caller, Error, Request, Result, Service, random};
use crate::store::{Answer, Commit, Games, Legs, Receipt, Subject, TournamentWrite};

/// What a game between two CPUs costs its director on top of their searches, since the levels that
/// do not search could otherwise fill the disk for nothing.
const CPU_MATCH_FEE: Duration = Duration::from_millis(250);

/// A tournament as a request left it.
pub struct Updated {
    pub tournament: Tournament,
    pub done: Done,
}

/// Makes the changes to one tournament take turns within this instance. Versions keep them right
/// without this, but a crowd that enters at once would conflict again and again.
#[derive(Default)]
pub struct Turns {
    hasher: RandomState,
    queues: [Mutex<()>; 16],
}

impl Turns {
    async fn wait(&self, id: TournamentId) -> MutexGuard<'_, ()> {
        self.queues[self.hasher.hash_one(id) as usize % self.queues.len()].lock().await
    }
}

impl Service {
    pub async fn create_tournament(&self, request: &Request, terms: &Terms) -> Result<Updated> {
        let attempt = async || self.try_creating_tournament(request, terms).await;
        self.updated(self.retry_on_conflict(request, attempt).await?).await
    }

    async fn try_creating_tournament(
        &self,
        request: &Request,
        terms: &Terms,
    ) -> Result<Commit<Updated>> {
        let (director, now) = (actor(&request.caller)?, self.now());
        self.limiter.admit_game(director.player.id)?;
        let (id, secret) = (TournamentId::new(random::bytes()), hex::encode(random::bytes::<16>()));
        let mut tournament = Tournament::new(id, secret, terms.clone(), &director, now);
        tournament.advance(&mut Step::new(now, true, random::entropy));
        let (mut write, subject) =
            (TournamentWrite::creating(&tournament), Subject::Tournament(id));
        write.receipt = request.key_at(now).map(|key| Receipt { key, subject, is_created: true });
        let done = Done { number: 0, is_new: true };
        Ok(self.store.write_tournament(write).await?.map(|()| Updated { tournament, done }))
    }

    pub async fn delete_tournament(&self, caller: &Caller, id: TournamentId) -> Result<()> {
        let actor = actor(caller)?;
        loop {
            let header = self.tournament_summary(id, None).await?.header;
            header.allow_deletion(&actor)?;
            if self.store.delete_tournament(&header).await? == Commit::Done(()) {
                return Ok(());
            }
        }
    }

    pub async fn command_tournament(
        &self,
        request: &Request,
        id: TournamentId,
        command: &Command,
    ) -> Result<Updated> {
        let attempt = async || self.try_changing(id, Some((request, command))).await;
        let mut updated = self.updated(self.retry_on_conflict(request, attempt).await?).await?;
        // If the caller hangs up or the process dies, the driver records the rest.
        while updated.tournament.header.is_recording {
            if let Commit::Done(next) = self.try_changing(id, None).await? {
                updated.tournament = next.tournament;
            }
        }
        Ok(updated)
    }

    /// The player of this name, for a director to enter or invite.
    pub async fn eligible_player(&self, caller: &Caller, name: &str) -> Result<Player> {
        caller.player()?;
        let account = self.account(name).await?;
        match account.is_disabled {
            true => Err(Error::Invalid(format!("{} is disabled", quoted(name)))),
            false => Ok(account.player),
        }
    }

    /// The caller, to enter a tournament.
    pub fn identity_of(&self, caller: &Caller) -> Result<Identity> {
        Ok(Identity::Player(caller.player()?.clone()))
    }

    /// Takes the tournament one step on, with a caller's command or by itself.
    pub(super) async fn try_changing(
        &self,
        id: TournamentId,
        asked: Option<(&Request, &Command)>,
    ) -> Result<Commit<Updated>> {
        let (request, command) = asked.unzip();
        let actor = request.map(|request| actor(&request.caller)).transpose()?;
        let _turn = self.tournament_turns.wait(id).await;
        let (legs, games) = command.map_or((Legs::Open, Games::JustEnded), needs);
        let stored = self.stored_tournament(id, legs, games).await?;
        let (director, stage, now) = (stored.header.director.id, stored.header.stage, self.now());
        let step = Step::new(now, self.limiter.admit_search(director).is_ok(), random::entropy);

        let order = actor.zip(command.cloned());
        // Pairing a large round takes long enough to hold up the other requests of a thread.
        let decided = tokio::task::spawn_blocking(move || decide(&stored, order, step)).await;
        let Decision { updated, write, cpu_matches } =
            decided.map_err(|error| Error::Bug(error.to_string()))??;

        let (subject, is_created) =
            (Subject::InTournament(id, updated.done.number), updated.done.is_new);
        let key = request.and_then(|request| request.key_at(now));
        let receipt = key.map(|key| Receipt { key, subject, is_created });
        let committed = match (write, receipt) {
            (Some(mut write), receipt) => {
                let header = &updated.tournament.header;
                let is_recorded_now = stage != Stage::Finished && header.records_boards();
                write.receipt = receipt;
                write.log_entry = request.filter(|_| is_recorded_now).map(|request| {
                    LogEntry::new(Some(request.caller.id()), AdminAction::RecordTournament, now)
                        .with_detail(id)
                });
                self.store.write_tournament(write).await?
            }
            (None, Some(receipt)) => self.store.keep_receipt(receipt).await?,
            (None, None) => Commit::Done(()),
        };
        Ok(committed.map(|()| {
            self.limiter.charge_search(director, CPU_MATCH_FEE * cpu_matches);
            updated
        }))
    }

    async fn updated(&self, success: Success<Updated>) -> Result<Updated> {
        let (id, done) = match success {
            Success::Committed(updated) => return Ok(updated),
            Success::Repeated(Answer { subject, is_created: is_new, .. }) => match subject {
                Subject::Tournament(id) => (id, Done { number: 0, is_new }),
                Subject::InTournament(id, number) => (id, Done { number, is_new }),
                _ => return Err(Error::KeyReused),
            },
        };
        Ok(Updated {
            tournament: self.tournament(id, Legs::OpenAndRound(done.number)).await?,
            done,
        })
    }
}

struct Decision {
    updated: Updated,
    /// `None` if nothing has changed.
    write: Option<TournamentWrite>,
    cpu_matches: u32,
}

fn decide(
    stored: &Tournament,
    order: Option<(Actor, Command)>,
    mut step: Step,
) -> Result<Decision> {
    let mut tournament = stored.clone();
    tournament.take_in();
    let done = order.map(|(actor, command)| tournament.apply(&actor, command, &mut step));
    let done = done.transpose()?.unwrap_or_default();
    tournament.advance(&mut step);
    let is_cpu_match = |game: &&Game| Seat::BOTH.iter().all(|&seat| game.cpu_in(seat).is_some());
    let cpu_matches = step.new_games.iter().filter(is_cpu_match).count() as u32;
    let write = TournamentWrite::changing(stored, &mut tournament, step);
    Ok(Decision { updated: Updated { tournament, done }, write, cpu_matches })
}

/// A correction in an arena counts two entrants' games again, and some commands stop games.
fn needs(command: &Command) -> (Legs, Games) {
    match command {
        Command::Decide { .. } => (Legs::All, Games::OfOpenLegs),
        Command::Withdraw { name: Some(_) } | Command::CancelRound(_) => {
            (Legs::Open, Games::OfOpenLegs)
        }
        _ => (Legs::Open, Games::JustEnded),
    }
}

fn actor(caller: &Caller) -> Result<Actor> {
    Ok(Actor { player: caller.player()?.clone(), is_admin: caller.is_admin() })
}
