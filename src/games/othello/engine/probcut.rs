//! The statistics of Multi-ProbCut, in which a shallow search that lands far outside the window
//! stands in for a deep one.

use super::score::{DISC, Score};

/// How readily the midgame search leaves out moves that look hopeless.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    Off,
    /// ProbCut with wide margins. The levels that must not change search with this.
    Steady,
    /// Whatever wins the most games in a given time.
    Keen,
}

/// How sure a search to the end of the game is of its result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    Rough,
    Fair,
    High,
    Proved,
}

/// A shallow search, and how far from a threshold it must land to stand in for a deep one.
///
/// A margin is some standard deviations of the difference between the two, by curves that are
/// fitted to searches of self-play positions. A probe's depth has the parity of the deep search's,
/// since scores favour the side that moved last.
#[derive(Debug, Clone, Copy)]
pub struct Probe {
    pub depth: u32,
    pub margin: Score,
    /// The margin that the static evaluation would need.
    pub static_margin: Score,
}

impl Probe {
    /// `error` gives the standard deviation in discs for a probe of some depth.
    #[inline(always)]
    fn new(depth: u32, deviations: f32, error: impl Fn(u32) -> f32) -> Probe {
        let margin = |depth| (error(depth) * deviations * DISC as f32) as Score;
        Probe { depth, margin: margin(depth), static_margin: margin(0) }
    }
}

impl Pruning {
    /// The probe for a search of `depth` plies.
    #[inline(always)]
    pub(super) fn probe(self, empties: u32, depth: u32) -> Option<Probe> {
        let gap = |shallow: u32| (depth - shallow) as f32 / (depth + shallow + 2) as f32;
        match self {
            Pruning::Off => None,
            Pruning::Steady | Pruning::Keen => {
                Some(Probe::new(depth / 4 * 2 + depth % 2, 1.1, |shallow| {
                    (1.0 + 49.0 / empties as f32) * (0.5 + 1.25 * gap(shallow))
                }))
            }
        }
    }
}

impl Confidence {
    /// The probe for a search to the end of the game.
    #[inline(always)]
    pub(super) fn probe(self, empties: u32) -> Option<Probe> {
        let deviations = match self {
            Confidence::Rough => 1.1,
            Confidence::Fair => 1.7,
            Confidence::High => 2.4,
            Confidence::Proved => return None,
        };
        let error = |shallow: u32| 6.4 * (empties - shallow) as f32 / empties as f32;
        Some(Probe::new(empties.saturating_sub(6) / 4 * 2 + empties % 2, deviations, error))
    }
}

/// The side of a threshold on which a score is likely to lie.
pub enum Likely {
    Above,
    Below,
}
