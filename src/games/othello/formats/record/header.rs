//! What a record says beside its moves: in PGN's tags, a table's columns, or lines such as
//! `Black: Ann`.

use strum::EnumCount;

use super::ending::Ending;
use super::rejection::Rejection;
use super::replay::{Entry, Replay};
use super::ruleset::Ruleset;
use crate::games::core::transcript::plain;
use crate::games::core::{Seat, Tags};

/// What a field is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumCount)]
pub enum Key {
    Black,
    White,
    Event,
    Date,
    Round,
    Result,
    Winner,
    Termination,
    BlackScore,
    WhiteScore,
    Variant,
    Position,
    Moves,
    /// Text that is of no use here, and may mention squares.
    Note,
}

impl Key {
    /// The key that a column or a line is labelled with. Case, spaces and punctuation do not count.
    pub fn of(label: &str) -> Option<Key> {
        const LONGEST: usize = 40;
        let mut name = plain(Some(label).filter(|it| it.len() <= LONGEST)?);
        name.retain(char::is_alphanumeric);
        Some(match name.as_str() {
            "black" | "blackplayer" | "blackname" | "playerblack" | "黒" | "黒番" => Key::Black,
            "white" | "whiteplayer" | "whitename" | "playerwhite" | "白" | "白番" => Key::White,
            "event" | "tournament" | "大会" | "大会名" => Key::Event,
            "date" | "日付" | "対局日" => Key::Date,
            "round" | "回戦" => Key::Round,
            "result" | "score" | "結果" => Key::Result,
            "winner" | "勝者" => Key::Winner,
            "termination" | "reason" => Key::Termination,
            "blackscore" | "blackdiscs" => Key::BlackScore,
            "whitescore" | "whitediscs" => Key::WhiteScore,
            "variant" | "rules" => Key::Variant,
            "position" | "start" | "startposition" | "setup" => Key::Position,
            "moves" | "gamemoves" | "movelist" | "transcript" | "kifu" | "棋譜" => Key::Moves,
            "note" | "notes" | "comment" | "comments" | "remark" | "remarks" | "annotation"
            | "analysis" | "table" | "site" | "place" | "venue" | "備考" | "コメント" => {
                Key::Note
            }
            _ => return None,
        })
    }
}

/// The fields of one game. Of a field that is given twice, the first value counts.
#[derive(Default)]
pub struct Header([Option<String>; Key::COUNT]);

impl Header {
    pub fn set(&mut self, key: Key, value: String) {
        self.0[key as usize].get_or_insert(value);
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        self.0[key as usize].as_deref().map(str::trim)
    }

    pub fn ruleset(&self) -> Result<Ruleset, Rejection> {
        Ruleset::named(self.get(Key::Variant).unwrap_or_default())
    }

    /// The record of the game that was played in `replay`, whose moves end with `closing`.
    pub fn finish(&self, replay: Replay, closing: Ending) -> Entry {
        let replay = replay.under(self.ruleset()?)?;
        let [first, second, event, date, round] =
            [Key::Black, Key::White, Key::Event, Key::Date, Key::Round]
                .map(|key| self.0[key as usize].clone());
        // PGN has a dash for a game that belongs to no round.
        let round = round.filter(|round| round.trim() != "-");
        replay.finish(Tags { first, second, event, date, round }.plain(), self.ending().or(closing))
    }

    fn ending(&self) -> Ending {
        let read = |key| self.get(key).map(Ending::read).unwrap_or_default();
        let has_won = |key| self.get(Key::Winner).is_some_and(|it| self.get(key) == Some(it));
        let by_name = match (has_won(Key::Black), has_won(Key::White)) {
            (true, false) => Ending::new(Some(Seat::First), None),
            (false, true) => Ending::new(Some(Seat::Second), None),
            _ => read(Key::Winner),
        };
        let discs = |key| self.get(key)?.parse::<u8>().ok().map(f64::from);
        let score =
            discs(Key::BlackScore).zip(discs(Key::WhiteScore)).filter(|it| *it != (0.0, 0.0));
        let by_discs = score.map(|(black, white)| Ending::of_score(black, white));
        by_name.or(read(Key::Result)).or(by_discs.unwrap_or_default()).or(read(Key::Termination))
    }
}
