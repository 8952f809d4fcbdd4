//! `banmen login`: gets a token by a password or a code, or takes one from elsewhere, and saves it.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::ensure;

use super::prompt;
use crate::cli::block_on;
use crate::cli::remote::{Role, Server, inert};
use crate::domain::Code;
use crate::wire::SignIn;

/// What the player's list of tokens calls the new one.
const TOKEN_LABEL: &str = "Terminal";

#[derive(clap::Args)]
pub struct Args {
    /// Sign in by this player's password [default: ask for a token, a code or a link]
    #[arg(long)]
    name: Option<String>,
    /// Make it the default player of `banmen bot`
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    server: Server,
}

pub fn run(Args { name, bot, server }: Args) -> anyhow::Result<ExitCode> {
    let store = server.tokens()?;
    // First, since a code that was used for a token that cannot be saved would be lost.
    store.prepare()?;
    let (name, token) = block_on(get_token(&server, name))?;

    // A player keeps the roles that their old token had, so a bot's new token does not become its
    // owner's default.
    let mut roles = store.roles_of(&name)?;
    if bot && !roles.contains(&Role::Bot) {
        roles.push(Role::Bot);
    } else if roles.is_empty() {
        roles.push(Role::Person);
    }
    let file = store.file(Role::Person, Some(&name));
    file.write(&token)?;
    let mut report = format!("The token of {name} is saved in {file}.\n");
    for role in roles {
        store.file(role, None).write(&token)?;
        report += &match role {
            Role::Person => format!("Without --name, you are {name}.\n"),
            Role::Bot => format!("Without --name, `banmen bot` is {name}.\n"),
        };
    }
    io::stdout().write_all(inert(&report).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// A token that the server accepts, after the name of its player.
async fn get_token(server: &Server, name: Option<String>) -> anyhow::Result<(String, String)> {
    let client = server.client()?;
    let request = if let Some(name) = name {
        prompt::warn_if_unencrypted(&client);
        SignIn::with_password(&name, &prompt::secret("Password")?)
    } else {
        let ask = || prompt::secret("Token, code or link");
        let given = server.token().map_or_else(ask, |token| Ok(token.to_owned()))?;
        let given = given.trim();
        ensure!(!given.is_empty(), "no token was given; send it on standard input, or use --name");
        if given.parse::<Code>().is_err() {
            return Ok((client.with_token(given).me().await?.name, given.to_owned()));
        }
        SignIn::with_recovery(given)
    };
    let credentials = client.sign_in(&request.label(TOKEN_LABEL)).await?;
    Ok((credentials.name, credentials.token))
}
