//! People who sign up, sign in, sign out and leave, and what the server told them of it.

use std::cell::RefCell;

use banmen::client::{Client, Error};
use banmen::wire::{Code, SignIn, SignUp};

use crate::cross_cutting::fleet::Fleet;
use crate::support::*;

#[derive(Default)]
pub struct Visitors {
    pub fleet: Fleet,
    /// Each with its player's name.
    good_tokens: RefCell<Vec<(String, String)>>,
    ended_tokens: RefCell<Vec<String>>,
    /// Each with a game that they left unfinished.
    deleted: RefCell<Vec<(String, String)>>,
}

/// A repeat is refused with `code` if the try before it was stored and its answer lost.
fn done_or_repeated<T>(outcome: Result<T, Error>, code: Code) -> Result<(), Error> {
    outcome.map(drop).or_else(|error| if error.code() == Some(&code) { Ok(()) } else { Err(error) })
}

impl Visitors {
    /// Signs in on two devices and out on one. Every second visitor then deletes their account.
    pub async fn visit(&self, number: usize) {
        let (fleet, name) = (&self.fleet, format!("visitor {number}"));
        let request = SignUp::default().name(&name).password(PASSWORD);
        let sign_up =
            async |at: Client| done_or_repeated(at.sign_up(&request).await, Code::NameTaken);
        fleet.until_anyone_is_answered(sign_up).await;

        let request = SignIn::with_password(&name, PASSWORD);
        let sign_in = async || {
            fleet.until_anyone_is_answered(async |at| at.sign_in(&request).await).await.token
        };
        let (phone, laptop) = (sign_in().await, sign_in().await);
        let sign_out = async |at: Client| {
            done_or_repeated(at.with_token(&phone).sign_out().await, Code::Unauthorized)
        };
        fleet.until_anyone_is_answered(sign_out).await;
        self.ended_tokens.borrow_mut().push(phone);
        if number.is_multiple_of(2) {
            return self.good_tokens.borrow_mut().push((name, laptop));
        }

        let start = async |at: Client| {
            at.with_token(&laptop).with_idempotency_key("game").create_game(&othello()).await
        };
        let game = fleet.until_anyone_is_answered(start).await.id;
        let leave = async |at: Client| {
            done_or_repeated(
                at.with_token(&laptop).delete_me(Some(PASSWORD)).await,
                Code::Unauthorized,
            )
        };
        fleet.until_anyone_is_answered(leave).await;
        self.ended_tokens.borrow_mut().push(laptop);
        self.deleted.borrow_mut().push((name, game));
    }

    /// Compares the accounts with every answer. Tells how many games the visitors left.
    pub async fn verify(self, server: &Process) -> usize {
        let anyone = Client::new(&server.url).unwrap();
        for (name, token) in self.good_tokens.take() {
            assert_eq!(anyone.with_token(&token).me().await.unwrap().name, name);
        }
        for token in self.ended_tokens.take() {
            assert_eq!(refusal(anyone.with_token(&token).me().await), Code::Unauthorized);
        }
        let deleted = self.deleted.take();
        for (name, game) in &deleted {
            assert_eq!(refusal(anyone.player(name).await), Code::NotFound);
            let game = anyone.game(game).await.unwrap();
            assert!(game.turn.is_none() && game.seats.first.as_ref() != Some(name), "{game}");
        }
        deleted.len()
    }
}
