//! Several moves of one position, played side by side.

use crate::games::othello::Board;

/// The most moves in a [`Fan`].
pub const FAN_WIDTH: usize = 8;

/// The key of a lane that has no move, or whose move has been taken.
pub const TAKEN: u16 = u16::MAX;

/// The boards after some moves, each with the opponent's replies. They come out cheapest first.
pub struct Fan {
    pub own: [u64; FAN_WIDTH],
    pub other: [u64; FAN_WIDTH],
    pub replies: [u64; FAN_WIDTH],
    /// A move's cost times [`FAN_WIDTH`], plus its lane.
    pub keys: [u16; FAN_WIDTH],
}

impl Iterator for Fan {
    type Item = (Board, u64);

    #[inline(always)]
    fn next(&mut self) -> Option<(Board, u64)> {
        let key = self.keys.into_iter().fold(TAKEN, u16::min);
        let lane = usize::from(key) % FAN_WIDTH;
        self.keys[lane] = TAKEN;
        let next = Board { own: self.own[lane], other: self.other[lane] };
        (key != TAKEN).then_some((next, self.replies[lane]))
    }
}
