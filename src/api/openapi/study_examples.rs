//! The document's examples for study, from the real engine and the real presenters.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};

use super::examples::{GAME_ID, NOW, drawn, new_game, page, plain};
use crate::api::games::present;
use crate::api::study::{analysis, explorer, lines, puzzles, review};
use crate::domain::explorer::{Endings, Sighting, Survey};
use crate::domain::{Findings, History, Judgement, Puzzle, Rating};
use crate::games::othello::puzzles::Solver;
use crate::games::othello::{Move, named_openings};
use crate::games::{Analysis, Budget, GameRng, Kind, SearchContext, Tables, Visibility};
use crate::render;
use crate::service::Judged;
use crate::store::SolverRecord;

const POSITION: &str = "XX-OO-X-O X";

pub fn request(operation: &str) -> Option<Value> {
    Some(match operation {
        "analyse" => json!({ "kind": "tictactoe", "position": POSITION }),
        "replay_line" => json!({ "kind": "tictactoe", "position": POSITION, "moves": "c1" }),
        "attempt_puzzle" => json!({ "moves": [right_move()?.to_string()] }),
        _ => return None,
    })
}

/// As JSON, and as text.
pub fn response(operation: &str) -> Option<(Value, String)> {
    Some(match operation {
        "analyse" => drawn(analysis::present_analysis(analysis()?), render::analysis_text),
        "hint" => drawn(analysis::present_hint(analysis()?), render::hint_text),
        "replay_line" => {
            plain(lines::present_line(&History::replay(Kind::TicTacToe, POSITION, ["c1"])?))
        }
        "get_review" => {
            let mut game = new_game(
                json!({ "kind": "tictactoe", "position": POSITION, "hotseat": true }),
                None,
            );
            let judgement = Judgement::of("c1", &analysis()?, (0.0, false))?;
            game.advance("c1", NOW).ok()?;
            let findings = Findings::of(&game.history, vec![judgement]);
            drawn(review::present_review(&game, &findings), render::review_text)
        }
        "explore" => {
            let history = History::replay(Kind::Othello, "", ["f5"])?;
            let (step, example) =
                (history.state().step_of("d6")?, Some((1, GAME_ID.parse().ok()?)));
            let sighting = Sighting { step, endings: Endings::of_one_game(None), example };
            let survey = Survey::of(history.state(), &[sighting]);
            drawn(explorer::present_survey(&history, survey), render::explorer_text)
        }
        "list_openings" => drawn(page(present::opening(named_openings().first()?)), |it| {
            render::openings_text(&it.items)
        }),
        "get_daily_puzzle" | "get_next_puzzle" | "get_puzzle" => {
            drawn(puzzles::present_puzzle(puzzle()), render::puzzle_text)
        }
        "get_puzzle_record" => {
            plain(puzzles::present_record(SolverRecord::default(), Rating::of_person(None, NOW)))
        }
        "attempt_puzzle" => {
            let verdict =
                Solver::new(&AtomicBool::new(false)).judge(puzzle().problem, &[right_move()?])?;
            plain(puzzles::present_attempt(Judged { verdict, rating_change: None }))
        }
        _ => return None,
    })
}

pub fn puzzle() -> Puzzle {
    Puzzle::starters().next().expect("there are starters")
}

fn right_move() -> Option<Move> {
    Some(Solver::new(&AtomicBool::new(false)).problem_in(puzzle().problem.position)?.1)
}

fn analysis() -> Option<Analysis<String>> {
    let (view, tables) =
        (Kind::TicTacToe.start(POSITION)?.view(Visibility::Public), &mut Tables::default());
    view.analyse(&mut SearchContext {
        rng: GameRng::seeded(0, 0),
        budget: Budget::default(),
        tables,
    })
}
