//! A method for each route.

use std::time::Duration;

use reqwest::Method;

use super::response::{lines, receive, send, text};
use super::{Client, Error, Events};
use crate::wire::{
    Analysis, AnalysisRequest, Credentials, DrawRequest, ExportQuery, Game, GameResult, GamesQuery,
    ImportQuery, Imports, KindInfo, Ladders, MatchRequest, MoveRequest, MoveText, NewGame, Page,
    PlyRequest, Profile, RatingPoint, RatingsQuery, RecordFormat, Rename, Review, ScoreboardQuery,
    SignUp, Standing, State, Versus,
};

/// Players and records.
impl Client {
    /// Registers a player. Hand the token to [`Client::with_token`].
    pub async fn sign_up(&self, request: &SignUp) -> Result<Credentials, Error> {
        self.post(&["players"], request).await
    }

    /// Anyone's profile.
    pub async fn player(&self, name: &str) -> Result<Profile, Error> {
        self.get(&["players", name], &()).await
    }

    /// Your own profile.
    pub async fn me(&self) -> Result<Profile, Error> {
        self.get(&["me"], &()).await
    }

    /// Takes a new name, and keeps the id, the games and the records.
    pub async fn rename(&self, name: &str) -> Result<Profile, Error> {
        receive(self.request(Method::PATCH, &["me"]).json(&Rename { name: Some(name.to_owned()) }))
            .await
    }

    /// Gets a new token. This client's own stops working at once.
    pub async fn replace_token(&self) -> Result<Credentials, Error> {
        self.post(&["me", "token"], &()).await
    }

    /// The record of `name` against `other`.
    pub async fn versus(&self, name: &str, other: &str) -> Result<Versus, Error> {
        self.get(&["players", name, "versus", other], &()).await
    }

    /// The CPU levels that a player has beaten in each kind, and the one to try next.
    pub async fn ladders(&self, name: &str) -> Result<Ladders, Error> {
        self.get(&["players", name, "ladders"], &()).await
    }

    /// A player's rating after each rated game.
    pub async fn ratings(
        &self,
        name: &str,
        query: &RatingsQuery,
    ) -> Result<Page<RatingPoint>, Error> {
        self.get(&["players", name, "ratings"], query).await
    }

    /// A page of the scoreboard.
    pub async fn scoreboard(&self, query: &ScoreboardQuery) -> Result<Page<Standing>, Error> {
        self.get(&["scoreboard"], query).await
    }
}

/// Games.
///
/// Where a method takes `ply`, pass the `ply` of the game as you last saw it. A retry then cannot
/// act on a later position.
impl Client {
    /// The games that the server offers, with their CPU levels.
    pub async fn kinds(&self) -> Result<Vec<KindInfo>, Error> {
        self.get(&["kinds"], &()).await.map(|page: Page<KindInfo>| page.items)
    }

    /// Starts a game, challenges a player, or opens a game for anyone.
    pub async fn create_game(&self, request: &NewGame) -> Result<Game, Error> {
        self.post(&["games"], request).await
    }

    /// Joins the nearest-rated lobby game of this kind and time, or else opens one.
    pub async fn matchmake(&self, request: &MatchRequest) -> Result<Game, Error> {
        self.post(&["matchmaking"], request).await
    }

    /// A game as it stands.
    pub async fn game(&self, id: &str) -> Result<Game, Error> {
        self.get(&["games", id], &()).await
    }

    /// A page of games, newest first.
    pub async fn games(&self, query: &GamesQuery) -> Result<Page<Game>, Error> {
        self.get(&["games"], query).await
    }

    /// The result of a finished game.
    pub async fn result(&self, id: &str) -> Result<GameResult, Error> {
        self.get(&["games", id, "result"], &()).await
    }

    /// Plays one of the game's `legal_moves`.
    pub async fn play(&self, id: &str, chosen: &str, ply: Option<u32>) -> Result<Game, Error> {
        self.post(
            &["games", id, "moves"],
            &MoveRequest { chosen: MoveText(chosen.to_owned()), ply },
        )
        .await
    }

    /// Passes.
    pub async fn pass(&self, id: &str, ply: Option<u32>) -> Result<Game, Error> {
        self.post(&["games", id, "pass"], &PlyRequest { ply }).await
    }

    /// Asks for one CPU move.
    pub async fn cpu_move(&self, id: &str, ply: Option<u32>) -> Result<Game, Error> {
        self.post(&["games", id, "cpu-move"], &PlyRequest { ply }).await
    }

    /// Offers or accepts a draw, or with `agree` false withdraws or refuses one.
    pub async fn draw(&self, id: &str, agree: bool, ply: Option<u32>) -> Result<Game, Error> {
        self.post(&["games", id, "draw"], &DrawRequest { agree: Some(agree), accept: None, ply })
            .await
    }

    /// Accepts the other side's offer of a draw. If none stands, this is refused and makes none.
    pub async fn accept_draw(&self, id: &str, ply: Option<u32>) -> Result<Game, Error> {
        self.post(&["games", id, "draw"], &DrawRequest { agree: None, accept: Some(true), ply })
            .await
    }

