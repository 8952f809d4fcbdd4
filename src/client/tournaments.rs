//! A method for each route about tournaments.

use reqwest::{Method, RequestBuilder};

use super::response::{lines, receive, send, text};
use super::{Client, Error, Events};
use crate::wire::{
    Board, BoardReport, Entrant, EntrantChange, Game, NewEntrant, NewRound, NewTournament, Page,
    Round, Tournament, TournamentChange, TournamentStanding, TournamentsQuery, Withdrawal,
};

/// Entering and following tournaments.
impl Client {
    /// A page of tournaments, newest first.
    pub async fn tournaments(&self, query: &TournamentsQuery) -> Result<Page<Tournament>, Error> {
        self.get(&["tournaments"], query).await
    }

    /// One tournament.
    pub async fn tournament(&self, id: &str) -> Result<Tournament, Error> {
        receive(self.about(Method::GET, id, "")).await
    }

    /// Follows a tournament until it is finished or deleted.
    pub async fn tournament_events(
        &self,
        id: &str,
        last_id: Option<&str>,
    ) -> Result<Events<Tournament>, Error> {
        Events::open("tournament", self.about(Method::GET, id, "events"), last_id).await
    }

    /// Enters you or, if you direct it, whom `entrant` names. This takes a withdrawal back.
    pub async fn enter(&self, id: &str, entrant: &NewEntrant) -> Result<Entrant, Error> {
        receive(self.about(Method::POST, id, "entrants").json(entrant)).await
    }

    /// Withdraws you or, if you direct it, the entrant of this `name`.
    pub async fn withdraw(&self, id: &str, name: Option<&str>) -> Result<Entrant, Error> {
        let who = Withdrawal { name: name.map(str::to_owned) };
        receive(self.about(Method::POST, id, "withdraw").json(&who)).await
    }

    /// All the entrants, in the order of entry.
    pub async fn entrants(&self, id: &str) -> Result<Vec<Entrant>, Error> {
        receive(self.about(Method::GET, id, "entrants")).await.map(|page: Page<_>| page.items)
    }

    /// One round, counted from 1.
    pub async fn round(&self, id: &str, round: u32) -> Result<Round, Error> {
        receive(self.about(Method::GET, id, &format!("rounds/{round}"))).await
    }

    /// All the standings, best first.
    pub async fn standings(&self, id: &str) -> Result<Vec<TournamentStanding>, Error> {
        receive(self.about(Method::GET, id, "standings")).await.map(|page: Page<_>| page.items)
    }

    /// The standings as CSV.
    pub async fn standings_csv(&self, id: &str) -> Result<String, Error> {
        self.tournament_file(id, "standings", "csv").await
    }

    /// The results as an `.ELO` file, for a federation's rating list.
    pub async fn standings_elo(&self, id: &str) -> Result<String, Error> {
        self.tournament_file(id, "standings", "elo").await
    }

    /// The games as PGN.
    pub async fn export_tournament_pgn(&self, id: &str) -> Result<String, Error> {
        self.tournament_file(id, "export", "pgn").await
    }

    /// Hands each game to `receive`, by round and board, as it arrives.
    pub async fn export_tournament(
        &self,
        id: &str,
        receive: impl FnMut(Game),
    ) -> Result<(), Error> {
        lines(self.about(Method::GET, id, "export"), receive).await
    }

    async fn tournament_file(&self, id: &str, path: &str, format: &str) -> Result<String, Error> {
        text(send(self.about(Method::GET, id, path).query(&[("format", format)])).await?).await
    }

    /// A request for `path` below the tournament `id`.
    fn about(&self, method: Method, id: &str, path: &str) -> RequestBuilder {
        let segments = ["tournaments", id].into_iter().chain(path.split_terminator('/'));
        self.request(method, &Vec::from_iter(segments))
    }
}

/// Directing a tournament.
impl Client {
    /// Creates a tournament, which you direct.
    pub async fn create_tournament(&self, request: &NewTournament) -> Result<Tournament, Error> {
        self.post(&["tournaments"], request).await
    }

    /// Changes its terms.
    pub async fn change_tournament(
        &self,
        id: &str,
        change: &TournamentChange,
    ) -> Result<Tournament, Error> {
        receive(self.about(Method::PATCH, id, "").json(change)).await
    }

    /// Deletes it, before its first round.
    pub async fn delete_tournament(&self, id: &str) -> Result<(), Error> {
        self.delete(&["tournaments", id]).await
    }

    /// Corrects the name or the details of the entrant whose `id` is `entrant`.
    pub async fn change_entrant(
        &self,
        id: &str,
        entrant: u32,
        change: &EntrantChange,
    ) -> Result<Entrant, Error> {
        receive(self.about(Method::PATCH, id, &format!("entrants/{entrant}")).json(change)).await
    }

    /// Strikes out an entrant who was never paired.
    pub async fn remove_entrant(&self, id: &str, entrant: u32) -> Result<(), Error> {
        send(self.about(Method::DELETE, id, &format!("entrants/{entrant}"))).await.map(drop)
    }

    /// Starts the next round. With the default `pairings`, the format pairs it.
    pub async fn start_round(&self, id: &str, pairings: &NewRound) -> Result<Round, Error> {
        receive(self.about(Method::POST, id, "rounds").json(pairings)).await
    }

    /// Replaces the pairings of a round on real boards.
    pub async fn change_round(
        &self,
        id: &str,
        round: u32,
        pairings: &NewRound,
    ) -> Result<Round, Error> {
        receive(self.about(Method::PUT, id, &format!("rounds/{round}")).json(pairings)).await
    }

    /// Takes the last round back, while it has no result and no move.
    pub async fn delete_round(&self, id: &str, round: u32) -> Result<(), Error> {
        send(self.about(Method::DELETE, id, &format!("rounds/{round}"))).await.map(drop)
    }

    /// Enters or corrects a board's result.
    pub async fn put_result(
        &self,
        id: &str,
        round: u32,
        board: u32,
        report: &BoardReport,
    ) -> Result<Board, Error> {
        receive(self.about(Method::PUT, id, &format!("rounds/{round}/boards/{board}")).json(report))
            .await
    }

    /// Takes away the result of a real board.
    pub async fn clear_result(&self, id: &str, round: u32, board: u32) -> Result<(), Error> {
        send(self.about(Method::DELETE, id, &format!("rounds/{round}/boards/{board}")))
            .await
            .map(drop)
    }

    /// Finishes it.
    pub async fn finish_tournament(&self, id: &str) -> Result<Tournament, Error> {
        receive(self.about(Method::POST, id, "finish")).await
    }
}
