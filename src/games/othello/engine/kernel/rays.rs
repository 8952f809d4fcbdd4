//! The lines along which a move can flip discs.

/// The squares in line with a square: along its row, its column and its two diagonals.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rays {
    /// The rays towards higher bits.
    pub up: [u64; 4],
    /// The rays towards lower bits.
    pub down: [u64; 4],
}

/// The rays of each square.
pub static RAYS: [Rays; 64] = {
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
