//! Labelled positions, and the files that keep them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use banmen::internal::games::othello::Board;
use banmen::internal::games::othello::engine::DISC;
use zerocopy::little_endian::{I16, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// A position in which the side to move has a move, and what it is worth to that side.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Sample {
    own: U64,
    other: U64,
    score: I16,
}

impl Sample {
    pub fn new(board: Board, discs: f32) -> Sample {
        let score = (discs * DISC as f32).round() as i16;
        Sample { own: board.own.into(), other: board.other.into(), score: score.into() }
    }

    pub fn board(self) -> Board {
        Board { own: self.own.get(), other: self.other.get() }
    }

    pub fn discs(self) -> f32 {
        f32::from(self.score.get()) / DISC as f32
    }
}

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let samples = <[Sample]>::ref_from_bytes(&bytes)
        .map_err(|_| anyhow!("{} is cut short; delete it to make it again", path.display()))?;
    Ok(samples.to_vec())
}

/// Writes a file so that it appears whole or not at all, and a run can be stopped at any moment.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
