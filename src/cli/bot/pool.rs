//! Copies of the engine, lent out for a move at a time. A slow game holds none while it waits.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Context;
use tokio::sync::Semaphore;

use super::allowance::{Allowance, time_to_deadline};
use super::command_line;
use super::engine::{Engine, Reply};
use super::timer::Timer;
use crate::wire::Game;

/// Some engines load a large book.
const FIRST_START: Duration = Duration::from_secs(60);

pub struct Pool<T> {
    timer: T,
    command: Vec<String>,
    idle: RefCell<Vec<Engine>>,
    places: Semaphore,
}

impl<T: Timer> Pool<T> {
    /// Starts one copy, so that a wrong command is found before any game depends on it.
    pub async fn start(command: &str, size: NonZeroUsize, timer: T) -> anyhow::Result<Pool<T>> {
        let command = command_line::split(command)?;
        let first = timer.within(FIRST_START, Engine::start(&command)).await;
        let first = first.context("the engine does not answer; does it need a flag for GTP?")??;
        let places = Semaphore::new(size.get().min(Semaphore::MAX_PERMITS));
        Ok(Pool { timer, command, idle: RefCell::new(vec![first]), places })
    }

    /// Waits for a free engine for as long as the game's clock allows. The engine's time, of which
    /// it is offered `longest` at most, begins only then.
    pub async fn choose(&self, game: &Game, longest: Duration) -> anyhow::Result<Reply> {
        let (left, asked) = (time_to_deadline(game, jiff::Timestamp::now()), self.timer.now());
        let spare = Allowance::of(game, left, longest).spare;
        let place = self.timer.within(spare, self.places.acquire()).await;
        let _place = place.with_context(|| format!("no engine came free in {spare:.1?}"))??;
        let left = left.saturating_sub(self.timer.now() - asked);
        self.think(game, Allowance::of(game, left, longest)).await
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
        self.timer.within(allowance.limit, thinking).await.with_context(late)?
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;
    use serde_json::json;

    use super::super::timer::ManualTimer;
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// A pool of one engine, which runs the shell's `on_genmove` when it is asked to move.
    async fn pool(on_genmove: &str) -> Pool<ManualTimer> {
        let engine = format!(
            "sh -c 'while read line; do case $line in genmove*) {on_genmove};; *) echo =;; esac; done'"
        );
        Pool::start(&engine, NonZeroUsize::MIN, ManualTimer::start()).await.unwrap()
    }

    /// The first move, with 18 seconds on the clock. Of those the bot can spare 15.9, and it stops
    /// an engine after a third of what it can spare.
    fn game() -> Game {
        let (start, deadline) = ("2001-01-01T00:00:00Z", "2001-01-01T00:00:18Z");
        let game = json!({
            "id": "x", "kind": "othello", "status": "active", "version": 1, "ply": 0, "seats": {},
            "legal_moves": ["d3", "c4", "f5", "e6"], "moves": [], "counted": true,
            "state": {"kind": "othello", "discs": {"first": 2, "second": 2}, "flipped": [], "board": []},
            "options": {
                "hotseat": false, "open": false, "unlisted": false, "seat": "first", "casual": false,
                "auto_cpu": false, "auto_pass": false, "free_pass": false, "time": {"initial": 18},
            },
            "deadline": deadline, "created_at": start, "updated_at": start,
        });
        serde_json::from_value(game).unwrap()
    }

    #[tokio::test]
    async fn waiting_for_a_free_engine_is_not_the_engines_time() {
        let (pool, game) = (pool("echo = F5").await, game());
        let other_game = pool.places.acquire().await.unwrap();
        let mut choosing = pin!(pool.choose(&game, 5 * SECOND));
        assert!(choosing.as_mut().now_or_never().is_none());
        pool.timer.advance(6 * SECOND);
        drop(other_game);
        assert!(matches!(choosing.await.unwrap(), Reply::Play(square) if square == "f5"));
    }

    #[tokio::test]
    async fn a_silent_engine_is_stopped_after_a_third_of_what_the_wait_has_left() {
        let (pool, game) = (pool(":").await, game());
        let other_game = pool.places.acquire().await.unwrap();
        let mut choosing = pin!(pool.choose(&game, 5 * SECOND));
        assert!(choosing.as_mut().now_or_never().is_none());
        pool.timer.advance(6 * SECOND);
        drop(other_game);
        for _ in 0..4 {
            assert!(choosing.as_mut().now_or_never().is_none());
            pool.timer.advance(SECOND);
        }
        let error = choosing.now_or_never().unwrap().err().unwrap();
        assert_eq!(error.to_string(), "no move came in 3.3s");
    }

    #[tokio::test]
    async fn a_game_waits_for_an_engine_only_as_long_as_its_clock_allows() {
        let (pool, game) = (pool("echo = F5").await, game());
        let _other_game = pool.places.acquire().await.unwrap();
        let mut choosing = pin!(pool.choose(&game, 5 * SECOND));
        for _ in 0..16 {
            assert!(choosing.as_mut().now_or_never().is_none());
            pool.timer.advance(SECOND);
        }
        let error = choosing.now_or_never().unwrap().err().unwrap();
        assert_eq!(error.to_string(), "no engine came free in 15.9s");
    }
}
