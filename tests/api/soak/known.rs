//! What the generator has learnt from the server's answers, so that its next requests make sense.

use std::collections::{HashMap, VecDeque};

use serde_json::{Value, json};

use super::templates::About;
use crate::support::*;

/// How many of each sort of thing are remembered.
const REMEMBERED: usize = 24;

pub struct Known {
    /// The first is an admin. They keep their names and tokens.
    regulars: Vec<Value>,
    /// By their sort, such as `game active`, with the newest last.
    things: HashMap<String, VecDeque<Value>>,
}

/// Who sends a request, and the game or tournament that it is about.
pub struct Scene {
    pub sender: Value,
    pub subject: Value,
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

impl Known {
    pub fn new(regulars: &[Player]) -> Known {
        let regulars = regulars.iter().map(|it| json!({ "name": it.name, "token": it.token }));
        Known { regulars: regulars.collect(), things: HashMap::new() }
    }

    pub fn learn(&mut self, path: &str, scene: &Scene, answer: &Value) {
        for item in answer["items"].as_array().into_iter().flatten() {
            self.learn(path, scene, item);
        }
        let has = |field| !answer[field].is_null();
        let status = text(&answer["status"]);
        match () {
            () if answer["imported"].is_array() => {
                let import = json!({ "id": answer["imported"][0], "by": scene.sender["name"] });
                self.keep("import", "id", &import);
            }
            () if has("imported") => {}
            () if has("seats") => self.keep(&format!("game {status}"), "id", answer),
            () if has("director") => self.keep(&format!("event {status}"), "id", answer),
            () if has("goal") => self.keep("puzzle", "id", answer),
            () if has("recovery") => self.keep("recovery", "recovery", answer),
            () if has("uses_left") => self.keep("invitation", "id", answer),
            () if has("scope") && has("id") => self.keep("token", "id", answer),
            () if has("token") && answer["name"] != "member" => self.keep("guest", "name", answer),
            () if path.contains("/entrants") => self.keep("entrant", "id", answer),
            () => {}
        }
    }

    /// The guest's token has ended, or the subject is gone or not as it was thought to be.
    pub fn forget(&mut self, scene: &Scene) {
        for things in self.things.values_mut() {
            things.retain(|it| *it != scene.sender && *it != scene.subject);
        }
    }

    /// `thing` replaces whatever has the same `key`.
    fn keep(&mut self, sort: &str, key: &str, thing: &Value) {
        let family = sort.split(' ').next().unwrap();
        for (_, things) in self.things.iter_mut().filter(|(sort, _)| sort.starts_with(family)) {
            things.retain(|it| it[key] != thing[key]);
        }
        let things = self.things.entry(sort.to_owned()).or_default();
        things.push_back(thing.clone());
        things.drain(..things.len().saturating_sub(REMEMBERED));
    }

    fn any(&self, sort: &str, dice: &mut Dice) -> Option<&Value> {
        let things = self.things.get(sort)?;
        things.get(dice.below(things.len()))
    }

    /// `None` if nothing that fits is known.
    pub fn scene(&self, about: About, dice: &mut Dice) -> Option<Scene> {
        let named = |name: &Value| self.regulars.iter().find(|it| it["name"] == *name);
        let seated = |game: &Value, seat: &str| named(&game["seats"][seat]);
        let (anyone, admin, nothing) = (dice.pick(&self.regulars), &self.regulars[0], &Value::Null);
        let (sender, subject) = match about {
            About::Anything => (anyone, nothing),
            About::Club => (admin, nothing),
            About::Guest => (self.any("guest", dice)?, nothing),
            About::Turn => {
                let game = self.any("game active", dice)?;
                (seated(game, game["turn"].as_str()?)?, game)
            }
            About::CpuTurn => {
                let game = self.any("game active", dice)?;
                game["seats"][game["turn"].as_str()?].as_str()?.strip_prefix("cpu:")?;
                (seated(game, "first").or(seated(game, "second"))?, game)
            }
            About::Game(status) => {
                let game = self.any(&format!("game {status}"), dice)?;
                (seated(game, dice.pick::<&str>(&["first", "second"]))?, game)
            }
            About::SmallGame => {
                (anyone, self.any("game finished", dice).filter(|it| it["kind"] == "tictactoe")?)
            }
            About::Invitation => {
                let game = self.any("game waiting", dice)?;
                (named(&game["awaiting"]).unwrap_or(anyone), game)
            }
            About::Import => {
                let import = self.any("import", dice)?;
                (named(&import["by"])?, import)
            }
            About::Event(status) => (admin, self.any(&format!("event {status}"), dice)?),
            About::Entry => (anyone, self.any("event open", dice)?),
        };
        Some(Scene { sender: sender.clone(), subject: subject.clone() })
    }

    /// What `$word` stands for.
    pub fn value(&self, word: &str, scene: &Scene, dice: &mut Dice) -> Option<String> {
        const KINDS: [&str; 9] = [
            "tictactoe",
            "tictactoe",
            "tictactoe",
            "othello",
            "bingo",
            "connectfour",
            "othello6",
            "othello10",
            "antiothello",
        ];
        let one_of =
            |list: &Value, dice: &mut Dice| list.get(dice.below(list.as_array()?.len())).map(text);
        let subject = &scene.subject;
        Some(match word {
            "game" | "event" => text(&subject["id"]),
            "ply" | "round" => text(&subject[word]),
            "its_kind" => text(&subject["kind"]),
            "legal" => one_of(&subject["legal_moves"], dice)?,
            "moves" => Vec::from_iter(subject["moves"].as_array()?.iter().map(text)).join(" "),
            "me" => text(&scene.sender["name"]),
            "player" => text(&dice.pick(&self.regulars)["name"]),
            "guest" => text(&self.any("guest", dice)?["name"]),
            "ended" => text(&self.any("game finished", dice)?["id"]),
            "recovery" => text(&self.any(word, dice)?[word]),
            "puzzle" | "invitation" | "token" | "entrant" => text(&self.any(word, dice)?["id"]),
            "puzzle_move" => one_of(&self.any("puzzle", dice)?["legal_moves"], dice)?,
            "kind" => (*dice.pick(&KINDS)).to_owned(),
            "count" => (1 + dice.below(9)).to_string(),
            "day" => format!("{}-0{}-15", 2020 + dice.below(6), 1 + dice.below(9)),
            "fresh" => format!("{}{}", dice.pick(&["n", "棋士", "É "]), dice.below(1 << 40)),
            "password" => PASSWORD.to_owned(),
            "position" => WHITE_PASSES_THRICE.to_owned(),
            _ => panic!("no template may have ${word}"),
        })
    }
}
