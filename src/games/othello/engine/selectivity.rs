//! Where the midgame search spends its effort: what it leaves out, and what it looks at longer.

use super::probcut::Probe;
use super::score::{DISC, Score};

/// How readily the midgame search leaves out moves that look hopeless.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selectivity {
    Off,
    /// ProbCut alone. The levels whose games must not change search with this.
    Steady,
    /// Whatever wins the most games in a given time. Its numbers were settled by matches.
    Keen,
}

impl Selectivity {
    /// The ProbCut for a search of `depth` plies.
    #[inline(always)]
    pub(super) fn probe(self, empties: u32, depth: u32) -> Option<Probe> {
        let (about, deviations, volatility) = match self {
            Selectivity::Off => return None,
            Selectivity::Steady => (depth, 1.1, 1.0 + 49.0 / empties as f32),
            Selectivity::Keen => (depth - 2, 0.89 + 0.04 * depth as f32, volatility(empties)),
        };
        Some(Probe::new(about / 4 * 2 + depth % 2, deviations, |shallow| {
            let gap = (depth - shallow) as f32 / (depth + shallow + 2) as f32;
            volatility * (0.5 + 1.25 * gap)
        }))
    }

    /// The most that one more ply is taken to change an evaluation.
    #[inline(always)]
    pub(super) fn reach_of_a_ply(self, empties: u32) -> Option<Score> {
        self.is_keen().then(|| (0.8 * volatility(empties) * DISC as f32) as Score)
    }

    /// The depth at which a move is tried first, if it comes late and looks bad. Two plies fewer
    /// keep the parity.
    #[inline(always)]
    pub(super) fn reduced(self, depth: u32) -> Option<u32> {
        depth.checked_sub(2).filter(|_| self.is_keen())
    }

    /// The depth that is left after one of `moves`. A forced move costs none.
    #[inline(always)]
    pub(super) fn depth_after(self, moves: u64, depth: u32) -> u32 {
        depth - u32::from(!(self.is_keen() && moves.is_power_of_two()))
    }

    /// The depth of the searches that order the moves for one of `depth` plies.
    #[inline(always)]
    pub(super) fn ordering_depth(self, depth: u32) -> u32 {
        depth.saturating_sub(if self.is_keen() { 10 } else { 6 }) / 3
    }

    /// Half the width of the root's first window.
    pub(super) fn aspiration(self) -> Score {
        if self.is_keen() { 5 * DISC / 2 } else { 3 * DISC / 2 }
    }

    #[inline(always)]
    pub(super) fn is_keen(self) -> bool {
        self == Selectivity::Keen
    }
}

/// How much deeper search changes the scores of `master`'s weights, in discs.
#[inline(always)]
fn volatility(empties: u32) -> f32 {
    4.6 - 0.052 * empties as f32
}
