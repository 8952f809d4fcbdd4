//! The bounded pool of threads on which the engines think.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use crate::domain::PlayerId;
use crate::games::{Budget, SpareThreads, Tables};
use crate::metrics::Metrics;
use crate::service::limits::may_take;
use crate::service::{Error, Result};
use crate::sync::lock;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// A CPU move. Someone's game waits for it, so moves go first.
    Move,
    /// An analysis or a review. These can be long, so they never take the last thread of several.
    Analysis,
}

/// What the pool gives a job besides its thread's tables.
#[derive(Clone, Copy)]
pub struct Grant<'a> {
    /// Raised when nobody waits for the job any more.
    pub stop: &'a AtomicBool,
    spare: &'a SpareThreads,
}

impl<'a> Grant<'a> {
    /// The budget for a search of so much `time`, which the pool's idle threads may help.
    pub fn budget(self, time: Duration) -> Budget<'a> {
        Budget { time: Some(time), nodes: None, stop: Some(self.stop), spare: Some(self.spare) }
    }
}

pub struct EnginePool {
    shared: Arc<Shared>,
    threads: usize,
    longest_queue: usize,
}

struct Shared {
    queues: Mutex<Queues>,
    wake: Condvar,
    analysis_threads: usize,
    spare: SpareThreads,
    queued: Gauge,
    busy: Gauge,
}

#[derive(Default)]
struct Queues {
    moves: VecDeque<Job>,
    analyses: VecDeque<Job>,
    analysing: usize,
    threads_started: usize,
    is_closed: bool,
}

