//! What the commands that talk to a server share: its address, signing in, and retries.

mod tokens;

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, bail};
pub use tokens::Role;
use tokens::TokenStore;

use crate::client::{Client, Error};
use crate::domain::fold;
use crate::wire::{Code, Game, SignUp};

// The flags that choose a server.
#[derive(clap::Args)]
#[command(next_help_heading = "Server")]
pub struct Server {
    /// The server's address
    #[arg(
        long,
        env = "BANMEN_SERVER",
        default_value = "http://127.0.0.1:8080",
        value_name = "URL"
    )]
    server: String,
    /// Act as the owner of this token, which only `banmen login` saves
    #[arg(long, env = "BANMEN_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

impl Server {
    pub fn client(&self) -> anyhow::Result<Client> {
        let anyone = Client::new(self.server.trim()).context("--server")?;
        Ok(self.token().map_or(anyone.clone(), |token| anyone.with_token(token)))
    }

    /// A client for looking on, which uses the saved token only if the server is private.
    pub async fn onlooker(&self) -> anyhow::Result<Client> {
        let client = self.client()?;
        if self.token().is_some() || !client.server().await.is_ok_and(|server| server.private) {
            return Ok(client);
        }
        let saved = self.tokens()?.file(Role::Person, None).read()?;
        Ok(client.with_token(&saved.context("the server is private; use `banmen login` first")?))
    }

    pub fn tokens(&self) -> anyhow::Result<TokenStore> {
        TokenStore::of(&self.server)
    }

    pub fn token(&self) -> Option<&str> {
        self.token.as_deref().map(str::trim).filter(|token| !token.is_empty())
    }
}

// The flags that choose a server and a player on it.
#[derive(clap::Args)]
#[command(next_help_heading = "Server")]
pub struct Account {
    #[command(flatten)]
    server: Server,
    /// Your name. Its first use signs you up and saves the token [default: your first, or a guest]
    #[arg(long, env = "BANMEN_NAME")]
    name: Option<String>,
    /// What a server with closed sign-up asks for
    #[arg(long, env = "BANMEN_INVITATION", hide_env_values = true, value_name = "CODE")]
    invitation: Option<String>,
}

/// A client with a token that the server has just accepted.
pub struct Me {
    pub client: Client,
    pub name: String,
}

impl Account {
    /// A client with no token but the one that was given, if any.
    pub fn client(&self) -> anyhow::Result<Client> {
        self.server.client()
    }

    /// Signs in with the token that was given, or else with the saved one, or else by signing up.
    pub async fn sign_in(&self, role: Role) -> anyhow::Result<Me> {
        match self.sign_in_unless_guest(role).await? {
            Some(me) => Ok(me),
            None => self.sign_up(role).await,
        }
    }

    /// As [`Account::sign_in`], but gives `None` where that would sign up a guest.
    pub async fn sign_in_unless_guest(&self, role: Role) -> anyhow::Result<Option<Me>> {
        let client = self.client()?;
        if self.server.token().is_some() {
            let owner = client.me().await?.name;
            if let Some(name) = self.name.as_ref().filter(|name| fold(name) != fold(&owner)) {
                bail!("the token is {owner}'s, but the name is {name}; give only one of them");
            }
            return Ok(Some(Me { name: owner, client }));
        }
        let file = self.server.tokens()?.file(role, self.name.as_deref());
        let Some(token) = file.read()? else {
            return if self.name.is_some() { self.sign_up(role).await.map(Some) } else { Ok(None) };
        };
        let client = client.with_token(&token);
        match client.me().await {
            Err(error) if error.code() == Some(&Code::Unauthorized) => bail!(
                "the server does not know the token in {file}; \
                 save the right one with `banmen login`, or delete the file to sign up again"
            ),
            profile => Ok(Some(Me { name: profile?.name, client })),
        }
    }

    async fn sign_up(&self, role: Role) -> anyhow::Result<Me> {
        let (client, store) = (self.client()?, self.server.tokens()?);
        // Make the folder before signing up. The server shows a token only once, so if it could
        // not be saved, the name would be lost.
        store.prepare()?;
        let request = SignUp {
            name: self.name.clone(),
            invitation: self.invitation.clone(),
            bot: (role == Role::Bot).then_some(true),
            ..SignUp::default()
        };
        let player = match client.sign_up(&request).await {
            Err(error) if error.code() == Some(&Code::NameTaken) => {
                bail!("cannot sign up: {error}; if it is yours, use `banmen login`")
            }
            answer => answer.context("cannot sign up")?,
        };
        let file = store.save(role, &player)?;
        note(&format!("Signed up as {}. The token is in {file}.", player.name));
        Ok(Me { client: client.with_token(&player.token), name: player.name })
    }
}

/// Makes a call until the server answers it. The call must be safe to repeat.
pub async fn patiently<T>(mut call: impl AsyncFnMut() -> Result<T, Error>) -> Result<T, Error> {
    const SHORTEST: Duration = Duration::from_millis(100);
    // The pause stays short, since the player's clock may be running when the server comes back.
    const LONGEST: Duration = Duration::from_secs(1);
    let mut pause = SHORTEST;
    loop {
        match call().await {
            Err(error) if error.is_transient() => {
                if pause == SHORTEST {
                    note(&format!("Trying again: {error}."));
                }
                tokio::time::sleep(pause).await;
                pause = LONGEST.min(pause * 2);
            }
            answer => return answer,
        }
    }
}

pub fn is_my_turn(game: &Game) -> bool {
    game.turn.is_some() && game.turn == game.you
}

/// Whether the CPU is on turn and will not move until it is asked to.
pub fn is_cpu_waiting(game: &Game) -> bool {
    let is_opponents_turn = game.you.is_some() && game.turn.is_some() && !is_my_turn(game);
    is_opponents_turn && game.options.cpu.is_some() && !game.options.auto_cpu
}

/// Whether a waiting game is a challenge to the caller.
pub fn challenges_me(game: &Game) -> bool {
    game.you.is_some_and(|seat| game.options.opponent == Some(game.name(seat)))
}

/// Makes text from a server, an engine or a file name safe to print, by replacing every character
/// that a terminal would act on.
pub fn inert(text: &str) -> String {
    let turns_the_text = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|it: char| (it.is_control() && it != '\n') || turns_the_text(it), "\u{fffd}")
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", inert(text));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inert_text_keeps_only_its_line_breaks() {
        assert_eq!(inert("山\u{1b}[2J\r\u{9b}\u{202e}a\nb"), "山�[2J���a\nb");
    }
}
