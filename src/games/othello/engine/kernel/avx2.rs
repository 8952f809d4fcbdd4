//! The kernel for x86-64 with AVX2 and BMI2. A vector holds a board's four lines side by side.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::operations::Kernel;
use super::rays::RAYS;
use crate::games::othello::board::INNER_COLUMNS;
use crate::games::othello::engine::patterns::REGIONS;
use crate::games::othello::engine::weights::{
    HIDDEN, HIDDEN_SHIFT, Inputs, REGION_FLOOR, WIDTH, Weights,
};
use crate::games::othello::{Board, Square};

/// The shift for one step along each line, in the order of [`RAYS`].
const STEPS: [u64; 4] = [1, 8, 7, 9];

/// Proof that the processor has the instructions: only [`Avx2::detect`] makes one.
#[derive(Debug, Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx2(()))
    }

    /// Loads the 32 bytes of `values` into a vector.
    #[inline(always)]
    fn load<T: zerocopy::IntoBytes + zerocopy::Immutable>(self, values: &T) -> __m256i {
        const { assert!(size_of::<T>() == 32) };
        // SAFETY: `self` proves AVX2, and the reference is to 32 bytes without padding.
        unsafe { _mm256_loadu_si256(std::ptr::from_ref(values).cast()) }
    }

    #[inline(always)]
    fn widen(self, row: &[i8; 16]) -> __m256i {
        // SAFETY: `self` proves AVX2, and the reference is to 16 bytes.
        unsafe { _mm256_cvtepi8_epi16(_mm_loadu_si128(row.as_ptr().cast())) }
    }

    #[inline(always)]
    fn union_of_lanes(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let two =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }

    #[inline(always)]
    fn steps(self, count: u64) -> __m256i {
        let [row, column, rising, falling] = STEPS;
        self.load(&[row * count, column * count, rising * count, falling * count])
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn compiled_for_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves each of these features.
        unsafe { compiled_for_avx2(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (one, two) = (self.steps(1), self.steps(2));
        let flippable = self.load(&[INNER_COLUMNS, u64::MAX, INNER_COLUMNS, INNER_COLUMNS]);
        // SAFETY: `self` proves AVX2.
        let beyond_runs = unsafe {
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_and_si256(_mm256_set1_epi64x(board.other as i64), flippable);
            let pairs_up = _mm256_and_si256(other, _mm256_sllv_epi64(other, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            let mut up = _mm256_and_si256(other, _mm256_sllv_epi64(own, one));
            let mut down = _mm256_and_si256(other, _mm256_srlv_epi64(own, one));
            // Runs grow from one disc to two, four and six.
            for (over_up, over_down, by) in
                [(other, other, one), (pairs_up, pairs_down, two), (pairs_up, pairs_down, two)]
            {
                up = _mm256_or_si256(up, _mm256_and_si256(over_up, _mm256_sllv_epi64(up, by)));
                down =
                    _mm256_or_si256(down, _mm256_and_si256(over_down, _mm256_srlv_epi64(down, by)));
            }
            _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one))
        };
        self.union_of_lanes(beyond_runs) & board.empty()
    }

    /// Computes the flips. Looking them up in tables indexed by `pext` is a few percent faster on
    /// most processors, but many times slower on early Ryzens.
    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.slot()];
        let (up, down) = (self.load(&rays.up), self.load(&rays.down));
        // SAFETY: `self` proves AVX2.
        let flipped = unsafe {
            let zero = _mm256_setzero_si256();
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_set1_epi64x(board.other as i64);

            // Upwards, subtracting one borrows through the run as far as the first stop.
            let stops = _mm256_andnot_si256(other, up);
            let borrowed = _mm256_add_epi64(stops, _mm256_set1_epi64x(-1));
            let run_up = _mm256_and_si256(borrowed, _mm256_and_si256(other, up));
            let anchor_up = _mm256_andnot_si256(borrowed, _mm256_and_si256(own, up));

            // Downwards there is no such carry, so the first stop is smeared over the rest.
            let mut rest = _mm256_andnot_si256(other, down);
            for count in [1, 2, 4] {
                rest = _mm256_or_si256(rest, _mm256_srlv_epi64(rest, self.steps(count)));
            }
            let run_down = _mm256_andnot_si256(rest, down);
            let beyond = _mm256_srlv_epi64(run_down, self.steps(1));
            let anchor_down = _mm256_and_si256(beyond, _mm256_and_si256(own, down));

            _mm256_or_si256(
                _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor_up, zero), run_up),
                _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor_down, zero), run_down),
            )
        };
        self.union_of_lanes(flipped)
    }

    #[inline(always)]
    fn infer(self, weights: &Weights, inputs: &Inputs<'_>) -> i32 {
        let head = &weights.heads[inputs.phase];
        // SAFETY: `self` proves AVX2.
        unsafe {
            let mut regions = [_mm256_setzero_si256(); REGIONS];
            inputs.features.for_each_row(
                #[inline(always)]
                |region, row| {
                    regions[region] =
                        _mm256_add_epi16(regions[region], self.widen(&weights.rows[row]));
                },
            );
            let [own, other] = inputs.mobility_rows;
            let mut sum =
                _mm256_add_epi16(self.widen(&weights.rows[own]), self.widen(&weights.rows[other]));
            for region in regions {
                sum = _mm256_add_epi16(sum, _mm256_max_epi16(region, self.load(&REGION_FLOOR)));
            }
            let pairs: [i32; WIDTH / 2] = zerocopy::transmute!(sum);

            let mut output = _mm256_setzero_si256();
            for vector in 0..HIDDEN / 8 {
                let mut hidden = self.load(&head.hidden_bias.as_chunks::<8>().0[vector]);
                for (&pair, units) in pairs.iter().zip(&head.hidden) {
                    let units = self.load(&units.as_chunks::<8>().0[vector]);
                    hidden =
                        _mm256_add_epi32(hidden, _mm256_madd_epi16(_mm256_set1_epi32(pair), units));
                }
                let active = _mm256_max_epi32(hidden, _mm256_setzero_si256());
                let active = _mm256_srai_epi32(active, HIDDEN_SHIFT);
                let weight = self.load(&head.output.as_chunks::<8>().0[vector]);
                output = _mm256_add_epi32(output, _mm256_mullo_epi32(active, weight));
            }
            let lanes: [i32; 8] = zerocopy::transmute!(output);
            lanes.into_iter().sum()
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        // SAFETY: every x86-64 has this instruction, and it reads nothing.
        unsafe { _mm_prefetch(std::ptr::from_ref(place).cast(), _MM_HINT_T0) }
    }
}
