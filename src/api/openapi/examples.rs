//! The document's examples. Each is played out by the real rules and shown by the real presenters,
//! so none can drift from the truth.

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};

use super::{account_examples, study_examples, tournament_examples};
use crate::api::games::{input, kinds, present};
use crate::api::{accounts, admin, events, imports, stats};
use crate::domain::{
    Action, DrawAnswer, Entropy, Game, KindStats, Ladder, Player, PlayerId, PlayerResult, Rating,
    Role, Stats, StatsByKind,
};
use crate::games::{Kind, Level, PerSeat, RecordFormat as Format, Seat, read_records};
use crate::render::{ScoreboardCsv, scoreboard_text};
use crate::service::ImportedGame;
use crate::service::Profile;
use crate::store::RatedGame;
use crate::wire::{self, Page};

pub const GAME_ID: &str = "k3f9xq2mtb7c";
pub const NOW: Timestamp = Timestamp::constant(1_775_034_000, 0);

/// After these moves Black must pass.
const BEFORE_A_PASS: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";

pub fn request(operation: &str) -> Value {
    match operation {
        "create_game" => json!({ "kind": "othello", "cpu": "classic" }),
        "matchmake" => json!({ "kind": "othello", "time": { "initial": 300, "increment": 2 } }),
        "play" => json!({ "move": "d3", "ply": 0 }),
        "pass" => json!({ "ply": 16 }),
        "cpu_move" => json!({ "ply": 1 }),
        "draw" => json!({ "agree": true }),
        "record_result" => json!({
            "kind": "othello", "first": "alice", "second": "bob",
            "score": { "first": 40, "second": 24 }, "played_at": "2026-03-31",
        }),
        "void_game" => json!({ "reason": "Entered twice" }),
        _ => study_examples::request(operation)
            .or_else(|| tournament_examples::request(operation))
            .unwrap_or_else(|| account_examples::request(operation)),
    }
}

/// Adds the example to each media type of a response, and the types that `formats` stand for.
pub fn add_to_response(operation: &str, status: &str, formats: &[Value], content: &mut Value) {
    if let Some(stream) = content.get_mut("text/event-stream") {
        let game = json!(seen_by_alice(&cpu_game(&["d3"]))).to_string();
        stream["example"] = match operation {
            "game_events" => events::frame("game", 2, &game),
            "tournament_events" => tournament_examples::event(),
            _ => events::frame("game", 0, &game),
        }
        .into();
        return;
    }
    let game = cpu_game(&["d3"]);
    let (media_type, file) = match operation {
        "get_picture" => ("image/svg+xml", Some(present::picture(&game, None, 1))),
        "get_record" => ("text/plain", game.to_record(Format::Transcript)),
        "export" | "export_tournament" => {
            ("application/x-ndjson", Some(format!("{}\n", json!(seen_by_alice(&resigned_game())))))
        }
        _ => ("", None),
    };
    if operation.starts_with("export") {
        content["text/plain"]["example"] = resigned_game().to_record(Format::Pgn).into();
    }
    if let Some(file) = file {
        content[media_type]["example"] = file.into();
    }
    let Some((value, drawing)) = response(operation, status) else { return };
    content["application/json"]["example"] = value;
    let csv = match operation {
        "get_standings" => tournament_examples::csv(),
        _ => ScoreboardCsv::new(false).next_piece(standings().items.into_iter()),
    };
    let csv = String::from_utf8_lossy(&csv.unwrap_or_default()).into_owned();
    for (format, media_type, example) in [("text", "text/plain", drawing), ("csv", "text/csv", csv)]
    {
        if formats.contains(&json!(format)) {
            content[media_type] = json!({ "schema": { "type": "string" }, "example": example });
        }
    }
}

/// The example of a response as JSON, and as text if the route has `format=text`.
fn response(operation: &str, status: &str) -> Option<(Value, String)> {
    if let Some(game) = game_response(operation, status) {
        return Some((json!(game), game.to_string()));
    }
    let (resigned, rating) = (seen_by_alice(&resigned_game()), ratings_after_a_loss()?.first);
    let account = account_examples::alices_account(Role::Player);
    let rated = RatedGame {
        number: 1,
        game_id: entropy(GAME_ID).id,
        kind: Kind::Othello,
        rating: rating.value,
        deviation: rating.deviation,
        at: NOW,
        is_reversal: false,
    };
    Some(match operation {
        "get_player" | "get_me" | "rename" => {
            plain(accounts::present::profile(Profile { account, stats: alices_stats() }))
        }
        "get_versus" => plain(stats::present::versus(alice().name, cpu().name, alices_stats())),
        "get_ladders" => {
            let of_kind = |&kind: &Kind| Ladder::new(kind, |level| level == Level::Classic);
            plain(stats::present::ladders(alice().name, Kind::ALL.iter().map(of_kind).collect()))
        }
        "list_ratings" => plain(page(stats::present::rating_point(rated))),
        "list_kinds" => {
            plain(Page { items: Kind::ALL.iter().map(kinds::describe).collect(), next: None })
        }
        "list_games" => (json!(page(&resigned)), resigned.summary() + "\n"),
        "get_result" => (json!(resigned.result), resigned.headline() + "\n"),
        "get_scoreboard" => (json!(standings()), scoreboard_text(&standings().items, false)),
        "list_states" => plain(present::states(&resigned_game(), None)),
        "import" => plain(imports::present(
            read_records(imports::EXAMPLE_FILE.as_bytes(), None)
                .map(|entry| {
                    entry.map(|_| ImportedGame { id: entropy(GAME_ID).id, is_reflected: false })
                })
                .collect(),
        )),
        _ => match study_examples::response(operation)
            .or_else(|| tournament_examples::response(operation))
        {
            Some(shown) => shown,
            None => plain(account_examples::response(operation)?),
        },
    })
}

