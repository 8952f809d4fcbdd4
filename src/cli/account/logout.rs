//! `banmen logout`: drops a saved token.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::prompt;
use crate::cli::block_on;
use crate::cli::remote::{Role, Server, inert, note};
use crate::client::{Client, Error};
use crate::wire::{Code, TokenOrigin};

#[derive(clap::Args)]
pub struct Args {
    /// Whose token to drop [default: yours]
    #[arg(long)]
    name: Option<String>,
    /// Drop the token of the default player of `banmen bot`
    #[arg(long, conflicts_with = "name")]
    bot: bool,
    #[command(flatten)]
    server: Server,
}

pub fn run(Args { name, bot, server }: Args) -> anyhow::Result<ExitCode> {
    let store = server.tokens()?;
    let file = store.file(if bot { Role::Bot } else { Role::Person }, name.as_deref());
    let token = file.read()?.with_context(|| format!("no token is saved in {file}"))?;
    let client = server.client()?.with_token(&token);
    let fate = match block_on(async { Ok(release(&client).await) })? {
        Ok(Standing::Ended) => "It no longer works.",
        Ok(Standing::Kept) => "Any other copy of it still works.",
        Ok(Standing::OnlyWayIn) => {
            let question = "This player has no password and no other token, so only an admin \
                            could let them in again. Drop the token?";
            ensure!(!prompt::is_interactive() || prompt::confirm(question)?, "the token is kept");
            "Any other copy of it still works. Without one, ask an admin for a recovery code."
        }
        Err(error) => {
            note(&format!("The server was not told: {error}."));
            "It may still work; revoke it from another device."
        }
    };
    store.forget(&token)?;
    io::stdout().write_all(inert(&format!("The saved token is dropped. {fate}\n")).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

enum Standing {
    Ended,
    Kept,
    OnlyWayIn,
}

/// Ends a token that came from signing in. Any other may be a copy that a browser or a bot uses too.
async fn release(client: &Client) -> Result<Standing, Error> {
    let tokens = match client.tokens().await {
        Err(error) if error.code() == Some(&Code::Unauthorized) => return Ok(Standing::Ended),
        Err(error) if error.code() == Some(&Code::Forbidden) => return Ok(Standing::Kept),
        tokens => tokens?,
    };
    if tokens.len() == 1 && !client.password_status().await?.is_set {
        return Ok(Standing::OnlyWayIn);
    }
    if tokens.iter().any(|token| token.current && token.origin == TokenOrigin::SignIn) {
        return client.sign_out().await.map(|()| Standing::Ended);
    }
    Ok(Standing::Kept)
}
