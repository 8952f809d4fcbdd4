//! The list of routes, from which both the router and the OpenAPI document are made.

use actix_web::Route;
use utoipa::OpenApi;

use super::accounts::{deletion, players, sessions, tokens};
use super::admin::{invitations, log, members, results};
use super::games::{create, events, export, kinds, list, moves, read};
use super::request::Access;
use super::stats::{player, scoreboard};
use super::study::{analysis, explorer, lines, puzzles, review};
use super::tournaments::{entrants, files, rounds, standings, terms};
use super::{imports, server};
use crate::wire::Code;

/// What is known of a route beyond what utoipa derives from its handler.
pub struct Operation {
    /// The handler's name, which is also its `operationId`.
    pub id: &'static str,
    pub access: Access,
    /// The errors that are the route's own. The document adds those that any such route can give.
    pub codes: &'static [Code],
    /// Makes the handler answer a route.
    pub attach: fn(Route) -> Route,
}

impl Operation {
    pub fn named(id: &str) -> Operation {
        operations().into_iter().find(|it| it.id == id).expect("the document has these operations")
    }
}

macro_rules! routes {
    ($($module:ident::$handler:ident [$($code:ident),*]),+ $(,)?) => {
        #[derive(OpenApi)]
        #[openapi(paths($($module::$handler),+))]
        pub struct Routes;

        fn operations() -> Vec<Operation> {
            vec![$(Operation {
                id: stringify!($handler),
                access: Access::of($module::$handler),
                codes: const { &[$(Code::$code),*] },
                attach: |route| route.to($module::$handler),
            }),+]
        }
    };
}

// Paths are tried in this order, so the busiest come first.
routes! {
    server::health [],
    read::get_game [LimitReached],
    moves::play [
        NotAParticipant, StalePly, GameOver, GameNotStarted, NotYourTurn,
        InvalidMove, IllegalMove, PassNotAllowed
    ],
    moves::cpu_move [NotAParticipant, StalePly, GameOver, GameNotStarted, NotCpuTurn],
    create::create_game [NotFound, LimitReached],
    list::list_games [NotFound],
    moves::pass [NotAParticipant, StalePly, GameOver, GameNotStarted, NotYourTurn, PassNotAllowed],
    moves::resign [NotAParticipant, GameOver, GameNotStarted],
    moves::draw [NotAParticipant, StalePly, GameOver, GameNotStarted, NotAllowed],
    moves::undo [NotAParticipant, GameOver, GameNotStarted, NotAllowed],
    moves::join [NotAParticipant, GameNotJoinable, LimitReached],
    moves::abort [NotAParticipant, GameOver, NotAllowed],
    create::rematch [NotAParticipant, GameNotFinished, NotAllowed, LimitReached],
    create::matchmake [LimitReached],
    read::get_result [GameNotFinished],
    kinds::list_kinds [],
    events::game_events [LimitReached],
    events::my_events [LimitReached],
    events::events [LimitReached],
    players::sign_up [Forbidden, NameTaken],
    players::get_player [],
    players::get_me [],
    players::rename [NameTaken],
    tokens::replace_token [],
    sessions::sign_in [Forbidden],
    sessions::sign_out [],
    sessions::link_device [],
    sessions::get_password_status [],
    sessions::set_password [],
    tokens::list_tokens [],
    tokens::make_token [LimitReached],
    tokens::revoke_token [],
    player::get_versus [],
    player::get_ladders [],
    player::list_ratings [],
    scoreboard::get_scoreboard [],
    analysis::analyse [GameOver, InvalidMove, IllegalMove, PassNotAllowed],
    analysis::hint [NotAParticipant, NotAllowed, GameOver, NotYourTurn],
    lines::replay_line [GameOver, InvalidMove, IllegalMove, PassNotAllowed],
    explorer::explore [NotFound, GameOver, InvalidMove, IllegalMove, PassNotAllowed],
    explorer::list_openings [],
    puzzles::get_daily_puzzle [],
    puzzles::get_next_puzzle [NotFound],
    puzzles::get_puzzle_record [],
    puzzles::get_puzzle [],
    puzzles::attempt_puzzle [GameOver, InvalidMove, IllegalMove, PassNotAllowed],
    imports::import [InvalidRecord],
    imports::delete_import [NotAllowed],
    review::get_review [GameNotFinished, Forbidden],
    read::list_states [],
    export::get_picture [],
    export::get_record [],
    export::export [],
    terms::create_tournament [NotFound, LimitReached],
    terms::list_tournaments [NotFound],
    terms::get_tournament [],
    terms::change_tournament [NotAllowed, LimitReached],
    terms::delete_tournament [NotAllowed],
    entrants::list_entrants [],
    entrants::enter [NotAllowed, NameTaken, LimitReached],
    entrants::change_entrant [NameTaken],
    entrants::remove_entrant [NotAllowed],
    entrants::withdraw [NotAllowed],
    rounds::start_round [NotAllowed],
    rounds::get_round [],
    rounds::change_round [NotAllowed],
    rounds::delete_round [NotAllowed],
    rounds::put_result [NotAllowed, GameOver, InvalidMove, IllegalMove, PassNotAllowed],
    rounds::clear_result [NotAllowed],
    terms::finish_tournament [NotAllowed],
    standings::get_standings [NotAllowed],
    terms::tournament_events [LimitReached],
    files::export_tournament [],
    members::list_members [],
    members::add_member [NameTaken],
    members::change_member [NameTaken, NotAllowed],
    members::recover_member [NotAllowed],
    invitations::list_invitations [],
    invitations::invite [LimitReached],
    invitations::revoke_invitation [],
    deletion::delete_me [NotAllowed],
    deletion::delete_member [NotAllowed],
    results::record_result [NotFound, GameOver, InvalidMove, IllegalMove, PassNotAllowed],
    results::void_game [GameNotFinished, NotAllowed],
    log::get_admin_log [],
    server::get_server [],
    server::readiness [StorageUnavailable, Busy],
    server::metrics [Unauthorized, Forbidden, RateLimited, Busy, StorageUnavailable],
    server::explain_problem [],
    server::get_openapi [],
}
