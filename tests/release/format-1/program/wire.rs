use std::collections::BTreeMap;
use std::fmt::Display;
use std::hash::Hash;

use banmen::wire::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::{IntoParams, ToSchema};

use super::Plain;

/// What every request and response has.
trait Wire: Plain + Clone + PartialEq + Serialize + DeserializeOwned {}

impl<T: Plain + Clone + PartialEq + Serialize + DeserializeOwned> Wire for T {}

implements!(
    AnalysisRequest, Seats, GameResult, Options, KindInfo, LevelInfo, Page<Counts>, Credentials,
    Problem, Imported, Imports, RejectedGame, NewGame, MatchRequest, MoveRequest, OthelloState,
    TicTacToeState, BingoState, State, Moves, MoveText: Wire + Eq + ToSchema
);
implements!(
    Analysis, ScoredMove, Game, Profile, Versus, Standing, RatingPoint, Review, ReviewedMove,
    SeatReviews, SeatReview: Wire + ToSchema
);
implements!(Counts, Clocks, Tally, Cards, TimeControl: Wire + Copy + Eq + ToSchema);
implements!(RatingChange, Record: Wire + Copy + ToSchema);
implements!(
    GamesQuery, RatingsQuery, ScoreboardQuery, ExportQuery: Wire + Default + Eq + IntoParams
);
implements!(SignUp, Rename, PlyRequest, DrawRequest: Wire + Default + Eq + ToSchema);
implements!(Seat, Timestamp: Wire + Copy + Eq + Hash + Display + ToSchema);
implements!(
    Against, Code, Kind, Level, Reason, RecordFormat, SeatChoice, Sort, Status:
    Wire + Ord + Hash + Display + ToSchema + From<String> + for<'a> From<&'a str> + Into<String>
);
implements!(Timestamp: Ord);
implements!(Game, GameResult, Counts: Display);
implements!(Problem: std::error::Error);
implements!(Moves: for<'a> From<&'a str>);

fields!(AnalysisRequest {
    kind: Kind,
    moves: Option<Moves>,
    position: Option<String>,
    millis: Option<u32>,
});
fields!(Analysis {
    best: String,
    exact: bool,
    depth: u32,
    line: Vec<String>,
    moves: Vec<ScoredMove>,
});
fields!(ScoredMove { candidate: String, score: f64 });
fields!(Game {
    id: String,
    kind: Kind,
    status: Status,
    version: i64,
    ply: u32,
    seats: Seats,
    you: Option<Seat>,
    turn: Option<Seat>,
    legal_moves: Vec<String>,
    moves: Vec<String>,
    counted: bool,
    result: Option<GameResult>,
    state: State,
    options: Options,
    deadline: Option<Timestamp>,
    clocks: Option<Clocks>,
    draw_offer: Option<Seat>,
    rematch: Option<String>,
    rating_change: Option<RatingChange>,
    imported: Option<Imported>,
    created_at: Timestamp,
    updated_at: Timestamp,
    ended_at: Option<Timestamp>,
});
fields!(Seats { first: Option<String>, second: Option<String> });
fields!(Counts { first: u32, second: u32 });
fields!(Clocks { first: i64, second: i64 });
fields!(RatingChange { first: f64, second: f64 });
fields!(GameResult {
    winner: Option<Seat>,
    winner_name: Option<String>,
    reason: Reason,
    score: Option<Counts>,
});
fields!(Options {
    cpu: Option<Level>,
    hotseat: bool,
    opponent: Option<String>,
    open: bool,
    unlisted: bool,
    seat: SeatChoice,
    auto_cpu: bool,
    auto_pass: bool,
    position: Option<String>,
    free_pass: bool,
    seed: Option<Option<u64>>,
    casual: bool,
    time: TimeControl,
});
fields!(KindInfo { kind: Kind, rules: String, levels: Vec<LevelInfo> });
fields!(LevelInfo { name: Level, description: String, rating: u32 });
fields!(Page<Counts> { items: Vec<Counts>, next: Option<String> });
fields!(Credentials { id: i64, name: String, token: String });
fields!(Profile {
    id: i64,
    name: String,
    created_at: Timestamp,
    stats: BTreeMap<Kind, Record>,
    total: Record,
});
fields!(Versus { name: String, opponent: String, stats: BTreeMap<Kind, Record>, total: Record });
fields!(Record {
    games: i64,
    wins: i64,
    losses: i64,
    draws: i64,
    as_first: Tally,
    as_second: Tally,
    rating: Option<f64>,
    rating_deviation: Option<f64>,
    provisional: Option<bool>,
});
fields!(Tally { wins: i64, losses: i64, draws: i64 });
fields!(Standing { rank: u32, name: String, record: Record });
fields!(RatingPoint {
    game: String,
    kind: Kind,
    at: Timestamp,
    rating: f64,
    rating_deviation: f64,
});
fields!(Problem {
    type_path: String,
    title: String,
    status: u16,
    detail: String,
    code: Code,
    legal_moves: Option<Vec<String>>,
});
fields!(GamesQuery {
    player: Option<String>,
    kind: Option<Kind>,
    status: Option<Status>,
    imported: Option<bool>,
    limit: Option<u32>,
    cursor: Option<String>,
});
fields!(RatingsQuery { kind: Option<Kind>, limit: Option<u32>, cursor: Option<String> });
fields!(ScoreboardQuery {
    kind: Option<Kind>,
    sort: Option<Sort>,
    include_cpu: Option<bool>,
    against: Option<Against>,
    since: Option<String>,
    until: Option<String>,
    limit: Option<u32>,
    cursor: Option<String>,
});
fields!(ExportQuery { imported: Option<bool> });
fields!(Imported {
    by: String,
    first: Option<String>,
    second: Option<String>,
    event: Option<String>,
    date: Option<String>,
});
fields!(Imports { imported: Vec<String>, rejected: Vec<RejectedGame> });
fields!(RejectedGame { index: u32, detail: String });
fields!(Review { moves: Vec<ReviewedMove>, seats: SeatReviews });
fields!(ReviewedMove {
    ply: u32,
    seat: Seat,
    played: String,
    best: String,
    score: f64,
    loss: f64,
    exact: bool,
});
fields!(SeatReviews { first: SeatReview, second: SeatReview });
fields!(SeatReview { total_loss: f64, mistakes: Vec<ReviewedMove> });
fields!(SignUp { name: Option<String>, invitation: Option<String> });
fields!(Rename { name: Option<String> });
fields!(NewGame {
    kind: Kind,
    cpu: Option<Level>,
    hotseat: Option<bool>,
    opponent: Option<String>,
    open: Option<bool>,
    unlisted: Option<bool>,
    seat: Option<SeatChoice>,
    auto_cpu: Option<bool>,
    auto_pass: Option<bool>,
    position: Option<String>,
    free_pass: Option<bool>,
    seed: Option<u64>,
    casual: Option<bool>,
    time: Option<TimeControl>,
});
fields!(MatchRequest { kind: Kind, time: Option<TimeControl> });
fields!(MoveRequest { chosen: MoveText, ply: Option<u32> });
fields!(PlyRequest { ply: Option<u32> });
fields!(DrawRequest { agree: Option<bool>, ply: Option<u32> });
fields!(OthelloState { discs: Counts, flipped: Vec<String>, board: Vec<String> });
fields!(TicTacToeState { board: Vec<String>, winning_line: Option<Vec<String>> });
fields!(BingoState { cards: Cards, lines: Counts, commitment: String, salt: Option<String> });
fields!(Cards { first: Option<[[u8; 5]; 5]>, second: Option<[[u8; 5]; 5]> });
fields!(TimeControl { per_move: Option<u32>, initial: Option<u32>, increment: Option<u32> });

