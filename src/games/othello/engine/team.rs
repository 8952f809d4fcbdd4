//! Several threads on one position, in the manner of ABDADA.
//!
//! The leader runs the iterations, and posts each question that it asks at the root. Its helpers
//! search the same question with the same table. All begin a node with its first move, but then
//! each puts off the moves that another is busy with. Nobody ever waits for a result, so a helper
//! can join or leave at any moment.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU64};
use std::thread;

use super::entry::{Horizon, Question};
use super::kernel::Kernel;
use super::moves::{Candidate, Candidates, Node};
use super::proofs::Proofs;
use super::score::{DISC, Score};
use super::search::{Aborted, Search};
use super::selectivity::Selectivity;
use super::table::{TranspositionTables, place_among};
use super::weights::Weights;
use crate::games::core::{Budget, HeldThread};
use crate::games::othello::Board;
use crate::sync::lock;

/// A search that ends sooner is not worth starting a thread for.
const NODES_ALONE: u64 = 10_000;

/// What is added to the cost of a move that is put off: more than any move costs by itself.
const PUT_OFF: i32 = 1 << 20;

const MARKS: usize = 1 << 13;

/// What the threads of one search share, besides the table.
struct Team {
    /// The leader's latest question, with its number.
    posted: Mutex<Option<(u64, Question)>>,
    /// The number of that question, which is cheaper to watch.
    round: AtomicU64,
    is_dismissed: AtomicBool,
    /// How many threads are searching each board, by hash. A collision only changes an order.
    marks: [AtomicU16; MARKS],
    helpers_nodes: AtomicU64,
}

impl Team {
    fn mark(&self, board: Board) -> &AtomicU16 {
        &self.marks[place_among(MARKS, board)]
    }
}

/// One thread's part in a team.
pub struct Member<'a> {
    team: &'a Team,
    role: Role<'a>,
    /// The questions that this thread has marked and is still searching, outermost first.
    open: Vec<Question>,
}

enum Role<'a> {
    Leader { recruit: &'a dyn Fn() },
    Helper { thread: HeldThread<'a>, round: u64 },
}

/// Runs `work` on a new search, which the spare threads of `budget` help. Gives its result, and the
/// nodes of all the threads.
pub fn lead<K: Kernel, T>(
    kernel: K,
    weights: &Weights,
    selectivity: Selectivity,
    tables: &mut TranspositionTables,
    budget: Budget<'_>,
    work: impl FnOnce(&mut Search<'_, K>) -> T,
) -> (T, u64) {
    let (table, proofs) = tables.begin_search();
    let Some(spare) = budget.spare.filter(|_| budget.nodes.is_none()) else {
        let mut search = Search::new(kernel, weights, selectivity, (table, proofs), budget);
        return (work(&mut search), search.nodes);
    };
    let team = &Team {
        posted: Mutex::new(None),
        round: AtomicU64::new(0),
        is_dismissed: AtomicBool::new(false),
        marks: [const { AtomicU16::new(0) }; MARKS],
        helpers_nodes: AtomicU64::new(0),
    };
    let help = move |thread| {
        let until_dismissed = Budget { stop: Some(&team.is_dismissed), ..Budget::default() };
        let proofs = &mut Proofs::default();
        let mut search =
            Search::new(kernel, weights, selectivity, (table, proofs), until_dismissed);
        search.help(team, thread);
        team.helpers_nodes.fetch_add(search.nodes, Relaxed);
    };
    let (found, nodes) = thread::scope(|scope| {
        let _dismissal = Dismissal(team);
        let recruit = || {
            // If the system has no thread to give, the search goes on without it.
            if let Some(thread) = spare.lend() {
                let _ = thread::Builder::new().spawn_scoped(scope, move || help(thread));
            }
        };
        let mut search = Search::new(kernel, weights, selectivity, (table, proofs), budget);
        search.member =
            Some(Member { team, role: Role::Leader { recruit: &recruit }, open: vec![] });
        (work(&mut search), search.nodes)
    });
    (found, nodes + team.helpers_nodes.load(Relaxed))
}

/// Dismisses the helpers when it is dropped, so that they end even if the leader panics.
struct Dismissal<'a>(&'a Team);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.is_dismissed.store(true, Relaxed);
    }
}

