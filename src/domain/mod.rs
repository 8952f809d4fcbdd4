//! A game between two seats, and the people in them. Pure: time and randomness are arguments.

mod actions;
mod clock;
mod game;
mod game_id;
mod import;
mod name;
mod options;
mod play;
mod player;
mod rating;
mod record;
mod refusal;
mod review;
mod text;

pub use actions::{Action, CpuTurn, Rematch};
pub use clock::TimeControl;
pub use game::{Game, Reason, Status, Verdict};
pub use game_id::GameId;
pub use import::Import;
pub use name::{Name, NameKey};
pub use options::{InvalidOptions, Luck, MAX_SEED, Opponent, Options, SeatChoice};
pub use play::Play;
pub use player::{LAST_CPU_ID, Player, PlayerId, Token, TokenHash};
pub use rating::{Rating, rate};
pub use record::{Fate, Record, Records, Tally};
pub use refusal::Refusal;
pub use review::Judgement;
pub use text::{fold, quoted};