const _: fn(Vec<String>) -> Moves = Moves;
const _: fn(String) -> MoveText = MoveText;
const _: fn(jiff::Timestamp) -> Timestamp = Timestamp;
const _: fn(OthelloState) -> State = State::Othello;
const _: fn(TicTacToeState) -> State = State::TicTacToe;
const _: fn(BingoState) -> State = State::Bingo;
const _: fn(Kind) -> NewGame = NewGame::new;
const _: fn(Kind) -> MatchRequest = MatchRequest::new;
const _: fn(Kind) -> AnalysisRequest = AnalysisRequest::new;
const _: fn(u32) -> TimeControl = TimeControl::per_move;
const _: fn(u32, u32) -> TimeControl = TimeControl::clock;

/// Compiles only if the request has these methods, each of which takes a value of its type.
macro_rules! setters {
    ($type:ident { $($method:ident: $value:ty),+ $(,)? }) => {
        $(const _: fn($type, $value) -> $type = |it, value| it.$method(value);)+
    };
}

setters!(AnalysisRequest { moves: &str, position: &str, millis: u32 });
setters!(GamesQuery {
    player: &str,
    kind: Kind,
    status: Status,
    imported: bool,
    limit: u32,
    cursor: &str,
});
setters!(RatingsQuery { kind: Kind, limit: u32, cursor: &str });
setters!(ScoreboardQuery {
    kind: Kind,
    sort: Sort,
    include_cpu: bool,
    against: Against,
    since: &str,
    until: &str,
    limit: u32,
    cursor: &str,
});
setters!(ExportQuery { imported: bool });
setters!(SignUp { name: &str, invitation: &str });
setters!(NewGame {
    cpu: Level,
    hotseat: bool,
    opponent: &str,
    open: bool,
    unlisted: bool,
    seat: SeatChoice,
    auto_cpu: bool,
    auto_pass: bool,
    position: &str,
    free_pass: bool,
    seed: u64,
    casual: bool,
    time: TimeControl,
});
setters!(MatchRequest { time: TimeControl });
