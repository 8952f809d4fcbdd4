//! The pace of the tasks that follow the log of ended games.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::service::{Error, Result, Service};

const IDLE_PAUSE: Duration = Duration::from_secs(1);
const PAUSE_AFTER_A_BUG: Duration = Duration::from_secs(60);

/// So many answers within one look are a rush: 5,000 a second.
const RUSH: u64 = 100;
const LOOK: Duration = Duration::from_millis(20);
const LONGEST_WAIT_FOR_A_LULL: Duration = Duration::from_secs(5);

/// How a follower goes on while it is behind.
#[derive(Clone, Copy)]
pub enum Pace {
    /// It rests as long as each step took.
    Steady,
    /// It rests so many times as long, and gives way to a rush of requests, though not for ever.
    InLulls(u32),
}

impl Service {
    /// `step` tells whether there may be more. After a failure the follower's cursor is where it was,
    /// so it simply tries again.
    pub(in crate::service) async fn follow<F: Future<Output = Result<bool>>>(
        &self,
        follower: &str,
        pace: Pace,
        step: impl Fn() -> F,
    ) {
        let mut pause = IDLE_PAUSE;
        loop {
            sleep(pause).await;
            let rest = match pace {
                Pace::Steady => 1,
                Pace::InLulls(rest) => {
                    self.wait_for_a_lull().await;
                    rest
                }
            };
            let start = Instant::now();
            pause = match step().await {
                Ok(true) => start.elapsed() * rest,
                Err(Error::Bug(cause)) => {
                    tracing::error!(follower, cause, "the log of ended games cannot be followed");
                    PAUSE_AFTER_A_BUG
                }
                Ok(false) | Err(_) => IDLE_PAUSE,
            };
        }
    }

    async fn wait_for_a_lull(&self) {
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT_FOR_A_LULL {
            let before = self.metrics.answered();
            sleep(LOOK).await;
            if self.metrics.answered() - before < RUSH {
                break;
            }
        }
    }
}
