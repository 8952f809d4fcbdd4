//! The evaluation in floating point, as it is trained, and its rounding to the engine's integers.

use std::array;

use banmen::internal::games::GameRng;
use banmen::internal::games::othello::engine::patterns::{
    Features, PATTERN_COUNT, PATTERNS, REGIONS, SHAPES, reflect,
};
use banmen::internal::games::othello::engine::weights::{
    HIDDEN, HIDDEN_SHIFT, Inputs, OUTPUT_DISCS, OUTPUT_SHIFT, PHASES, REGION_FLOOR, ROW_SHIFT,
    ROWS, WIDTH, Weights,
};

use crate::samples::Sample;
use crate::vector::Vector;

/// The largest number that a row's byte can hold.
const ROW_LIMIT: f32 = i8::MAX as f32 / (1 << ROW_SHIFT) as f32;

/// Where the Huber loss turns linear: an error of more than 12 discs pulls no harder.
const ERROR_LIMIT: f32 = 12.0 / OUTPUT_DISCS as f32;

/// The size of a head's steps, relative to those of the rarest rows.
const HEAD_STEP_SIZE: f32 = 0.2;

/// How hard a row is pulled towards zero at each use.
const DECAY: f32 = 0.003;

#[derive(Clone)]
struct Head {
    /// The weights by input, and then by unit.
    hidden: [Vector<HIDDEN>; WIDTH],
    hidden_bias: Vector<HIDDEN>,
    output: Vector<HIDDEN>,
}

pub struct Network {
    rows: Vec<Vector<WIDTH>>,
    heads: Vec<Head>,
    /// For each row, the row that is trained in its place. Mirror images share one.
    shared: Vec<u32>,
    /// How large a step each row takes. A common row needs small ones to settle.
    step_size: Vec<f32>,
}

/// A sample as the network reads it.
pub struct Example {
    pattern_rows: [u32; PATTERN_COUNT],
    mobility_rows: [usize; 2],
    phase: usize,
    target: f32,
}

/// What each layer made of an example.
struct Activations {
    regions: [Vector<WIDTH>; REGIONS],
    sum: Vector<WIDTH>,
    units: Vector<HIDDEN>,
    output: f32,
}

impl Network {
    /// An untrained network. The `typical` samples show how common each row is.
    pub fn new(typical: &[Sample], rng: &mut GameRng) -> Network {
        let mut noise = |reach: f32| reach * (rng.below(2001) as f32 / 1000.0 - 1.0);
        // The phases begin alike, so that they come to read the rows alike.
        let head = Head {
            hidden: array::from_fn(|_| Vector::from_fn(|_| noise(0.45))),
            hidden_bias: Vector::from_fn(|_| noise(0.3)),
            output: Vector::from_fn(|unit| if unit % 2 == 0 { 0.25 } else { -0.25 }),
        };
        let rows = (0..ROWS).map(|_| Vector::from_fn(|_| noise(0.01))).collect();
        Network::with(rows, vec![head; PHASES], typical)
    }

    /// The network that `weights` were rounded from, as nearly as can be, for training to go on.
    pub fn resumed(weights: &Weights, typical: &[Sample]) -> Network {
        let real = |fixed: i32, shift: i32| fixed as f32 / (1 << shift) as f32;
        let rows =
            weights.rows.iter().map(|row| Vector::from_fn(|at| real(row[at].into(), ROW_SHIFT)));
        let heads = weights.heads.iter().map(|head| Head {
            hidden: array::from_fn(|input| {
                let units = &head.hidden[input / 2];
                Vector::from_fn(|unit| real(units[unit][input % 2].get().into(), HIDDEN_SHIFT))
            }),
            hidden_bias: Vector::from_fn(|unit| real(head.hidden_bias[unit].get(), OUTPUT_SHIFT)),
            output: Vector::from_fn(|unit| real(head.output[unit].get(), HIDDEN_SHIFT)),
        });
        Network::with(rows.collect(), heads.collect(), typical)
    }

    fn with(rows: Vec<Vector<WIDTH>>, heads: Vec<Head>, typical: &[Sample]) -> Network {
        let mut network = Network { rows, heads, shared: shared_rows(), step_size: Vec::new() };
        let mut uses = vec![0_u32; ROWS];
        for &sample in typical {
            let example = network.example(sample);
            let pattern_rows = example.pattern_rows.into_iter().map(|row| row as usize);
            pattern_rows.chain(example.mobility_rows).for_each(|row| uses[row] += 1);
        }
        let step_size = |uses: u32| (1.0 + 8000.0 * uses as f32 / typical.len() as f32).powf(-0.4);
        network.step_size = uses.into_iter().map(step_size).collect();
        network
    }

    pub fn example(&self, sample: Sample) -> Example {
        let board = sample.board();
        let features = Features::of(board);
        let Inputs { mobility_rows, phase, .. } =
            Inputs::new(&features, [board.moves(), board.after_pass().moves()], board.empties());
        let (mut pattern_rows, mut count) = ([0; PATTERN_COUNT], 0);
        features.for_each_row(|_, row| {
            pattern_rows[count] = self.shared[row];
            count += 1;
        });
        Example { pattern_rows, mobility_rows, phase, target: sample.discs() / OUTPUT_DISCS as f32 }
    }

