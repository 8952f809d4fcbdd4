//! What every game is built from.

mod analysis;
pub(super) mod grid;
mod hosted;
mod level;
pub(super) mod record;
mod result;
mod rng;
mod rules;
mod search;
mod seat;
mod transcript;

pub use analysis::{Analysis, ScoredMove};
pub use grid::{InvalidPosition, Square};
pub use hosted::{About, Hosted, LevelInfo, SetupEntropy, SetupError, SetupOptions, Visibility};
pub use level::Level;
pub use record::{GameRecord, RecordEntries, RecordFormat, Tags};
pub use result::{GameResult, Reason};
pub use rng::GameRng;
pub use rules::{IllegalMove, InvalidMove, Outcome, PASS, Rules};
pub use search::{Budget, SearchContext, Tables};
pub use seat::{PerSeat, Seat};
pub use transcript::{InvalidTranscript, Transcript};
