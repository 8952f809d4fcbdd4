//! `banmen login`: saves a token that was made elsewhere, or that replaces a saved one.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::ensure;
use console::Term;

use super::block_on;
use super::remote::{Role, Server, inert};

#[derive(clap::Args)]
pub struct Args {
    /// Make it the default player of `banmen bot`
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    server: Server,
}

pub fn run(Args { bot, server }: Args) -> anyhow::Result<ExitCode> {
    let (client, store) = (server.client()?, server.tokens()?);
    let given = server.token().map_or_else(ask_for_token, |token| Ok(token.to_owned()))?;
    let token = given.trim_start_matches('\u{feff}').trim();
    ensure!(!token.is_empty(), "no token was given; send it on standard input, or use --token");
    let name = block_on(async { Ok(client.with_token(token).me().await?.name) })?;

    // A player keeps the roles that their old token had, so a bot's new token does not become its
    // owner's default.
    let mut roles = store.roles_of(&name)?;
    if bot && !roles.contains(&Role::Bot) {
        roles.push(Role::Bot);
    } else if roles.is_empty() {
        roles.push(Role::Person);
    }
    store.prepare()?;
    let file = store.file(Role::Person, Some(&name));
    file.write(token)?;
    let mut report = format!("The token of {name} is saved in {file}.\n");
    for role in roles {
        store.file(role, None).write(token)?;
        report += &match role {
            Role::Person => format!("Without --name, you are {name}.\n"),
            Role::Bot => format!("Without --name, `banmen bot` is {name}.\n"),
        };
    }
    io::stdout().write_all(inert(&report).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// A line of standard input, which a terminal does not echo.
fn ask_for_token() -> io::Result<String> {
    let terminal = Term::stderr();
    if io::stdin().is_terminal() && terminal.is_term() {
        terminal.write_str("Token: ")?;
        return terminal.read_secure_line();
    }
    io::stdin().lines().next().unwrap_or(Ok(String::new()))
}
