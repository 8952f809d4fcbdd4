//! Games that come from a file, and go to one.

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::{Entropy, Game, Import, Opponent, Options, Status};
use crate::domain::Player;
use crate::games::{GameRecord, Identity, Kind, PerSeat, RecordFormat, Seat, Tags};

/// Hashes that are equal for two imports of one game. They are stored, so the way they are made
/// must never change.
pub struct Fingerprints {
    /// Of the moves and the tags, since different people do play the same moves.
    pub own: String,
    /// Of the moves and [`Identity::in_base`].
    pub in_base: Option<String>,
    /// Of the moves and [`Identity::former_tags`], if those differ from today's.
    pub former: Option<String>,
}

impl Game {
    /// The game of a record that `by` imports. It has no players, and is aborted if the record
    /// stops early and states no result. `None` if the record starts from a position that is over.
    pub fn imported(
        kind: Kind,
        record: GameRecord,
        by: Player,
        entropy: &Entropy,
        now: Timestamp,
    ) -> Option<Game> {
        let GameRecord { position, moves, tags, result, reflection, .. } = record;
        let options = Options { position, ..Options::new(kind, Opponent::Imported) };
        let mut history = options.deal(entropy).ok()?;
        moves.iter().try_for_each(|played| history.push(played)).ok()?;
        Some(Game {
            status: history.result().or(result).map_or(Status::Aborted, Status::Finished),
            seats: PerSeat::default(),
            deadline: None,
            ended_at: Some(now),
            import: Some(Box::new(Import { by: by.clone(), tags, reflection })),
            ..Game::new(options, history, entropy, by, None, now)
        })
    }

    pub fn fingerprints(&self, identity: &Identity) -> Fingerprints {
        // Version 0.1.0 imported only Othello, and so did not name it.
        let kind = Some(self.options.kind).filter(|&kind| kind != Kind::Othello).map(Kind::name);
        let hash = |about: &str| {
            let parts = [self.history.setup(), self.history.transcript(), about];
            let text = Vec::from_iter(kind.into_iter().chain(parts)).join("\n");
            hex::encode(&Sha256::digest(text)[..16])
        };
        let essence = |tags: &Tags| tags.essence().join("\n");
        let own = self.import.as_ref().map(|import| essence(&import.tags)).unwrap_or_default();
        let former = identity.former_tags.as_ref().map(essence).filter(|former| *former != own);
        Fingerprints {
            own: hash(&own),
            in_base: identity.in_base.as_deref().map(hash),
            former: former.as_deref().map(hash),
        }
    }

    /// Takes the tags and the result that this import lacks from a `later` one of the same game.
    /// Says whether there were any.
    pub fn complete_from(&mut self, later: &Game) -> bool {
        let status = self.result().or(later.result()).map_or(self.status, Status::Finished);
        let (Some(import), Some(fuller)) = (&mut self.import, &later.import) else { return false };
        let tags = import.tags.or(&fuller.tags);
        if (&tags, status) == (&import.tags, self.status) {
            return false;
        }
        import.tags = tags;
        (self.status, self.version, self.updated_at) = (status, self.version + 1, later.updated_at);
        true
    }

    /// The text of a file. `None` if `format` cannot hold this kind of game.
    pub fn to_record(&self, format: RecordFormat) -> Option<String> {
        let name = |seat: Seat| self.seats[seat].as_ref().map(|player| player.name.clone());
        let own_tags = || Tags {
            first: name(Seat::First),
            second: name(Seat::Second),
            event: self.placement.as_ref().map(|it| it.event.clone()),
            round: self.placement.as_ref().map(|it| it.round.to_string()),
            date: Some(self.created_at.strftime("%Y-%m-%d").to_string()),
        };
        let setup = self.history.setup();
        let record = GameRecord {
            // A setup that was dealt rather than given may hold secrets.
            position: self.options.position.as_ref().map(|_| setup.to_owned()),
            moves: self.history.moves().map(str::to_owned).collect(),
            tags: self.import.as_ref().map_or_else(own_tags, |import| import.tags.clone()),
            score: self.stated_score,
            ..GameRecord::default()
        };
        self.options.kind.start(setup)?.write_record(format, &record, self.result().ok())
    }
}
