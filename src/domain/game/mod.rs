//! One game: what was asked for, where it stands, and what can be done in it.

mod actions;
mod clocks;
mod desertion;
mod history;
mod id;
mod options;
mod placement;
mod real_board;
mod record;
mod refusal;
mod rematch;
mod review;
mod state;
mod time_control;
mod void;

pub use actions::{Action, CpuTurn, DrawAnswer};
pub use history::History;
pub use id::GameId;
pub use options::{
    Entropy, InvalidOptions, MAX_SEED, OpeningChoice, Opponent, Options, SeatChoice,
};
pub use placement::Placement;
pub use real_board::{BoardResult, InvalidResult, Statement};
pub use record::Fingerprints;
pub use refusal::Refusal;
pub use review::{Findings, Judgement};
pub use state::{Abort, AbortReason, Game, Import, Phase, Status};
pub use time_control::TimeControl;
pub use void::VoidReason;
