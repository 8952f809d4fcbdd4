//! Multi-ProbCut, in which a shallow search that lands far outside the window stands in for a deep
//! one.

use super::kernel::Kernel;
use super::moves::Node;
use super::score::{DISC, MAX_SCORE, Score};
use super::search::{Aborted, Search};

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
    pub fn new(depth: u32, deviations: f32, error: impl Fn(u32) -> f32) -> Probe {
        let margin = |depth| (error(depth) * deviations * DISC as f32) as Score;
        Probe { depth, margin: margin(depth), static_margin: margin(0) }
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

impl<K: Kernel> Search<'_, K> {
    /// Tries a ProbCut. Gives the side of `threshold` on which the score of `node` lies, if the
    /// shallow search `probe` lands far enough from it.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        threshold: Score,
        probe: Probe,
    ) -> Result<Option<Likely>, Aborted> {
        let lead = self.evaluate(node) - threshold;
        let (side, likely) = if lead > 0 { (1, Likely::Above) } else { (-1, Likely::Below) };
        let bound = threshold + side * probe.margin;
        let is_clear = if probe.depth == 0 {
            lead.abs() > probe.margin
        } else if lead.abs() > 2 * probe.static_margin {
            true
        } else if bound.abs() >= MAX_SCORE {
            false
        } else {
            (self.midgame(node, bound, bound + 1, probe.depth)? > bound) == (lead > 0)
        };
        Ok(is_clear.then_some(likely))
    }
}
