//! Games that come from a file, and go to one.

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::{Game, Luck, Opponent, Options, Player, Reason, Status, Verdict};
use crate::formats::record::{self, Ending, Format, How, Record, Tags};
use crate::games::othello::Othello;
use crate::games::{Kind, PerSeat, Seat, State};

/// Where an imported game came from.
#[derive(Debug, Clone)]
pub struct Import {
    pub by: Player,
    /// Plain text. These names are never those of players here.
    pub tags: Tags,
}

impl Game {
    /// It has no players, and is aborted if the record stops early.
    /// `None` if the record starts from a position that is over.
    pub fn imported(record: Record, by: Player, luck: &Luck, now: Timestamp) -> Option<Game> {
        let position = (record.start != Othello::default()).then(|| record.start.to_string());
        let options = Options { position, ..Options::new(Kind::Othello, Opponent::Imported) };
        let mut play = options.deal(luck).ok()?;
        record.moves.iter().try_for_each(|played| play.push(&played.to_string())).ok()?;
        let completed = |winner| Status::Finished(Verdict { winner, reason: Reason::Completed });
        Some(Game {
            status: play
                .state()
                .outcome()
                .map_or(Status::Aborted, |outcome| completed(outcome.winner)),
            seats: PerSeat::default(),
            deadline: None,
            ended_at: Some(now),
            import: Some(Box::new(Import { by: by.clone(), tags: record.tags })),
            ..Game::new(options, play, luck, by, None, now)
        })
    }

    /// Equal for two imports of one game. The tags are part of it, since different people do play
    /// the same moves. It is stored, so it must never change.
    pub fn import_fingerprint(&self) -> Option<String> {
        let tags = self.import.as_ref()?.tags.essence();
        let text = [self.play.setup(), self.play.transcript(), &tags.join("\n")].join("\n");
        Some(hex::encode(&Sha256::digest(text)[..16]))
    }

    /// `None` if `format` cannot hold this kind of game. Every kind has a transcript.
    pub fn to_record(&self, format: Format) -> Option<String> {
        let Some(State::Othello(start)) = self.options.kind.start(self.play.setup()) else {
            return (format == Format::Transcript).then(|| self.plain_transcript());
        };
        let name = |seat: Seat| self.seats[seat].as_ref().map(|player| player.name.clone());
        let own_tags = || Tags {
            first: name(Seat::First),
            second: name(Seat::Second),
            event: None,
            date: Some(self.created_at.strftime("%Y-%m-%d").to_string()),
        };
        let tags = self.import.as_ref().map_or_else(own_tags, |import| import.tags.clone());
        let moves = self.play.moves().filter_map(|played| played.parse().ok()).collect();
        let ending = self.verdict().ok().map(|Verdict { winner, reason }| {
            let how = match reason {
                Reason::Completed => How::Completed,
                Reason::Resigned => How::Resigned,
                Reason::Timeout => How::Timeout,
                Reason::Agreed => How::Agreed,
            };
            Ending { winner, how }
        });
        Some(record::write(format, &Record { start, moves, tags }, ending))
    }

    /// The moves, after the starting position if one was given.
    fn plain_transcript(&self) -> String {
        // Any other setup may hold secrets.
        let position = if self.options.position.is_some() { self.play.setup() } else { "" };
        format!("{}\n", [position, self.play.transcript()].join(" ").trim())
    }
}
