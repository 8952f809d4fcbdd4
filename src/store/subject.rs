use std::fmt;
use std::str::FromStr;

use crate::domain::tournament::TournamentId;
use crate::domain::{GameId, PlayerId};

/// The thing that a receipt, or a notice on the feed, is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Game(GameId),
    /// A player's token and standing, and what they have uploaded.
    Account(PlayerId),
    Tournament(TournamentId),
    /// An entrant or a round, by its number. This is only for receipts.
    InTournament(TournamentId, u32),
    /// Everything at once. Every subscriber hears of a change to this.
    Server,
}

/// The form that is stored and sent between instances: `game:k3f9xq2mtb7c` or `account:101`.
impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Subject::Game(game) => write!(f, "game:{game}"),
            Subject::Account(player) => write!(f, "account:{}", player.0),
            Subject::Tournament(tournament) => write!(f, "tournament:{tournament}"),
            Subject::InTournament(tournament, part) => write!(f, "tournament:{tournament}/{part}"),
            Subject::Server => f.write_str("server"),
        }
    }
}

#[derive(Debug)]
pub struct InvalidSubject;

impl FromStr for Subject {
    type Err = InvalidSubject;

    fn from_str(text: &str) -> Result<Subject, InvalidSubject> {
        let subject = match text.split_once(':') {
            Some(("game", id)) => id.parse().ok().map(Subject::Game),
            Some(("account", id)) => id.parse().ok().map(PlayerId).map(Subject::Account),
            Some(("tournament", path)) => match path.split_once('/') {
                Some((id, part)) => id
                    .parse()
                    .ok()
                    .zip(part.parse().ok())
                    .map(|(id, it)| Subject::InTournament(id, it)),
                None => path.parse().ok().map(Subject::Tournament),
            },
            _ => (text == "server").then_some(Subject::Server),
        };
        subject.ok_or(InvalidSubject)
    }
}
