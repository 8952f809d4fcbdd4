//! Players with passwords, further tokens, and admins.

use banmen::wire::{Credentials, NewToken, Recovery, SignIn, SignUp};

use super::{Player, World, run};

pub const PASSWORD: &str = "corner edge parity";

impl World {
    /// A player whose password is [`PASSWORD`].
    pub async fn member(&self, name: &str) -> Player {
        let request = SignUp::default().name(name).password(PASSWORD);
        self.acting_as(self.anyone.sign_up(&request).await.unwrap())
    }

    pub async fn admin(&self, name: &str) -> Player {
        let player = self.player(name).await;
        self.promote(name).await;
        player
    }

    pub async fn promote(&self, name: &str) {
        let promoted = run(&["player", "promote", name, "--database", &self.database.url]).await;
        assert_eq!(promoted, (true, format!("{name} is an admin\n")));
    }

    /// Another device of a [`member`](World::member).
    pub async fn sign_in(&self, name: &str) -> Player {
        self.signed_in(&SignIn::with_password(name, PASSWORD)).await
    }

    pub async fn redeem(&self, code: &Recovery) -> Player {
        self.signed_in(&by_code(code)).await
    }

    pub async fn signed_in(&self, request: &SignIn) -> Player {
        self.acting_as(self.anyone.sign_in(request).await.unwrap())
    }

    fn acting_as(&self, Credentials { name, token, .. }: Credentials) -> Player {
        Player { client: self.anyone.with_token(&token), name, token }
    }
}

impl Player {
    pub async fn with_made_token(&self, request: &NewToken) -> Player {
        let token = self.make_token(request).await.unwrap().token.unwrap().reveal().to_owned();
        Player { client: self.with_token(&token), name: self.name.clone(), token }
    }
}

pub fn by_code(code: &Recovery) -> SignIn {
    SignIn::with_recovery(code.recovery.reveal())
}
