//! Games that come from a file, and go to one.

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::{Entropy, Game, Import, Opponent, Options, Status};
use crate::domain::Player;
use crate::games::{GameRecord, Kind, PerSeat, RecordFormat, Seat, Tags};

impl Game {
    /// The game of a record that `by` imports. It has no players, and is aborted if the record
    /// stops early. `None` if the record starts from a position that is over.
    pub fn imported(
        kind: Kind,
        record: GameRecord,
        by: Player,
        entropy: &Entropy,
        now: Timestamp,
    ) -> Option<Game> {
        let GameRecord { position, moves, tags, .. } = record;
        let options = Options { position, ..Options::new(kind, Opponent::Imported) };
        let mut history = options.deal(entropy).ok()?;
        moves.iter().try_for_each(|played| history.push(played)).ok()?;
        Some(Game {
            status: history.result().map_or(Status::Aborted, Status::Finished),
            seats: PerSeat::default(),
            deadline: None,
            ended_at: Some(now),
            import: Some(Box::new(Import { by: by.clone(), tags })),
            ..Game::new(options, history, entropy, by, None, now)
        })
    }

    /// A hash that is equal for two imports of one game. The tags are part of it, since different
    /// people do play the same moves. It is stored, so the way it is made must never change.
    pub fn import_fingerprint(&self) -> Option<String> {
        let tags = self.import.as_ref()?.tags.essence();
        let text = [self.history.setup(), self.history.transcript(), &tags.join("\n")].join("\n");
        Some(hex::encode(&Sha256::digest(text)[..16]))
    }

    /// The text of a file. `None` if `format` cannot hold this kind of game.
    pub fn to_record(&self, format: RecordFormat) -> Option<String> {
        let name = |seat: Seat| self.seats[seat].as_ref().map(|player| player.name.clone());
        let own_tags = || Tags {
            first: name(Seat::First),
            second: name(Seat::Second),
            event: None,
            round: None,
            date: Some(self.created_at.strftime("%Y-%m-%d").to_string()),
        };
        let setup = self.history.setup();
        let record = GameRecord {
            // A setup that was dealt rather than given may hold secrets.
            position: self.options.position.as_ref().map(|_| setup.to_owned()),
            moves: self.history.moves().map(str::to_owned).collect(),
            tags: self.import.as_ref().map_or_else(own_tags, |import| import.tags.clone()),
            ..GameRecord::default()
        };
        self.options.kind.start(setup)?.write_record(format, &record, self.result().ok())
    }
}
