use std::fmt;
use std::str::FromStr;

use crate::domain::GameId;

/// Made and spelt as a game's id is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TournamentId(GameId);

impl TournamentId {
    pub fn new(random: [u8; 12]) -> TournamentId {
        TournamentId(GameId::new(random))
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl FromStr for TournamentId {
    type Err = <GameId as FromStr>::Err;

    fn from_str(text: &str) -> Result<TournamentId, Self::Err> {
        text.parse().map(TournamentId)
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
