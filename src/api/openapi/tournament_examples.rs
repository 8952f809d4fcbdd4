//! The document's examples for tournaments, from one that is run by the real rules.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::examples::{GAME_ID, NOW, alice, drawn, entropy, page};
use crate::api::events;
use crate::api::tournaments::{input, present};
use crate::domain::tournament::{Actor, Command, EntrantId, Identity, Step, Terms, Tournament};
use crate::render;
use crate::wire::{self, Page};

pub const ID: &str = "t7m2c9w4xq5d";

pub fn request(operation: &str) -> Option<Value> {
    Some(match operation {
        "create_tournament" => json!({
            "name": "Spring Open", "kind": "othello", "format": "swiss", "rounds": 5, "venue": "board",
        }),
        "change_tournament" => json!({ "rounds": 5 }),
        "enter" | "change_entrant" => json!({ "name": "Carol" }),
        "withdraw" => json!({ "name": "Erin" }),
        "start_round" | "change_round" => {
            json!({ "boards": [{ "first": "Carol", "second": "Dave" }], "byes": ["Erin"] })
        }
        "put_result" => json!({ "score": { "first": 40 } }),
        _ => return None,
    })
}

/// As JSON, and as text.
pub fn response(operation: &str) -> Option<(Value, String)> {
    let entrant = |tournament: Tournament, id| {
        let shown = present::entrant(&tournament, tournament.entrant(EntrantId(id)).ok()?);
        Some((json!(shown), render::entrants_text(&[shown])))
    };
    Some(match operation {
        "create_tournament" | "get_tournament" | "change_tournament" => {
            drawn(shown(&after(0)?), render::tournament_text)
        }
        "finish_tournament" => drawn(shown(&after(7)?), render::tournament_text),
        "list_tournaments" => {
            drawn(page(shown(&after(3)?)), |page| render::tournament_line(&page.items[0]))
        }
        "list_entrants" => {
            drawn(whole(present::entrants(&after(3)?)), |page| render::entrants_text(&page.items))
        }
        "enter" | "change_entrant" => entrant(after(1)?, 1)?,
        "withdraw" => entrant(after(6)?, 3)?,
        "start_round" | "change_round" => drawn(present::round(&after(4)?, 1), render::round_text),
        "get_round" => drawn(present::round(&after(5)?, 1), render::round_text),
        "put_result" => {
            let boards = present::round(&after(5)?, 1).boards;
            (json!(boards[0]), render::boards_text(&boards))
        }
        "get_standings" => {
            drawn(whole(present::standings(&after(5)?)), |page| render::standings_text(&page.items))
        }
        _ => return None,
    })
}

pub fn event() -> String {
    events::frame("tournament", 1, &json!(after(0).as_ref().map(shown)).to_string())
}

pub fn csv() -> csv::Result<Vec<u8>> {
    render::standings_csv(&after(5).as_ref().map(present::standings).unwrap_or_default())
}

/// The example tournament after so many of its director's commands.
fn after(commands: usize) -> Option<Tournament> {
    let guest = |name: &str| Command::Enter { who: Identity::Guest(name.into()), federation: None };
    let story = [
        guest("Carol"),
        guest("Dave"),
        guest("Erin"),
        Command::StartRound(input::lineup(&parsed("start_round")?)),
        Command::Decide { round: 1, board: 1, report: input::report(&parsed("put_result")?).ok()? },
        Command::Withdraw { name: Some("Erin".into()) },
        Command::Finish,
    ];
    let terms = Terms::new(input::terms(&parsed("create_tournament")?).ok()?).ok()?;
    let director = Actor { player: alice(), is_admin: false };
    let mut tournament = Tournament::new(ID.parse().ok()?, String::new(), terms, &director, NOW);
    for command in story.into_iter().take(commands) {
        tournament
            .apply(&director, command, &mut Step::new(NOW, true, || entropy(GAME_ID)))
            .ok()?;
        tournament.header.version += 1;
    }
    Some(tournament)
}

fn parsed<T: DeserializeOwned>(operation: &str) -> Option<T> {
    serde_json::from_value(request(operation)?).ok()
}

/// As its director sees it.
fn shown(tournament: &Tournament) -> wire::Tournament {
    wire::Tournament { can_direct: true, ..present::tournament(&tournament.summary(None), None) }
}

fn whole<T>(items: Vec<T>) -> Page<T> {
    Page { items, next: None }
}
