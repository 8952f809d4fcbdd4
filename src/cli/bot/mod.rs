//! `banmen bot`.
//!
//! The bot remembers nothing: what to do follows from each game as the server sends it, and every
//! new stream begins with all unfinished games. So either side can restart at any moment.

mod allowance;
mod command_line;
mod engine;
mod events;
mod latency;
mod pace;
mod pool;
mod timer;
mod tournament;

use std::collections::HashSet;
use std::io::Write;
use std::num::NonZeroUsize;
use std::pin::pin;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use pool::Pool;

use self::allowance::Conditions;
use self::engine::Reply;
use self::events::unbroken;
use self::latency::Latency;
use self::pace::Pace;
use self::timer::SystemTimer;
use self::tournament::Entry;
use super::block_on;
use super::remote::{
    Account, Role, challenges_me, inert, is_cpu_waiting, is_my_turn, note, patiently,
};
use crate::client::{Client, Error};
use crate::wire::{AbortReason, Game, Kind, Seat, Status};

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
    /// Enter the tournament of this id or link, play only its games, and exit with its standings
    #[arg(long, value_name = "ID", value_parser = tournament::id_in)]
    tournament: Option<String>,
    #[command(flatten)]
    account: Account,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        let engines = Pool::start(&args.engine, args.engines, SystemTimer).await?;
        let me = args.account.sign_in(Role::Bot).await?;
        let move_time = Duration::from_secs(args.move_time.into());
        let bot = Bot {
            client: me.client,
            engines,
            move_time,
            latency: Latency::default(),
            pace: Pace::default(),
        };
        // So that the first move has a round trip to go by.
        let _ = bot.latency.measure(bot.client.me()).await;
        if let Some(id) = &args.tournament {
            let entry = Entry::make(&bot.client, id).await?;
            tokio::select! {
                turned_away = bot.serve(Some(&entry)) => turned_away?,
                finished = entry.until_finished() => finished?,
            }
            std::io::stdout().write_all(inert(&entry.report().await?).as_bytes())?;
        } else {
            note(&format!("Playing as {}. Waiting for Othello challenges.", me.name));
            bot.serve(None).await?;
        }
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
    latency: Latency,
    pace: Pace,
}

impl Bot {
    /// Plays all the bot's games, or only those of `entry`. Returns only if the server turns it away.
    async fn serve(&self, entry: Option<&Entry>) -> Result<(), Error> {
        let mut games = pin!(unbroken(async |last_id| self.client.my_events(last_id).await));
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
            if entry.is_some_and(|entry| !entry.includes(&game)) {
                continue;
            }
            if matches!(game.status, Status::Finished | Status::Aborted) {
                note(&game.summary());
            }
            // Any other withdrawal is someone's wish, and stands.
            if let Some(entry) = entry.filter(|_| was_no_show(&game)) {
                entry.enter().await?;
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
                tokio::time::sleep(self.pace.wait_for(&game.options.time, Instant::now())).await;
                let joined =
                    patiently(async || self.latency.measure(client.join(id)).await).await?;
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
                    patiently(async || self.latency.measure(client.play(id, &chosen, ply)).await)
                        .await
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
        let conditions = Conditions { longest: self.move_time, latency: self.latency.of_a_move() };
        self.engines.choose(game, conditions).await.unwrap_or_else(|error| {
            note(&format!("{}  Playing {any_move} without the engine: {error:#}", game.id));
            Reply::Play(any_move)
        })
    }
}

/// Whether the caller missed their first move. The seats alternate, since a pass is a ply.
fn was_no_show(game: &Game) -> bool {
    let on_turn = if game.ply.is_multiple_of(2) { Seat::First } else { Seat::Second };
    game.abort_reason == Some(AbortReason::NoFirstMove) && game.you == Some(on_turn)
}
