//! The few operations in which a search spends its time, once for each kind of processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use portable::Portable;

use super::weights::{Inputs, Weights};
use crate::games::othello::{Board, Square};

/// Every implementation gives the same results, bit for bit.
pub trait Kernel: Copy {
    /// Runs `work` in a function that is compiled for this kernel's instructions.
    ///
    /// Only what is inlined into that function gains from them. Hence every recursive step of the
    /// search enters anew, and what it calls on the way is `#[inline(always)]`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// As [`Board::moves`].
    fn moves(self, board: Board) -> u64;

    /// As [`Board::flips`].
    fn flips(self, board: Board, square: Square) -> u64;

    /// The network's output, as `weights.rs` defines it.
    fn infer(self, weights: &Weights, inputs: &Inputs<'_>) -> i32;

    /// A hint that `place` will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}
}

pub enum Fastest {
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable(Portable),
}

pub fn fastest() -> Fastest {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = Avx2::detect() {
        return Fastest::Avx2(kernel);
    }
    Fastest::Portable(Portable)
}

/// Evaluates `$work` with `$kernel` bound to the fastest kernel that this processor has.
macro_rules! with_fastest_kernel {
    (|$kernel:ident| $work:expr) => {
        match $crate::games::othello::engine::kernel::fastest() {
            #[cfg(target_arch = "x86_64")]
            $crate::games::othello::engine::kernel::Fastest::Avx2($kernel) => $work,
            $crate::games::othello::engine::kernel::Fastest::Portable($kernel) => $work,
        }
    };
}
pub(super) use with_fastest_kernel;

/// The squares in line with a square: along its row, its column and its two diagonals.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    /// Towards higher bits.
    up: [u64; 4],
    down: [u64; 4],
}

static RAYS: [Rays; 64] = {
    const fn ray(from: usize, down: i32, right: i32) -> u64 {
        let (mut row, mut column) = (from as i32 / 8 + down, from as i32 % 8 + right);
        let mut squares = 0;
        while 0 <= row && row < 8 && 0 <= column && column < 8 {
            squares |= 1 << (row * 8 + column);
            (row, column) = (row + down, column + right);
        }
        squares
    }
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut at = 0;
    while at < 64 {
        rays[at].up = [ray(at, 0, 1), ray(at, 1, 0), ray(at, 1, -1), ray(at, 1, 1)];
        rays[at].down = [ray(at, 0, -1), ray(at, -1, 0), ray(at, -1, 1), ray(at, -1, -1)];
        at += 1;
    }
    rays
};
