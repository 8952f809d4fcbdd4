//! The list of routes. The router is built from the OpenAPI document, so the two cannot differ.

use actix_web::http::Method;
use actix_web::http::header::ALLOW;
use actix_web::{HttpResponse, Route, web};
use utoipa::OpenApi;
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::failure::Failure;
use super::handlers::{analysis, games, live, meta, moves, players, records, scoreboard};
use super::openapi;
use crate::wire::Code;

/// Each handler with the codes that are its own. `openapi` adds those that every route can give.
macro_rules! routes {
    ($($module:ident::$handler:ident [$($code:ident),*]),+ $(,)?) => {
        #[derive(OpenApi)]
        #[openapi(paths($($module::$handler),+))]
        pub struct Routes;

        fn handler(operation: &str, route: Route) -> Route {
            match operation {
                $(stringify!($handler) => route.to($module::$handler),)+
                _ => route,
            }
        }

        pub fn own_codes(operation: &str) -> Vec<Code> {
            match operation {
                $(stringify!($handler) => vec![$(Code::$code),*],)+
                _ => Vec::new(),
            }
        }
    };
}

// Paths are tried in this order, so the busiest come first.
routes! {
    meta::health [],
    games::get_game [LimitReached],
    moves::play [
        NotAParticipant, StalePly, GameOver, GameNotStarted, NotYourTurn,
        InvalidMove, IllegalMove, PassNotAllowed
    ],
    moves::cpu_move [NotAParticipant, StalePly, GameOver, GameNotStarted, NotCpuTurn],
    games::create_game [NotFound, LimitReached],
    games::list_games [NotFound],
    moves::pass [NotAParticipant, StalePly, GameOver, GameNotStarted, NotYourTurn, PassNotAllowed],
    moves::resign [NotAParticipant, GameOver, GameNotStarted],
    moves::draw [NotAParticipant, StalePly, GameOver, GameNotStarted, NotAllowed],
    moves::undo [NotAParticipant, GameOver, GameNotStarted, NotAllowed],
    games::join [NotAParticipant, GameNotJoinable, LimitReached],
    games::abort [NotAParticipant, GameOver, NotAllowed],
    games::rematch [NotAParticipant, GameNotFinished, LimitReached],
    games::matchmake [LimitReached],
    games::get_result [GameNotFinished],
    games::list_kinds [],
    live::game_events [LimitReached],
    live::my_events [LimitReached],
    players::sign_up [Forbidden, NameTaken],
    players::get_player [],
    players::get_me [],
    players::rename [NameTaken],
    players::replace_token [],
    players::get_versus [],
    players::list_ratings [],
    scoreboard::get_scoreboard [],
    analysis::analyse [GameOver, InvalidMove, IllegalMove, PassNotAllowed],
    records::import [InvalidRecord],
    records::get_review [GameNotFinished, Forbidden],
    records::list_states [],
    records::get_picture [],
    records::get_record [],
    records::export [],
    meta::readiness [StorageUnavailable, Busy],
    meta::metrics [],
    meta::explain_problem [],
    meta::get_openapi [],
}

/// The pattern of the matched route, for logs and metrics.
pub struct Pattern(pub &'static str);

pub fn configure(config: &mut web::ServiceConfig) {
    for (path, operations) in openapi::operations() {
        let mut resource = web::resource(path).app_data(Pattern(path));
        let mut allowed = Vec::new();
        for (method, operation) in operations {
            let head = (method == Method::GET).then_some(Method::HEAD);
            for method in [method].into_iter().chain(head) {
                allowed.push(method.to_string());
                resource = resource.route(handler(operation, web::method(method)));
            }
        }
        let allowed = allowed.join(", ");
        config.service(
            resource.default_service(web::to(move || std::future::ready(refuse_method(&allowed)))),
        );
    }
    let docs = Config::from("../openapi.json")
        .validator_url("none")
        .use_base_layout()
        .try_it_out_enabled(true);
    config
        .service(web::redirect("/docs", "docs/"))
        .service(SwaggerUi::new("/docs/{_:.*}").config(docs))
        .default_service(web::to(async || HttpResponse::from_error(no_such_route())));
}

pub fn no_such_route() -> Failure {
    Failure::new(Code::NotFound, "there is no such route; /docs lists them")
}

pub fn wrong_method(allowed: &str) -> Failure {
    Failure::new(Code::MethodNotAllowed, format!("this route takes only {allowed}"))
}

pub fn refuse_method(allowed: &str) -> HttpResponse {
    let mut response = HttpResponse::from_error(wrong_method(allowed));
    if let Ok(allowed) = allowed.try_into() {
        response.headers_mut().insert(ALLOW, allowed);
    }
    response
}