    /// Gives up.
    pub async fn resign(&self, id: &str) -> Result<Game, Error> {
        self.post(&["games", id, "resign"], &()).await
    }

    /// Accepts a challenge, or takes the free seat of an open game.
    pub async fn join(&self, id: &str) -> Result<Game, Error> {
        self.post(&["games", id, "join"], &()).await
    }

    /// Withdraws or declines a waiting game, or calls off an active one before two plies.
    pub async fn abort(&self, id: &str) -> Result<Game, Error> {
        self.post(&["games", id, "abort"], &()).await
    }

    /// Takes back your last move, in an uncounted CPU game or a hot-seat game.
    pub async fn undo(&self, id: &str) -> Result<Game, Error> {
        self.post(&["games", id, "undo"], &()).await
    }

    /// Asks for or accepts a rematch of a game that is over, and returns the new game.
    pub async fn rematch(&self, id: &str) -> Result<Game, Error> {
        self.post(&["games", id, "rematch"], &()).await
    }

    /// Scores every legal move of a position.
    pub async fn analyse(&self, request: &AnalysisRequest) -> Result<Analysis, Error> {
        self.post(&["analysis"], request).await
    }
}

/// Records of games.
impl Client {
    /// Imports the Othello games of a transcript, or of a PGN, GGF, SGF, WTHOR, CSV or Othello
    /// Quest file. For the names in a `.wtb` file, append `WTHOR.JOU` and `WTHOR.TRN` to it.
    pub async fn import(&self, file: Vec<u8>) -> Result<Imports, Error> {
        self.import_with(file, &ImportQuery::default()).await
    }

    /// Imports a file as [`Client::import`] does, with options such as the file's encoding.
    pub async fn import_with(&self, file: Vec<u8>, query: &ImportQuery) -> Result<Imports, Error> {
        receive(self.request(Method::POST, &["imports"]).query(query).body(file)).await
    }

    /// Deletes a game that you imported.
    pub async fn delete_import(&self, id: &str) -> Result<(), Error> {
        self.delete(&["games", id]).await
    }

    /// A game as the text of a file.
    pub async fn record(&self, id: &str, format: RecordFormat) -> Result<String, Error> {
        let request =
            self.request(Method::GET, &["games", id, "record"]).query(&[("format", format)]);
        text(send(request).await?).await
    }

    /// An SVG picture of a game, at `ply` or as it stands.
    pub async fn picture(&self, id: &str, ply: Option<u32>) -> Result<String, Error> {
        let request = self.request(Method::GET, &["games", id, "board.svg"]).query(&[("ply", ply)]);
        text(send(request).await?).await
    }

    /// The position before each move of a game, and then the present one.
    pub async fn states(&self, id: &str) -> Result<Vec<State>, Error> {
        self.get(&["games", id, "states"], &()).await.map(|page: Page<State>| page.items)
    }

    /// The engine's judgement of each move of a game that is over.
    pub async fn review(&self, id: &str) -> Result<Review, Error> {
        self.get(&["games", id, "review"], &()).await
    }

    /// A player's games as one PGN file, newest first. Kinds that PGN cannot hold are left out.
    pub async fn export_pgn(&self, name: &str, query: &ExportQuery) -> Result<String, Error> {
        let request = self.request(Method::GET, &["players", name, "export"]).query(query);
        text(send(request.query(&[("format", "pgn")])).await?).await
    }

    /// Hands each finished game of a player to `receive`, newest first, as it arrives.
    pub async fn export(
        &self,
        name: &str,
        query: &ExportQuery,
        receive: impl FnMut(Game),
    ) -> Result<(), Error> {
        lines(self.request(Method::GET, &["players", name, "export"]).query(query), receive).await
    }
}

/// Live updates.
impl Client {
    /// The game once it is past `version`, or as it is after `wait`: whole seconds, up to 60.
    pub async fn game_after(&self, id: &str, version: i64, wait: Duration) -> Result<Game, Error> {
        self.get(&["games", id], &(("after", version), ("wait", wait.as_secs()))).await
    }

    /// Follows one game to its end. The first event is the game as it stands, unless `last_id`
    /// shows that you have seen that.
    pub async fn game_events(&self, id: &str, last_id: Option<&str>) -> Result<Events, Error> {
        Events::open("game", self.request(Method::GET, &["games", id, "events"]), last_id).await
    }

    /// Follows all your games and challenges, beginning with the unfinished ones and those that
    /// ended since `last_id`.
    pub async fn my_events(&self, last_id: Option<&str>) -> Result<Events, Error> {
        Events::open("game", self.request(Method::GET, &["me", "events"]), last_id).await
    }

    /// Follows up to 100 games in one stream and, with a token, all your own as
    /// [`Client::my_events`] does.
    pub async fn events(&self, games: &[&str], last_id: Option<&str>) -> Result<Events, Error> {
        let request = self.request(Method::GET, &["events"]).query(&[("games", games.join(","))]);
        Events::open("game", request, last_id).await
    }
}
