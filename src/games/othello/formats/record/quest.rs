//! The JSON of Othello Quest: one game, a list of games, or several of either in a row.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::ending::Ending;
use super::properties::move_token;
use super::rejection::Rejection;
use super::replay::{Entry, Replay};
use super::ruleset::{Ruleset, says_anti};
use super::text::{scan, tokens};
use crate::games::core::transcript::plain;
use crate::games::core::{PASS, Tags};

/// Many times what a game takes, and a bound on memory.
const LARGEST_GAME: usize = 256 << 10;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    /// Black, and then White.
    #[serde(default)]
    players: Vec<Player>,
    position: Position,
    created: Option<serde_json::Value>,
    gtype: Option<String>,
}

#[derive(Deserialize)]
struct Player {
    id: Option<String>,
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Position {
    moves: Vec<Turn>,
    size: Option<u32>,
    /// The moves or the board with which a game from a set opening begins.
    start_pos: Option<String>,
}

#[derive(Deserialize)]
struct Turn {
    /// A square, or `-` for a pass.
    m: Option<String>,
    /// How the game ended for the side whose turn this is, as in `LOSE:RESIGN`.
    s: Option<String>,
}

pub fn is_quest(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
        && ["\"position\"", "\"moves\"", "\"m\""].iter().all(|key| text.contains(key))
}

/// The games in order. Broken JSON is one rejection, and the end.
pub fn games(text: std::borrow::Cow<'_, str>) -> impl Iterator<Item = Entry> {
    let mut line = 1;
    scan(text, move |rest| {
        let next = rest.trim_start_matches(|it: char| it.is_whitespace() || "[,]".contains(it));
        line += rest[..rest.len() - next.len()].matches('\n').count();
        let first_line = line;
        let malformed = |why: serde_json::Error| {
            let words = why.to_string();
            let words = words.rsplit_once(" at line ").map_or(&*words, |it| it.0);
            let why_not = format!(
                "it is not Othello Quest's JSON: {}",
                words.chars().take(80).flat_map(char::escape_debug).collect::<String>()
            );
            Rejection::Malformed { line: first_line + why.line().saturating_sub(1), why: why_not }
        };
        let value = serde_json::Deserializer::from_str(next).into_iter::<&RawValue>().next()?;
        *rest = value.as_ref().map_or("", |value| &next[value.get().len()..]);
        Some(value.map_err(malformed).and_then(|value| {
            line += value.get().matches('\n').count();
            if value.get().len() > LARGEST_GAME {
                let why = "it is too long to be one game".to_owned();
                return Err(Rejection::Malformed { line: first_line, why });
            }
            read(serde_json::from_str(value.get()).map_err(malformed)?)
        }))
    })
}

fn read(Game { players, position, created, gtype }: Game) -> Entry {
    let size = position.size.unwrap_or(8).to_string();
    let ruleset = Ruleset::new(&size, gtype.as_deref().is_some_and(says_anti))?;
    let opening = plain(&position.start_pos.unwrap_or_default());
    let mut replay = match ruleset.position(&opening) {
        Ok(start) => Replay::new(ruleset, Some(start)),
        Err(_) => Replay::new(ruleset, None).after(tokens(&opening).map(|(_, written)| written)),
    };
    let mut ending = Ending::default();
    for Turn { m: played, s: status } in position.moves {
        let mover = replay.turn();
        if let Some(played) = played.filter(|it| !it.is_empty()) {
            replay.play(None, &if played == "-" { PASS.to_owned() } else { move_token(&played) });
        }
        if let Some((status, mover)) = status.zip(mover) {
            let (outcome, how) = status.split_once(':').unwrap_or((&status, ""));
            let winner = match outcome {
                "WIN" => Some(mover),
                "LOSE" => Some(!mover),
                "DRAW" => None,
                _ => continue,
            };
            ending = Ending::new(winner, None).or(Ending::read(how));
        }
    }
    let mut names = players.into_iter().map(|player| player.name.or(player.id));
    let date = created
        .filter(|it| !it.is_null())
        .map(|it| it.as_str().map_or(it.to_string(), str::to_owned));
    let (first, second) = (names.next().flatten(), names.next().flatten());
    replay.finish(Tags { first, second, date, ..Tags::default() }.plain(), ending)
}
