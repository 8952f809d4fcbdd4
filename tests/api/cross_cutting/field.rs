//! Players who play tournaments out against server processes, and remember every answer.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use banmen::client::Client;
use banmen::wire::{
    Game, GamesQuery, NewEntrant, NewRound, NewTournament, Round, Seat, Status, Tournament,
    TournamentFormat, TournamentStatus,
};
use futures_util::future::join_all;

use super::fleet::Fleet;
use crate::support::*;

pub struct Field {
    pub fleet: Fleet,
    /// The first of them also directs.
    pub players: Vec<Player>,
    /// How many moves were acknowledged.
    pub moves: Cell<usize>,
    seen: RefCell<BTreeMap<String, Game>>,
    dice: RefCell<Dice>,
}

impl Field {
    pub async fn sign_up(servers: &[&Process], size: usize) -> Field {
        let sign_up =
            async |number| Player::sign_up(&servers[0].url, &format!("entrant {number}")).await;
        let (players, dice) = (join_all((0..size).map(sign_up)).await, Dice::seeded(3, 0).into());
        let (fleet, moves, seen) = Default::default();
        let field = Field { fleet, players, moves, seen, dice };
        field.fleet.aim_at(servers);
        field
    }

    /// Gives the id of a new tournament, which all have entered. Its name and format are its idempotency key.
    pub async fn open(&self, terms: NewTournament) -> String {
        let key = &format!("{} {}", terms.name, terms.format.as_str());
        let create =
            async |at: Client| at.with_idempotency_key(key).create_tournament(&terms).await;
        let id = self.fleet.until_answered(&self.players[0], create).await.id;
        let enter = async |at: Client| at.enter(&id, &NewEntrant::default()).await;
        join_all(self.players.iter().map(|it| self.fleet.until_answered(it, &enter))).await;
        id
    }

    /// Like [`open`](Self::open), and pairs the first round.
    pub async fn start(&self, terms: NewTournament) -> String {
        let id = self.open(terms).await;
        let pair = async |at: Client| {
            at.with_idempotency_key(&id).start_round(&id, &NewRound::default()).await
        };
        assert_eq!(self.fleet.until_answered(&self.players[0], pair).await.round, 1);
        id
    }

    pub async fn tournament(&self, id: &str) -> Tournament {
        self.fleet.until_answered(&self.players[0], async |at| at.tournament(id).await).await
    }

    /// Those of the tournament's games that go on.
    pub async fn active_games(&self, id: &str) -> Vec<Game> {
        let query = GamesQuery::default().tournament(id).status(Status::Active);
        let page = self.fleet.until_answered(&self.players[0], async |at| at.games(&query).await);
        page.await.items.into_iter().map(|game| self.remember(game)).collect()
    }

    /// Makes a random move, for whoever is on turn.
    pub async fn step(&self, game: Game) -> Game {
        let name =
            if game.turn == Some(Seat::First) { &game.seats.first } else { &game.seats.second };
        let mover = self.players.iter().find(|it| Some(&it.name) == name.as_ref()).unwrap();
        let chosen = self.dice.borrow_mut().pick(&game.legal_moves);
        let play = async |at: Client| at.play(&game.id, chosen, Some(game.ply)).await;
        let game = self.fleet.until_answered(mover, play).await;
        self.moves.update(|moves| moves + 1);
        self.remember(game)
    }

    /// Plays the games that go on now to their end.
    pub async fn play_active_games(&self, id: &str) {
        let play_out = async |mut game: Game| {
            while game.result.is_none() {
                game = self.step(game).await;
            }
        };
        join_all(self.active_games(id).await.into_iter().map(play_out)).await;
    }

    pub async fn play_until(&self, id: &str, is_enough: impl Fn(&Tournament) -> bool) {
        eventually(async || {
            self.play_active_games(id).await;
            is_enough(&self.tournament(id).await).then_some(())
        })
        .await;
    }

    pub async fn play_to_the_finish(&self, id: &str) {
        self.play_until(id, |it| it.status == TournamentStatus::Finished).await;
    }

    fn remember(&self, game: Game) -> Game {
        let earlier = self.seen.borrow_mut().insert(game.id.clone(), game.clone());
        assert!(earlier.is_none_or(|it| game.moves.starts_with(&it.moves)), "a move was lost");
        game
    }

    /// Compares the stored games, rounds and standings of a finished tournament with the answers
    /// that its players got. Gives its rounds.
    pub async fn verify(&self, id: &str, server: &Process) -> Vec<Round> {
        let anyone = Client::new(&server.url).unwrap();
        let mut seen = self.seen.borrow().clone();
        seen.retain(|_, game| game.tournament.as_ref().unwrap().id == id);
        let essence = |game: &Game| {
            let Game { id, tournament, seats, moves, result, .. } = game.clone();
            (id, tournament, seats, moves, result)
        };
        let query = GamesQuery::default().tournament(id).limit(200);
        let mut stored = anyone.games(&query).await.unwrap().items;
        stored.sort_by(|one, other| one.id.cmp(&other.id));
        assert_eq!(
            Vec::from_iter(stored.iter().map(essence)),
            Vec::from_iter(seen.values().map(essence))
        );

        let tournament = anyone.tournament(id).await.unwrap();
        let round = async |number| anyone.round(id, number).await.unwrap();
        let rounds = join_all((1..=tournament.round).map(round)).await;
        let on_boards = rounds.iter().flat_map(|it| &it.boards).flat_map(|it| &it.results);
        let on_boards = BTreeSet::from_iter(on_boards.map(|it| it.game.as_ref().unwrap()));
        assert_eq!(on_boards, seen.keys().collect());

        let standings = anyone.standings(id).await.unwrap();
        assert_eq!(standings.len(), self.players.len());
        for standing in standings {
            let byes = rounds.iter().filter(|it| it.byes.contains(&standing.name)).count() as u32;
            let unplayed = byes * tournament.games_per_pairing;
            let [wins, draws, losses] = results_of(&standing.name, seen.values());
            assert_eq!(standing.games, wins + draws + losses + unplayed);
            match tournament.format {
                TournamentFormat::Arena => assert_eq!(standing.tiebreak, f64::from(wins)),
                _ => assert_eq!(2.0 * standing.points, f64::from(2 * (wins + unplayed) + draws)),
            }
        }
        rounds
    }

    /// Compares the players' records with all the games that they have played.
    pub async fn verify_records(&self, server: &Process, database: &TestDatabase) {
        database.assert_sound_with(self.verify_results(server).await).await;
    }

    /// The same, for a database with other games too. Tells how many its own are.
    pub async fn verify_results(&self, server: &Process) -> usize {
        for player in &self.players {
            let total = player.at(&server.url).me().await.unwrap().total;
            let played = results_of(&player.name, self.seen.borrow().values());
            assert_eq!([total.wins, total.draws, total.losses], played.map(i64::from));
        }
        self.seen.borrow().len()
    }
}

/// Wins, draws and losses.
fn results_of<'a>(name: &str, games: impl Iterator<Item = &'a Game>) -> [u32; 3] {
    let mut results = [0; 3];
    for Game { seats, result, .. } in games {
        if [&seats.first, &seats.second].into_iter().flatten().any(|it| it == name) {
            let winner = result.as_ref().unwrap().winner_name.as_ref();
            results[winner.map_or(1, |winner| if winner == name { 0 } else { 2 })] += 1;
        }
    }
    results
}