impl<'a, K: Kernel> Search<'a, K> {
    /// Answers a question of the root's, with whatever help there is.
    pub(super) fn ask(&mut self, question: Question) -> Result<Score, Aborted> {
        if let Some(Member { team, .. }) = self.member {
            *lock(&team.posted) = Some((team.round.fetch_add(1, Relaxed) + 1, question));
        }
        loop {
            match self.answer(question) {
                // A helper's answer was replaced in the table before this thread could take it.
                Err(Aborted) if self.share_spent() < 1.0 => {}
                found => return found,
            }
        }
    }

    fn answer(
        &mut self,
        Question { board, alpha, beta, horizon }: Question,
    ) -> Result<Score, Aborted> {
        self.check_budget()?;
        self.kernel.enter(
            #[inline(always)]
            || match horizon {
                Horizon::Plies(depth) => self.midgame(&Node::new(board), alpha, beta, depth),
                Horizon::End(confidence) => {
                    self.confidence = confidence;
                    Ok(self.endgame(&Node::new(board), alpha / DISC)? * DISC)
                }
            },
        )
    }

    /// Searches the leader's questions until this thread is dismissed or recalled.
    fn help(&mut self, team: &'a Team, thread: HeldThread<'a>) {
        self.member = Some(Member { team, role: Role::Helper { thread, round: 0 }, open: vec![] });
        while let Some(Member { role: Role::Helper { thread, round }, .. }) = &mut self.member
            && !thread.is_recalled()
            && !team.is_dismissed.load(Relaxed)
        {
            let posted =
                if *round == team.round.load(Relaxed) { None } else { *lock(&team.posted) };
            match posted {
                Some((number, question)) => {
                    *round = number;
                    // The leader finds the answer in the table.
                    let _ = self.answer(question);
                }
                None => thread::yield_now(),
            }
        }
    }

    /// Recruits helpers, and aborts work that the team no longer needs.
    #[cold]
    pub(super) fn check_team(&mut self) -> Result<(), Aborted> {
        let Some(Member { team, role, open }) = &mut self.member else { return Ok(()) };
        let is_called_away = match role {
            Role::Leader { recruit } => {
                if self.nodes >= NODES_ALONE {
                    recruit();
                }
                false
            }
            Role::Helper { thread, round } => {
                thread.is_recalled() || *round != team.round.load(Relaxed)
            }
        };
        let is_answered = open.iter().any(|&question| self.table.answer(question).is_some());
        if is_called_away || is_answered { Err(Aborted) } else { Ok(()) }
    }

    /// Runs `search`, which answers `question`, and lets the team know meanwhile.
    #[inline(always)]
    pub(super) fn in_team(
        &mut self,
        question: Question,
        search: impl FnOnce(&mut Self) -> Result<Score, Aborted>,
    ) -> Result<Score, Aborted> {
        let is_shared = self.member.is_some() && is_large(question, 0);
        if is_shared && let Some(member) = &mut self.member {
            member.team.mark(question.board).fetch_add(1, Relaxed);
            member.open.push(question);
        }
        let found = search(self);
        if is_shared && let Some(member) = &mut self.member {
            member.team.mark(question.board).fetch_sub(1, Relaxed);
            member.open.pop();
            return found.or_else(|aborted| self.table.answer(question).ok_or(aborted));
        }
        found
    }

    /// Takes the cheapest of the `candidates` of a node. After the node's first move, it puts off
    /// those that another thread is busy with.
    #[inline(always)]
    pub(super) fn next_move(
        &self,
        question: Question,
        candidates: &mut Candidates,
        is_first: bool,
    ) -> Option<Candidate> {
        loop {
            let candidate = candidates.take_cheapest()?;
            if let Some(Member { team, .. }) = self.member
                && is_large(question, 1)
                && !is_first
                && candidate.cost < PUT_OFF / 2
                && team.mark(candidate.applied_to(question.board)).load(Relaxed) > 0
            {
                candidates.push(Candidate { cost: candidate.cost + PUT_OFF, ..candidate });
            } else {
                return Some(candidate);
            }
        }
    }
}

/// Whether the trees that lie so many `plies` below a question are worth sharing out.
#[inline(always)]
fn is_large(question: Question, plies: u32) -> bool {
    match question.horizon {
        Horizon::Plies(depth) => depth >= 4 + plies,
        Horizon::End(_) => question.board.empties() >= 13 + plies,
    }
}
