//! `banmen bot`.
//!
//! The bot remembers nothing: what to do follows from each game as the server sends it, and every
//! new stream begins with all unfinished games. So either side can restart at any moment.

mod allowance;
mod command_line;
mod engine;
mod pool;
mod timer;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::pin::pin;
use std::process::ExitCode;
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{Stream, StreamExt};
use pool::Pool;

use self::engine::Reply;
use self::timer::SystemTimer;
use super::block_on;
use super::remote::{Account, Role, challenges_me, is_cpu_waiting, is_my_turn, note, patiently};
use crate::client::{Client, Error};
use crate::wire::{Game, Kind, Status};

#[derive(clap::Args)]
pub struct Args {
    /// The command that starts a GTP Othello engine, quoted as for a shell
    #[arg(long, value_name = "COMMAND")]
    engine: String,
    /// The most copies of the engine to run, for games in which it is on turn at once
    #[arg(long, default_value = "2", value_name = "COUNT")]
    engines: NonZeroUsize,
    /// The most seconds to offer the engine for a move. It is stopped after ten times as long
    #[arg(long, default_value_t = 5, value_name = "SECONDS", value_parser = clap::value_parser!(u16).range(1..))]
    move_time: u16,
    #[command(flatten)]
    account: Account,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        let engines = Pool::start(&args.engine, args.engines, SystemTimer).await?;
        let me = args.account.sign_in(Role::Bot).await?;
        note(&format!("Playing as {}. Waiting for Othello challenges.", me.name));
        let move_time = Duration::from_secs(args.move_time.into());
        Bot { client: me.client, engines, move_time }.serve().await?;
        Ok(ExitCode::SUCCESS)
    })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Duty {
    Accept,
    Decline,
    Move,
    AskCpu,
}

impl Duty {
    fn of(game: &Game) -> Option<Duty> {
        // GTP has no command to set up a position, and its engines know no house rules.
        let options = &game.options;
        let is_playable =
            game.kind == Kind::Othello && options.position.is_none() && !options.free_pass;
        match game.status {
            Status::Waiting if challenges_me(game) => {
                Some(if is_playable { Duty::Accept } else { Duty::Decline })
            }
            Status::Active if is_playable && is_my_turn(game) => Some(Duty::Move),
            Status::Active if is_playable && is_cpu_waiting(game) => Some(Duty::AskCpu),
            _ => None,
        }
    }
}

struct Bot {
    client: Client,
    engines: Pool<SystemTimer>,
    move_time: Duration,
}

impl Bot {
    /// Returns only if the server turns the bot away.
    async fn serve(&self) -> Result<(), Error> {
        let mut games = pin!(my_games(&self.client));
        let mut work = FuturesUnordered::new();
        // A new stream, or the offer of a draw, repeats a turn that is being thought about.
        let mut in_hand = HashSet::new();
        loop {
            let game = tokio::select! {
                Some(game) = games.next() => game?,
                Some(done) = work.next() => {
                    in_hand.remove(&done);
                    continue;
                }
            };
            if matches!(game.status, Status::Finished | Status::Aborted) {
                note(&game.summary());
            }
            let Some(duty) = Duty::of(&game) else { continue };
            let turn = (game.id.clone(), game.ply, duty);
            if in_hand.insert(turn.clone()) {
                work.push(async move {
                    if let Err(error) = self.perform(duty, &game).await {
                        note(&format!("{}  {error}", game.id));
                    }
                    turn
                });
            }
        }
    }

    async fn perform(&self, duty: Duty, game: &Game) -> Result<Game, Error> {
        let (client, id, ply) = (&self.client, game.id.as_str(), Some(game.ply));
        match duty {
            Duty::Accept => {
                let joined = patiently(async || client.join(id).await).await?;
                note(&joined.summary());
                Ok(joined)
            }
            Duty::Decline => {
                note(&format!("{id}  Declining: the bot plays only standard Othello."));
                patiently(async || client.abort(id).await).await
            }
            Duty::AskCpu => patiently(async || client.cpu_move(id, ply).await).await,
            Duty::Move => match self.choose(game).await {
                Reply::Play(chosen) => {
                    patiently(async || client.play(id, &chosen, ply).await).await
                }
                Reply::Resign => patiently(async || client.resign(id).await).await,
            },
        }
    }

    /// The engine's move; or, if it gives no legal one in time, any move rather than a loss on time.
    async fn choose(&self, game: &Game) -> Reply {
        let any_move = game.legal_moves.first().cloned().unwrap_or_default();
        if game.legal_moves.len() == 1 {
            return Reply::Play(any_move);
        }
        self.engines.choose(game, self.move_time).await.unwrap_or_else(|error| {
            note(&format!("{}  Playing {any_move} without the engine: {error:#}", game.id));
            Reply::Play(any_move)
        })
    }
}

/// Every change to the caller's games, across any number of lost connections.
fn my_games(client: &Client) -> impl Stream<Item = Result<Game, Error>> {
    /// So that a proxy which ends every stream at once is not asked in a tight loop.
    const PAUSE: Duration = Duration::from_millis(100);
    async_stream::try_stream! {
        let mut last_id = None;
        loop {
            let mut events = patiently(async || client.my_events(last_id.as_deref()).await).await?;
            loop {
                match events.next().await {
                    Ok(Some(game)) => yield game,
                    Err(error) if !error.is_transient() => Err(error)?,
                    Ok(None) | Err(_) => break,
                }
            }
            last_id = events.last_id().map(str::to_owned);
            tokio::time::sleep(PAUSE).await;
        }
    }
}
