//! What every game is built from. Nothing here knows a particular game.
//!
//! A game implements two traits: [`Rules`], which says how it is played, and [`Hosted`], which
//! adds what the server needs in order to offer it.

pub mod alpha_beta;
mod analysis;
mod board_text;
mod diagram;
mod hosted;
mod layout;
mod level;
pub(super) mod meter;
pub(super) mod record;
mod result;
mod rng;
mod rules;
pub mod scene;
mod score;
mod search;
mod seat;
mod spare_threads;
mod square;
pub(super) mod transcript;

pub use analysis::{Analysis, ScoredMove};
pub use board_text::{BoardText, plain_cell, plain_position};
pub use diagram::{Diagram, InvalidPosition};
pub use hosted::{
    About, Hosted, KindOption, LevelInfo, NamedOpening, SetupEntropy, SetupError, SetupOptions,
    Visibility,
};
pub use layout::Layout;
pub use level::Level;
pub(crate) use level::with_levels;
pub use record::{
    GameRecord, Identity, RecordEntries, RecordFormat, Reflection, Rejected, RejectedMove,
    RejectionCode, Tags, plain_line,
};
pub use result::{GameResult, Reason};
pub use rng::GameRng;
pub use rules::{IllegalMove, InvalidMove, Outcome, PASS, Rules};
pub use score::{ImpossibleScore, StatedScore, leader};
pub use search::{Budget, SearchContext, Tables};
pub use seat::{Counts, PerSeat, Seat};
pub use spare_threads::{HeldThread, SpareThreads};
pub use square::Square;
pub use transcript::{InvalidTranscript, Transcript};
