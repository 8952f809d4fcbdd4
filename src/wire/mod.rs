//! The requests, responses and problems of the HTTP API, shared by the server and the client.
//!
//! The API grows: responses gain fields, and sets of words gain members, which arrive here as
//! `Other`. `Display` draws a game or a result as `?format=text` does.

mod account;
mod admin;
mod analysis;
mod explorer;
mod game;
mod kind;
mod line;
mod player;
mod problem;
mod puzzle;
mod query;
mod record;
mod request;
mod result;
mod sentences;
mod state;
mod time;
mod tournament;
mod words;

pub use account::{
    DeleteRequest, NewToken, PasswordChange, PasswordStatus, Recovery, Rename, Role, Scope, Secret,
    ServerInfo, SignIn, SignUp, SignupPolicy, TokenInfo, TokenOrigin,
};
pub use admin::{
    AdminAction, Invitation, LogEntry, Member, MemberChange, MembersQuery, NewInvitation, NewMember,
};
pub use analysis::{Analysis, AnalysisRequest, Hint, Moves, ScoredMove};
pub use explorer::{Explored, ExploredMove, ExplorerQuery, ExplorerSource, Opening};
pub use game::{AbortReason, Clocks, Game, GameResult, Options, Page, RatingChange, Seats};
pub use kind::{KindInfo, KindOption, LevelInfo};
pub use line::{Line, LinePosition, LineRequest};
pub use player::{
    Credentials, Ladder, Ladders, Profile, RatingPoint, Record, Standing, Tally, Versus,
};
pub use problem::{Code, Problem};
pub use puzzle::{
    Attempt, AttemptStatus, NewAttempt, NextPuzzleQuery, Puzzle, PuzzleGoal, PuzzleRecord,
};
pub use query::{
    ExportQuery, GamesQuery, ImportQuery, Order, PageQuery, RatingsQuery, ScoreboardQuery,
};
pub use record::{
    Imported, Imports, RecordFormat, Reflection, RejectedGame, RejectionCode, Review, ReviewedMove,
    SeatReview, SeatReviews,
};
pub use request::{DrawRequest, MatchRequest, MoveRequest, MoveText, NewGame, PlyRequest};
pub use result::{NewResult, Outcome, Score, VoidRequest};
pub use state::*;
pub use time::{TimeControl, Timestamp};
pub use tournament::*;
pub use words::{Against, Kind, Level, OpeningChoice, Reason, Seat, SeatChoice, Sort, Status};

pub use crate::games::Counts;

/// Gives each optional field of a request a method of its name that sets it.
macro_rules! setters {
    ($request:ident { $($field:ident: $value:ty),+ $(,)? }) => {
        impl $request {$(
            #[doc = concat!("Sets `", stringify!($field), "`.")]
            #[must_use]
            pub fn $field(mut self, $field: $value) -> Self {
                self.$field = Some($field.into());
                self
            }
        )+}
    };
}
use setters;
