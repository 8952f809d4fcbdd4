//! The statistics of Multi-ProbCut, in which a shallow search that lands far outside the window
//! stands in for a deep one.

/// How sure a search to the end of the game is of its result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    Rough,
    Fair,
    High,
    Proved,
}

impl Confidence {
    /// How many standard deviations outside the window a probe must land.
    pub(super) fn deviations(self) -> Option<f32> {
        match self {
            Confidence::Rough => Some(1.1),
            Confidence::Fair => Some(1.7),
            Confidence::High => Some(2.4),
            Confidence::Proved => None,
        }
    }
}

/// A shallow search, and how far its score strays from that of the search that it stands in for.
#[derive(Debug, Clone, Copy)]
pub struct Probe {
    pub depth: u32,
    /// The standard deviation, in discs.
    pub error: f32,
    /// The standard deviation of the static evaluation, in discs.
    pub static_error: f32,
}

// The errors are curves fitted to the differences between searches of self-play positions. A
// probe's depth has the parity of the deep search's, since scores favour the side that moved last.
impl Probe {
    #[inline(always)]
    pub fn for_midgame(empties: u32, depth: u32) -> Probe {
        let shallow = depth / 4 * 2 + depth % 2;
        let error = |shallow: u32| {
            let gap = (depth - shallow) as f32 / (depth + shallow + 2) as f32;
            (1.0 + 49.0 / empties as f32) * (0.5 + 1.25 * gap)
        };
        Probe { depth: shallow, error: error(shallow), static_error: error(0) }
    }

    #[inline(always)]
    pub fn for_endgame(empties: u32) -> Probe {
        let shallow = empties.saturating_sub(6) / 4 * 2 + empties % 2;
        let error = |shallow: u32| 6.4 * (empties - shallow) as f32 / empties as f32;
        Probe { depth: shallow, error: error(shallow), static_error: error(0) }
    }
}

/// The side of a threshold on which a score is likely to lie.
pub enum Likely {
    Above,
    Below,
}