fn game_response(operation: &str, status: &str) -> Option<wire::Game> {
    let joined = || after(open_game(), &bob(), Action::Join);
    let game = match (operation, status) {
        ("create_game", _) => cpu_game(&[]),
        ("play" | "get_game", _) => cpu_game(&["d3"]),
        ("cpu_move", _) => cpu_game(&["d3", "c3"]),
        ("pass", _) => cpu_game(&Vec::from_iter(BEFORE_A_PASS.split(' ').chain(["pass"]))),
        ("resign", _) => resigned_game(),
        ("undo", _) => {
            let mut game = new_game(json!({ "kind": "tictactoe", "hotseat": true }), None);
            game.advance("b2", NOW).ok()?;
            after(game, &alice(), Action::Undo)
        }
        ("draw", _) => {
            after(joined(), &alice(), Action::Draw { answer: DrawAnswer::Agree, ply: None })
        }
        ("abort", _) => after(open_game(), &alice(), Action::Abort),
        ("matchmake", "201") => open_game(),
        ("join" | "matchmake", _) => return Some(present::game(&joined(), Some(bob().id))),
        ("rematch", _) => {
            resigned_game().offer_rematch(&alice(), &entropy("w8d1r5h0vn4z"), NOW).ok()?
        }
        ("record_result", _) => recorded_game()?,
        ("void_game", _) => {
            let mut game = recorded_game()?;
            game.void(&request("void_game")["reason"].as_str()?.parse().ok()?, NOW).ok()?;
            game
        }
        _ => return None,
    };
    Some(seen_by_alice(&game))
}

fn recorded_game() -> Option<Game> {
    let request = serde_json::from_value(request("record_result")).ok()?;
    let (report, players) =
        (admin::results::read_report(&request).ok()?, PerSeat { first: alice(), second: bob() });
    let mut game =
        Game::on_real_board(report.result, players, report.played_at?, &entropy(GAME_ID), NOW);
    game.count(|_| None);
    Some(game)
}

pub fn alice() -> Player {
    Player { id: PlayerId(101), name: "alice".to_owned() }
}

pub fn bob() -> Player {
    Player { id: PlayerId(102), name: "bob".to_owned() }
}

fn cpu() -> Player {
    Player::cpu(Level::Classic)
}

pub fn cpu_game(moves: &[&str]) -> Game {
    let mut game = new_game(request("create_game"), Some(cpu()));
    moves.iter().for_each(|text| game.advance(text, NOW).expect("the example's moves are legal"));
    game
}

pub fn open_game() -> Game {
    let mut request = request("matchmake");
    (request["open"], request["seat"]) = (true.into(), "random".into());
    new_game(request, None)
}

pub fn resigned_game() -> Game {
    let mut game = after(cpu_game(&["d3"]), &alice(), Action::Resign);
    game.count(|_| None);
    game
}

pub fn new_game(request: Value, guest: Option<Player>) -> Game {
    let request = serde_json::from_value(request).expect("the example is a request");
    let (options, entropy) =
        (input::options(&request).expect("the example is valid"), entropy(GAME_ID));
    let history = options.deal(&entropy).expect("the example can be dealt");
    Game::new(options, history, &entropy, alice(), guest, NOW)
}

pub fn entropy(id: &str) -> Entropy {
    Entropy { id: id.parse().expect("it is an id"), deal: [1; 32], seat: [2; 32], salt: [3; 16] }
}

fn after(mut game: Game, player: &Player, action: Action) -> Game {
    game.apply(player, &action, NOW).expect("the example's action is allowed");
    game
}

fn seen_by_alice(game: &Game) -> wire::Game {
    present::game(game, Some(alice().id))
}

fn ratings_after_a_loss() -> Option<PerSeat<Rating>> {
    Some(resigned_game().count(|_| None)?.map(|(_, rating)| rating))
}

/// Alice's results and ratings after [`resigned_game`].
fn alices_stats() -> StatsByKind {
    let of_kind = |&kind: &Kind| match ratings_after_a_loss().filter(|_| kind == Kind::Othello) {
        Some(ratings) => KindStats {
            kind,
            stats: Stats::of_one_game(Seat::First, PlayerResult::Loss),
            rating: Some(ratings.first),
        },
        None => KindStats {
            kind,
            stats: Stats::default(),
            rating: Rating::current(&alice(), kind, None, NOW),
        },
    };
    StatsByKind(Kind::ALL.iter().map(of_kind).collect())
}

fn standings() -> Page<wire::Standing> {
    page(wire::Standing {
        rank: 1,
        name: alice().name,
        record: stats::present::record(alices_stats().total(), None),
    })
}

pub fn page<T>(item: T) -> Page<T> {
    Page { items: vec![item], next: None }
}

pub fn plain(value: impl Serialize) -> (Value, String) {
    (json!(value), String::new())
}

pub fn drawn<T: Serialize>(value: T, draw: fn(&T) -> String) -> (Value, String) {
    (json!(value), draw(&value))
}
