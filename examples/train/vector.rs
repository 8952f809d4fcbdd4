//! Short vectors, written so that the compiler keeps them in vector registers.

use std::ops::{Add, Mul};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<const N: usize>(pub [f32; N]);

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Vector([0.0; N]);

    #[inline(always)]
    pub fn from_fn(element: impl FnMut(usize) -> f32) -> Self {
        Vector(std::array::from_fn(element))
    }

    #[inline(always)]
    pub fn max(self, floor: Self) -> Self {
        Self::from_fn(|at| if self.0[at] > floor.0[at] { self.0[at] } else { floor.0[at] })
    }

    #[inline(always)]
    pub fn within(self, limit: f32) -> Self {
        Self::from_fn(|at| self.0[at].clamp(-limit, limit))
    }

    /// Zero wherever `gate` is not above `floor`: the slope through a rectifier.
    #[inline(always)]
    pub fn where_above(self, gate: Self, floor: Self) -> Self {
        Self::from_fn(|at| if gate.0[at] > floor.0[at] { self.0[at] } else { 0.0 })
    }

    /// The dot product. It is summed by halves, an order that vector instructions can follow.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let mut terms = Self::from_fn(|at| self.0[at] * other.0[at]).0;
        for round in (0..N.ilog2()).rev() {
            for at in 0..1 << round {
                terms[at] += terms[at + (1 << round)];
            }
        }
        terms[0]
    }
}

impl<const N: usize> Add for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|at| self.0[at] + other.0[at])
    }
}

impl<const N: usize> Mul<f32> for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self::from_fn(|at| self.0[at] * factor)
    }
}
