use crate::domain::explorer::{Node, Shelf, Source, Survey};
use crate::games::{Kind, Seat, State};
use crate::service::{Error, Result, Service};

/// Whose games to explore.
pub struct ExplorerFilter<'a> {
    pub source: Source,
    pub player: Option<&'a str>,
    /// The one that `player` had.
    pub seat: Option<Seat>,
}

impl Service {
    pub async fn explore(
        &self,
        kind: Kind,
        state: &State,
        filter: ExplorerFilter<'_>,
    ) -> Result<Survey> {
        let secret = || Error::Invalid(format!("a game of {kind} cannot be explored"));
        let node = Node::of(kind, state).ok_or_else(secret)?;
        let player = match filter.player {
            Some(name) => Some(self.player_id(name).await?),
            None => None,
        };
        let shelves = Shelf::all_for(filter.source, player, filter.seat);
        Ok(Survey::of(state, &self.store.sightings(node, &shelves).await?))
    }
}