type Work = Box<dyn FnOnce(&mut Tables, Grant<'_>) + Send>;

struct Job {
    player: PlayerId,
    /// A queue is sorted by round. Each player has one job in a round, so players take turns.
    round: u64,
    work: Work,
    stop: Arc<AtomicBool>,
}

/// Calls a job off when its caller stops waiting.
pub(super) struct StopOnDrop(pub Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl EnginePool {
    /// Moves and analyses each have a queue of `longest_queue`.
    pub fn new(threads: usize, longest_queue: usize, metrics: &Metrics) -> EnginePool {
        let shared = Shared {
            queues: Mutex::default(),
            wake: Condvar::new(),
            analysis_threads: threads.saturating_sub(1).max(1),
            spare: SpareThreads::within_the_cores(threads),
            queued: metrics.engine_queue.clone(),
            busy: metrics.engine_busy.clone(),
        };
        EnginePool { shared: Arc::new(shared), threads: threads.max(1), longest_queue }
    }

    /// Runs `work` on a thread of the pool. Dropping the future takes the job off the queue, or
    /// raises the stop flag that `work` is given.
    pub async fn run<T: Send + 'static>(
        &self,
        player: PlayerId,
        priority: Priority,
        work: impl FnOnce(&mut Tables, Grant<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let guard = StopOnDrop(Arc::default());
        let work: Work = Box::new(move |tables, grant| drop(reply.send(work(tables, grant))));
        self.enqueue(priority, Job { player, round: 0, work, stop: Arc::clone(&guard.0) })?;
        answer.await.map_err(|_| Error::Bug("a search panicked".to_owned()))
    }

    fn enqueue(&self, priority: Priority, mut job: Job) -> Result<()> {
        let mut queues = lock(&self.shared.queues);
        while queues.threads_started < self.threads {
            let shared = Arc::clone(&self.shared);
            let thread = std::thread::Builder::new().name("engine".to_owned());
            thread
                .spawn(move || shared.serve())
                .map_err(|_| Error::Busy("no thread can be started"))?;
            queues.threads_started += 1;
        }
        let queue = match priority {
            Priority::Move => &mut queues.moves,
            Priority::Analysis => &mut queues.analyses,
        };
        queue.retain(Job::is_wanted);
        if !may_take(self.longest_queue, queue.iter().map(|job| &job.player), &job.player) {
            return Err(Error::Busy("the engine's queue is full"));
        }
        let own_last = queue.iter().rfind(|queued| queued.player == job.player);
        job.round = own_last.map_or(queue.front().map_or(0, |it| it.round), |it| it.round + 1);
        queue.insert(queue.partition_point(|queued| queued.round <= job.round), job);
        self.shared.count_queued(&queues);
        self.shared.wake.notify_one();
        Ok(())
    }
}

impl Drop for EnginePool {
    fn drop(&mut self) {
        lock(&self.shared.queues).is_closed = true;
        self.shared.wake.notify_all();
    }
}

impl Job {
    fn is_wanted(&self) -> bool {
        !self.stop.load(Ordering::Relaxed)
    }
}

impl Shared {
    fn serve(&self) {
        yield_to_requests();
        let mut tables = Tables::default();
        while let Some((job, priority)) = self.next_job() {
            self.busy.inc();
            let _thread = self.spare.claim();
            let grant = Grant { stop: &job.stop, spare: &self.spare };
            if job.is_wanted()
                && catch_unwind(AssertUnwindSafe(|| (job.work)(&mut tables, grant))).is_err()
            {
                tables = Tables::default();
            }
            self.busy.dec();
            if priority == Priority::Analysis {
                lock(&self.queues).analysing -= 1;
                // This thread may take a move next, and leave a waiting analysis to another.
                self.wake.notify_one();
            }
        }
    }

    fn next_job(&self) -> Option<(Job, Priority)> {
        let mut queues = lock(&self.queues);
        let next = loop {
            if queues.is_closed {
                return None;
            }
            if let Some(job) = queues.moves.pop_front() {
                break (job, Priority::Move);
            }
            if queues.analysing < self.analysis_threads
                && let Some(job) = queues.analyses.pop_front()
            {
                queues.analysing += 1;
                break (job, Priority::Analysis);
            }
            queues = self.wake.wait(queues).unwrap_or_else(PoisonError::into_inner);
        };
        self.count_queued(&queues);
        Some(next)
    }

    fn count_queued(&self, queues: &Queues) {
        self.queued.set((queues.moves.len() + queues.analyses.len()) as i64);
    }
}

/// Lowers this thread's priority, so that requests are answered while every core is thinking.
pub fn yield_to_requests() {
    lower_priority(5);
}

/// Only Linux gives each thread a niceness of its own.
pub(super) fn lower_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_niceness);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    type Running<'a> = futures_util::future::LocalBoxFuture<'a, Result<()>>;

    const ANYONE: PlayerId = PlayerId(0);

    /// Queues a job that reports its start and then runs until it is called off. The first letter
    /// of its name is its player.
    fn occupy<'a>(
        pool: &'a EnginePool,
        priority: Priority,
        name: &'static str,
        log: &mpsc::Sender<&'static str>,
    ) -> Running<'a> {
        let log = log.clone();
        let work = move |_: &mut Tables, grant: Grant<'_>| {
            log.send(name).unwrap();
            while !grant.stop.load(Ordering::Relaxed) {
                std::thread::yield_now();
            }
        };
        let mut running =
            pool.run(PlayerId(name.as_bytes()[0].into()), priority, work).boxed_local();
        assert_eq!((&mut running).now_or_never(), None);
        running
    }

    #[test]
    fn moves_go_first_the_queue_is_bounded_and_an_unwanted_job_stops() {
        let (pool, (log, started)) = (EnginePool::new(1, 1, &Metrics::default()), mpsc::channel());
        let first = occupy(&pool, Priority::Analysis, "first", &log);
        assert_eq!(started.recv(), Ok("first"));
        let abandoned = occupy(&pool, Priority::Analysis, "abandoned", &log);
        let refused = pool.run(ANYONE, Priority::Analysis, |_, _| ()).now_or_never();
        assert_eq!(refused, Some(Err(Error::Busy("the engine's queue is full"))));
        drop(abandoned);
        let _analysis = occupy(&pool, Priority::Analysis, "analysis", &log);
        let urgent = occupy(&pool, Priority::Move, "move", &log);
        drop(first);
        assert_eq!(started.recv(), Ok("move"));
        drop(urgent);
        assert_eq!(started.recv(), Ok("analysis"));
    }

    #[test]
    fn analyses_leave_a_thread_for_moves() {
        let (pool, (log, started)) = (EnginePool::new(2, 4, &Metrics::default()), mpsc::channel());
        let _running = occupy(&pool, Priority::Analysis, "running", &log);
        assert_eq!(started.recv(), Ok("running"));
        let _waiting = occupy(&pool, Priority::Analysis, "waiting", &log);
        let _urgent = occupy(&pool, Priority::Move, "move", &log);
        assert_eq!(started.recv(), Ok("move"));
    }

    #[test]
    fn a_job_borrows_the_idle_thread_until_another_job_needs_it() {
        let (mut pool, (log, events)) =
            (EnginePool::new(2, 4, &Metrics::default()), mpsc::channel());
        Arc::get_mut(&mut pool.shared).unwrap().spare = SpareThreads::new(2);
        let report = log.clone();
        let borrow = move |_: &mut Tables, grant: Grant<'_>| {
            let spare = grant.budget(Duration::MAX).spare.unwrap();
            let mut helper = spare.lend().unwrap();
            report.send(if spare.lend().is_none() { "lent one" } else { "lent two" }).unwrap();
            while !helper.is_recalled() {
                std::thread::yield_now();
            }
            report.send("recalled").unwrap();
        };
        let mut borrowing = pool.run(ANYONE, Priority::Analysis, borrow).boxed_local();
        assert_eq!((&mut borrowing).now_or_never(), None);
        assert_eq!(events.recv(), Ok("lent one"));
        let _urgent = occupy(&pool, Priority::Move, "move", &log);
        let mut both = Vec::from_iter(events.iter().take(2));
        both.sort_unstable();
        assert_eq!(both, ["move", "recalled"]);
    }

    #[test]
    fn players_take_turns_and_none_can_fill_the_queue() {
        let (pool, (log, started)) = (EnginePool::new(1, 6, &Metrics::default()), mpsc::channel());
        let first = occupy(&pool, Priority::Move, "x", &log);
        assert_eq!(started.recv(), Ok("x"));
        let queue = |name| (name, occupy(&pool, Priority::Move, name, &log));
        let mut queued = Vec::from(["a1", "a2", "a3"].map(queue));
        let fourth = pool.run(PlayerId(b'a'.into()), Priority::Move, |_, _| ()).now_or_never();
        assert!(matches!(fourth, Some(Err(Error::Busy(_)))));
        queued.extend(["b1", "b2", "c1"].map(queue));
        drop(first);
        for expected in ["a1", "b1", "c1", "a2", "b2", "a3"] {
            assert_eq!(started.recv(), Ok(expected));
            queued.retain(|&(name, _)| name != expected);
        }
    }

    #[tokio::test]
    async fn a_panic_costs_one_search_and_no_thread() {
        let pool = EnginePool::new(1, 1, &Metrics::default());
        assert!(matches!(
            pool.run(ANYONE, Priority::Move, |_, _| panic!("on purpose")).await,
            Err::<(), _>(Error::Bug(_))
        ));
        assert_eq!(pool.run(ANYONE, Priority::Move, |_, _| 7).await, Ok(7));
    }
}