    /// How far the network is off, in discs.
    pub fn error(&self, example: &Example) -> f32 {
        (self.run(example).output - example.target) * OUTPUT_DISCS as f32
    }

    /// One step of gradient descent.
    pub fn learn(&mut self, example: &Example, rate: f32) {
        let Activations { regions, sum, units, output } = self.run(example);
        let step = rate * (example.target - output).clamp(-ERROR_LIMIT, ERROR_LIMIT);

        let head = &mut self.heads[example.phase];
        let slopes = head.output.where_above(units, Vector::ZERO);
        let head_step = step * HEAD_STEP_SIZE;
        let mut sum_step = Vector::ZERO;
        for (input, weights) in head.hidden.iter_mut().enumerate() {
            sum_step.0[input] = step * weights.dot(slopes);
            *weights = *weights + slopes * (head_step * sum.0[input]);
        }
        head.hidden_bias = head.hidden_bias + slopes * head_step;
        head.output = head.output + units * head_step;

        let decay = rate * DECAY;
        let region_steps = regions.map(|region| sum_step.where_above(region, region_floor()));
        for (&row, region) in example.pattern_rows.iter().zip(PATTERN_REGIONS) {
            self.update_row(row as usize, region_steps[region], decay);
        }
        for row in example.mobility_rows {
            self.update_row(row, sum_step, decay);
        }
    }

    #[inline(always)]
    fn update_row(&mut self, index: usize, step: Vector<WIDTH>, decay: f32) {
        let row = &mut self.rows[index];
        *row = (*row + (step + *row * -decay) * self.step_size[index]).within(ROW_LIMIT);
    }

    /// The network in the fixed-point form that the engine reads.
    pub fn round(&self) -> Box<Weights> {
        let fixed = |value: f32, shift: i32| (value * (1 << shift) as f32).round();
        let mut weights = Weights::zeroed();
        for (row, &shared) in weights.rows.iter_mut().zip(&self.shared) {
            *row = self.rows[shared as usize].0.map(|value| fixed(value, ROW_SHIFT) as i8);
        }
        for (rounded, head) in weights.heads.iter_mut().zip(&self.heads) {
            for (units, pair) in rounded.hidden.iter_mut().zip(head.hidden.as_chunks::<2>().0) {
                *units = array::from_fn(|unit| {
                    pair.map(|input| (fixed(input.0[unit], HIDDEN_SHIFT) as i16).into())
                });
            }
            rounded.hidden_bias =
                head.hidden_bias.0.map(|bias| (fixed(bias, OUTPUT_SHIFT) as i32).into());
            rounded.output =
                head.output.0.map(|weight| (fixed(weight, HIDDEN_SHIFT) as i32).into());
        }
        weights
    }

    #[inline(always)]
    fn run(&self, example: &Example) -> Activations {
        let mut regions = [Vector::ZERO; REGIONS];
        for (&row, region) in example.pattern_rows.iter().zip(PATTERN_REGIONS) {
            regions[region] = regions[region] + self.rows[row as usize];
        }
        let [own, other] = example.mobility_rows.map(|row| self.rows[row]);
        let sum = regions.iter().fold(own + other, |sum, region| sum + region.max(region_floor()));
        let head = &self.heads[example.phase];
        let weighted = head.hidden.iter().zip(sum.0).map(|(&weights, input)| weights * input);
        let units = weighted.fold(head.hidden_bias, |total, term| total + term).max(Vector::ZERO);
        Activations { regions, sum, units, output: units.dot(head.output) }
    }
}

/// The region of each pattern. This is a copy from [`PATTERNS`], small enough for the L1 cache.
const PATTERN_REGIONS: [usize; PATTERN_COUNT] = {
    let mut regions = [0; PATTERN_COUNT];
    let mut at = 0;
    while at < PATTERN_COUNT {
        regions[at] = PATTERNS[at].region;
        at += 1;
    }
    regions
};

#[inline(always)]
fn region_floor() -> Vector<WIDTH> {
    Vector::from_fn(|at| REGION_FLOOR[at].into())
}

/// For each row, the lowest row that shows the same discs in the mirror of their corner or side.
fn shared_rows() -> Vec<u32> {
    let mut shared: Vec<u32> = (0..ROWS as u32).collect();
    let by_shape = PATTERNS.chunk_by(|one, other| one.first_row == other.first_row);
    for (patterns, (region, _)) in by_shape.zip(SHAPES) {
        let (first_row, places) = (patterns[0].first_row, patterns[0].places.map(usize::from));
        let squares: Vec<usize> = (0..64).filter(|&square| places[square] != 0).collect();
        let mirror = region.mirror();
        if squares.iter().all(|&square| places[reflect(square, mirror)] != 0) {
            for number in 0..3_usize.pow(squares.len() as u32) {
                let moved =
                    |&square: &usize| number / places[square] % 3 * places[reflect(square, mirror)];
                let image: usize = squares.iter().map(moved).sum();
                shared[first_row + number] = (first_row + number.min(image)) as u32;
            }
        }
    }
    shared
}
