//! Steady play against server processes, for the tests that break something meanwhile.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use banmen::client::{Client, Error};
use banmen::wire::{Game, Kind, NewGame, Status};
use futures_util::future::join_all;
use tokio::task::JoinSet;

use super::fleet::Fleet;
use crate::support::*;

/// Players who play counted games without a pause, and retry whatever fails as a real client would.
pub struct Load {
    pub players: Vec<Player>,
    shared: Rc<Shared>,
    tasks: JoinSet<()>,
}

#[derive(Default)]
struct Shared {
    fleet: Fleet,
    acknowledged: RefCell<HashMap<String, Game>>,
    answers: Cell<usize>,
    is_ending: Cell<bool>,
}

impl Shared {
    async fn until_answered(
        &self,
        player: &Player,
        call: impl AsyncFn(Client) -> Result<Game, Error>,
    ) -> Game {
        let game = self.fleet.until_answered(player, call).await;
        let earlier = self.acknowledged.borrow_mut().insert(game.id.clone(), game.clone());
        assert!(earlier.is_none_or(|it| game.moves.starts_with(&it.moves)), "a move was lost");
        self.answers.update(|answers| answers + 1);
        game
    }

    async fn keep_playing(self: Rc<Shared>, player: Player, mut dice: Dice) {
        for number in (0..).take_while(|_| !self.is_ending.get()) {
            let request = NewGame::new(
                [Kind::TicTacToe, Kind::TicTacToe, Kind::Bingo][dice.below(3)].clone(),
            );
            let create = async |at: Client| {
                at.with_idempotency_key(&number.to_string()).create_game(&request).await
            };
            let mut game = self.until_answered(&player, create).await;
            while let Some(chosen) = game.legal_moves.get(dice.below(game.legal_moves.len())) {
                let step = async |at: Client| match game.turn == game.you {
                    true => at.play(&game.id, chosen, Some(game.ply)).await,
                    false => at.cpu_move(&game.id, Some(game.ply)).await,
                };
                game = self.until_answered(&player, step).await;
            }
        }
    }
}

impl Load {
    pub async fn start(servers: &[&Process]) -> Load {
        let sign_up =
            async |number| Player::sign_up(&servers[0].url, &format!("player {number}")).await;
        let mut load = Load {
            players: join_all((0..8).map(sign_up)).await,
            shared: Rc::default(),
            tasks: JoinSet::new(),
        };
        load.aim_at(servers);
        for (stream, player) in (0..).zip(&load.players) {
            load.tasks.spawn_local(
                Rc::clone(&load.shared).keep_playing(player.clone(), Dice::seeded(1, stream)),
            );
        }
        load
    }

    pub fn aim_at(&self, servers: &[&Process]) {
        self.shared.fleet.aim_at(servers);
    }

    async fn wait_for(&mut self, counter: fn(&Shared) -> &Cell<usize>, more: usize) {
        let goal = counter(&self.shared).get() + more;
        eventually(async || {
            self.tasks.try_join_next().transpose().unwrap();
            (counter(&self.shared).get() >= goal).then_some(())
        })
        .await;
    }

    /// Waits for so many more answers of 503.
    pub async fn refusals(&mut self, more: usize) {
        self.wait_for(|shared| &shared.fleet.unavailable, more).await;
    }

    /// Adds a finished game that was played beside the load to those that must be stored.
    pub fn acknowledge(&self, game: Game) {
        self.shared.acknowledged.borrow_mut().insert(game.id.clone(), game);
    }

    /// Waits for so many more good answers.
    pub async fn answers(&mut self, more: usize) {
        self.wait_for(|shared| &shared.answers, more).await;
    }

    /// Lets the games end, and compares the database with every answer that was acknowledged.
    pub async fn verify(self, server: &Process, database: &TestDatabase) {
        database.assert_sound_with(self.verify_games(server).await).await;
    }

    /// Like [`verify`](Self::verify), for a database with other games too. Tells how many its own are.
    pub async fn verify_games(mut self, server: &Process) -> usize {
        self.answers(50).await;
        self.shared.is_ending.set(true);
        self.tasks.join_all().await;
        let acknowledged = self.shared.acknowledged.take();
        let anyone = Client::new(&server.url).unwrap();
        for (id, game) in &acknowledged {
            let stored = anyone.game(id).await.unwrap();
            assert_eq!(
                (&stored.moves, &stored.result, &stored.status),
                (&game.moves, &game.result, &Status::Finished)
            );
        }
        for player in &self.players {
            let played = acknowledged
                .values()
                .filter(|game| game.seats.first.as_ref() == Some(&player.name));
            assert_eq!(
                anyone.player(&player.name).await.unwrap().total.games,
                played.count() as i64
            );
        }
        acknowledged.len()
    }
}

pub fn serve(database: &TestDatabase) -> Process {
    Process::serve(&database.url, &["--log-level", "warn"])
}
