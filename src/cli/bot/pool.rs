//! Copies of the engine, lent out for a move at a time. A slow game holds none while it waits.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::sync::Semaphore;

use super::allowance::{Allowance, Conditions, time_to_deadline};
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
    size: NonZeroUsize,
    places: Semaphore,
    /// Each game that has an engine or waits for one holds a clone.
    ticket: Rc<()>,
}

impl<T: Timer> Pool<T> {
    /// Starts one copy, so that a wrong command is found before any game depends on it.
    pub async fn start(command: &str, size: NonZeroUsize, timer: T) -> anyhow::Result<Pool<T>> {
        let command = command_line::split(command)?;
        let mut first = Engine::start(&command)?;
        let set_up = timer.within(FIRST_START, first.set_up()).await;
        set_up.context("the engine does not answer; does it need a flag for GTP?")??;
        let places = Semaphore::new(size.get().min(Semaphore::MAX_PERMITS));
        Ok(Pool {
            timer,
            command,
            idle: RefCell::new(vec![first]),
            size,
            places,
            ticket: Rc::new(()),
        })
    }

    /// Waits for a free engine for as long as the game's clock allows. The engine's time is a share
    /// of what the wait has left.
    pub async fn choose(&self, game: &Game, conditions: Conditions) -> anyhow::Result<Reply> {
        let _ticket = Rc::clone(&self.ticket);
        let (left, asked) = (time_to_deadline(game, jiff::Timestamp::now()), self.timer.now());
        let allowance_now = || {
            let left = left.saturating_sub(self.timer.now() - asked);
            let allowance = Allowance::of(game, left, self.crowd(), conditions);
            ensure!(!allowance.spare.is_zero(), "the clock has no time to spare");
            Ok(allowance)
        };
        let spare = allowance_now()?.spare;
        let place = self.timer.within(spare, self.places.acquire()).await;
        let _place = place.with_context(|| format!("no engine came free in {spare:.1?}"))??;
        self.think(game, allowance_now()?).await
    }

    /// The games on turn for each engine.
    fn crowd(&self) -> f64 {
        (Rc::strong_count(&self.ticket) - 1) as f64 / self.size.get() as f64
    }

    /// An engine that fails or is stuck is not put back, which ends its process. After a failure, a
    /// new one has the rest of the time.
    async fn think(&self, game: &Game, allowance: Allowance) -> anyhow::Result<Reply> {
        let idle = self.idle.borrow_mut().pop().filter(|engine| !engine.is_stuck());
        let mut engine = idle.map_or_else(|| Engine::start(&self.command), Ok)?;
        let thinking = async {
            if let Ok(reply) = engine.choose(game, allowance.aim).await {
                return Ok(reply);
            }
            engine = Engine::start(&self.command)?;
            engine.choose(game, allowance.aim).await
        };
        let reply = self.timer.within(allowance.limit, thinking).await.transpose()?;
        if !engine.is_stuck() {
            self.idle.borrow_mut().push(engine);
        }
        reply.with_context(|| format!("no move came in {:.1?}", allowance.limit))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;
    use futures_util::future::try_join_all;
    use serde_json::json;

    use super::super::timer::ManualTimer;
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const CONDITIONS: Conditions =
        Conditions { longest: Duration::from_secs(5), latency: Duration::from_millis(60) };

    /// A pool of one engine, which runs the shell's `on_genmove` when it is asked to move.
    async fn pool(on_genmove: &str) -> Pool<ManualTimer> {
        let engine = format!(
            "sh -c 'while read line; do case $line in genmove*) {on_genmove};; *) echo =;; esac; done'"
        );
        Pool::start(&engine, NonZeroUsize::MIN, ManualTimer::start()).await.unwrap()
    }

    /// The first move, with 18 seconds on the clock. Of those the bot can spare 13.9, and it stops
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
        let mut choosing = pin!(pool.choose(&game, CONDITIONS));
        assert!(choosing.as_mut().now_or_never().is_none());
        pool.timer.advance(6 * SECOND);
        drop(other_game);
        assert!(matches!(choosing.await.unwrap(), Reply::Play(square) if square == "f5"));
    }

    #[tokio::test]
    async fn a_silent_engine_is_stopped_after_a_third_of_what_the_wait_has_left() {
        let (pool, game) = (pool(":").await, game());
        let other_game = pool.places.acquire().await.unwrap();
        let mut choosing = pin!(pool.choose(&game, CONDITIONS));
        assert!(choosing.as_mut().now_or_never().is_none());
        pool.timer.advance(6 * SECOND);
        drop(other_game);
        for _ in 0..3 {
            assert!(choosing.as_mut().now_or_never().is_none());
            pool.timer.advance(SECOND);
        }
        let error = choosing.now_or_never().unwrap().err().unwrap();
        assert_eq!(error.to_string(), "no move came in 2.8s");
    }

    #[tokio::test]
    async fn games_that_queue_for_an_engine_share_the_time_of_a_move() {
        // The engine answers with the stones that it was given for a second.
        let engine = "sh -c 'while read name _ _ last; do case $name in \
            genmove) echo = $stones;; *) stones=$last; echo =;; esac; done'";
        let pool = Pool::start(engine, NonZeroUsize::MIN, ManualTimer::start()).await.unwrap();
        let game = Game { legal_moves: Vec::from_iter((1..9).map(|n| n.to_string())), ..game() };
        let other_game = pool.places.acquire().await.unwrap();
        let mut all = pin!(try_join_all((0..4).map(|_| pool.choose(&game, CONDITIONS))));
        assert!(all.as_mut().now_or_never().is_none());
        drop(other_game);
        let stones = all.await.unwrap().into_iter().map(|reply| match reply {
            Reply::Play(stones) => stones,
            Reply::Resign => panic!("it resigned"),
        });
        assert_eq!(Vec::from_iter(stones), ["7", "5", "3", "2"]);
    }

    #[tokio::test]
    async fn a_slow_network_leaves_no_time_to_think() {
        let (pool, slow) = (pool("echo = F5").await, Conditions { latency: SECOND, ..CONDITIONS });
        let error = pool.choose(&game(), slow).now_or_never().unwrap().err().unwrap();
        assert_eq!(error.to_string(), "the clock has no time to spare");
    }

    #[tokio::test]
    async fn an_answer_that_came_late_is_not_taken_for_the_next() {
        let (pool, game) = (pool("echo = F5").await, game());
        let mut engine = pool.idle.borrow_mut().pop().unwrap();
        // Cancelled at its first wait, as by a limit that passes.
        while engine.choose(&game, SECOND).now_or_never().is_some() {}
        let reply = engine.choose(&game, SECOND).await.unwrap();
        assert!(matches!(reply, Reply::Play(square) if square == "f5"));
    }

    #[tokio::test]
    async fn a_game_waits_for_an_engine_only_as_long_as_its_clock_allows() {
        let (pool, game) = (pool("echo = F5").await, game());
        let _other_game = pool.places.acquire().await.unwrap();
        let mut choosing = pin!(pool.choose(&game, CONDITIONS));
        for _ in 0..14 {
            assert!(choosing.as_mut().now_or_never().is_none());
            pool.timer.advance(SECOND);
        }
        let error = choosing.now_or_never().unwrap().err().unwrap();
        assert_eq!(error.to_string(), "no engine came free in 13.9s");
    }
}
