//! Copies of the engine, lent out for a move at a time. A slow game holds none while it waits.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::Context;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::allowance::{Allowance, time_to_deadline};
use super::engine::{Engine, Reply};
use crate::wire::Game;

/// Some engines load a large book.
const FIRST_START: Duration = Duration::from_secs(60);

pub struct Pool {
    command: Vec<String>,
    idle: RefCell<Vec<Engine>>,
    places: Semaphore,
}

impl Pool {
    /// Starts one copy, so that a wrong command is found before any game depends on it.
    pub async fn start(command: &str, size: NonZeroUsize) -> anyhow::Result<Pool> {
        let command = shlex::split(command).context("--engine has a quote that is not closed")?;
        let first = timeout(FIRST_START, Engine::start(&command)).await;
        let first =
            first.ok().context("the engine does not answer; does it need a flag for GTP?")??;
        let places = Semaphore::new(size.get().min(Semaphore::MAX_PERMITS));
        Ok(Pool { command, idle: RefCell::new(vec![first]), places })
    }

    /// Waits for a free engine for as long as the game's clock allows. The engine's time, of which
    /// it is offered `longest` at most, begins only then.
    pub async fn choose(&self, game: &Game, longest: Duration) -> anyhow::Result<Reply> {
        let (left, asked) = (time_to_deadline(game, jiff::Timestamp::now()), Instant::now());
        let spare = Allowance::of(game, left, longest).spare;
        let place = timeout(spare, self.places.acquire()).await;
        let _place =
            place.ok().with_context(|| format!("no engine came free in {spare:.1?}"))??;
        self.think(game, Allowance::of(game, left.saturating_sub(asked.elapsed()), longest)).await
    }

    /// An engine that fails or is late is not put back, which ends its process. After a failure, a
    /// new one has the rest of the time.
    async fn think(&self, game: &Game, allowance: Allowance) -> anyhow::Result<Reply> {
        let ask = async |engine: Option<Engine>| {
            let mut engine = match engine {
                Some(engine) => engine,
                None => Engine::start(&self.command).await?,
            };
            let reply = engine.choose(game, allowance.aim).await?;
            self.idle.borrow_mut().push(engine);
            anyhow::Ok(reply)
        };
        let thinking = async {
            let idle = self.idle.borrow_mut().pop();
            match ask(idle).await {
                Err(_) => ask(None).await,
                reply => reply,
            }
        };
        let late = || format!("no move came in {:.1?}", allowance.limit);
        timeout(allowance.limit, thinking).await.ok().with_context(late)?
    }
}
