//! Several moves of one position, played side by side.

use super::kernel::Kernel;
use crate::games::othello::{Board, Square};

/// The most moves in a [`Fan`].
const FAN_WIDTH: usize = 8;

/// The key of a lane that has no move, or whose move has been taken.
const TAKEN: u16 = u16::MAX;

/// The boards after some moves, each with the opponent's replies. They come out cheapest first.
pub struct Fan {
    own: [u64; FAN_WIDTH],
    other: [u64; FAN_WIDTH],
    replies: [u64; FAN_WIDTH],
    /// A move's cost times [`FAN_WIDTH`], plus its lane.
    keys: [u16; FAN_WIDTH],
}

impl Fan {
    /// Takes the first [`FAN_WIDTH`] out of `moves` and plays them. Each is ranked by the `cost` of
    /// the board that it leaves, the disc that it places and the replies, which must be below 8,000.
    #[inline(always)]
    pub fn new(
        kernel: impl Kernel,
        board: Board,
        moves: &mut u64,
        cost: impl Fn(Board, u64, u64) -> u64,
    ) -> Fan {
        let none = [0; FAN_WIDTH];
        let mut fan = Fan { own: none, other: none, replies: none, keys: [TAKEN; FAN_WIDTH] };
        for (lane, square) in (0..FAN_WIDTH).zip(Square::each_in(*moves)) {
            *moves ^= square.bit();
            let next = board.after_flipping(square, kernel.flips(board, square));
            let replies = kernel.moves(next);
            (fan.own[lane], fan.other[lane], fan.replies[lane]) = (next.own, next.other, replies);
            fan.keys[lane] = (cost(next, square.bit(), replies) as usize * FAN_WIDTH + lane) as u16;
        }
        fan
    }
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
