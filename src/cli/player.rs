//! `banmen player`: looking after accounts on the server's own machine, also beside a live server.

use std::io::{Write, stderr};

use super::DatabaseArg;
use crate::domain::{AccountChange, Name, Role};
use crate::render::members_text;
use crate::server::Database;
use crate::service::SignInCode;
use crate::service::admin::with_members;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List everyone, with or without games
    List {
        /// Only those whose name contains this
        #[arg(default_value = "", hide_default_value = true)]
        search: String,
        #[command(flatten)]
        database: DatabaseArg,
    },
    /// Make a member, and print a code that signs them in once
    Add(Args),
    /// Make a player an admin
    Promote(Args),
    /// Print a code that signs a player in once, and lets them choose a new password
    Recover(Args),
    /// End a player's tokens, codes and password, and print a new token
    ResetToken(Args),
    /// Refuse everything that a player asks with their token
    Disable(Args),
    /// Let a disabled player play again
    Enable(Args),
    /// Delete a player for good. Their opponents keep their games, which no longer name them
    Delete(Args),
}

#[derive(clap::Args)]
pub struct Args {
    /// The player's name
    name: String,
    #[command(flatten)]
    database: DatabaseArg,
}

/// Gives what goes on standard output. A secret stands there alone, for scripts.
pub async fn run(command: Command) -> anyhow::Result<String> {
    let disabled = |is: bool| AccountChange { is_disabled: Some(is), ..AccountChange::default() };
    Ok(match command {
        Command::List { search, database } => list(&database.parse()?, &search).await?,
        Command::Add(Args { name, database }) => {
            let name: Name = name.parse().map_err(|why| anyhow::anyhow!("the name {why}"))?;
            explain(with_members(&database.parse()?, async |all| all.add(name).await).await?)?
        }
        Command::Recover(Args { name, database }) => {
            explain(with_members(&database.parse()?, async |all| all.recover(&name).await).await?)?
        }
        Command::ResetToken(Args { name, database }) => {
            let database = database.parse()?;
            let reset = with_members(&database, async |all| all.reset_token(&name).await).await?;
            writeln!(stderr(), "The new token of {}:", reset.player.name)?;
            reset.token.reveal()
        }
        Command::Promote(args) => {
            let admin = AccountChange { role: Some(Role::Admin), ..AccountChange::default() };
            format!("{} is an admin", change(args, admin).await?)
        }
        Command::Disable(args) => format!("Disabled {}", change(args, disabled(true)).await?),
        Command::Enable(args) => format!("Enabled {}", change(args, disabled(false)).await?),
        Command::Delete(Args { name, database }) => {
            let deleted =
                with_members(&database.parse()?, async |all| all.delete(&name).await).await?;
            format!("Deleted {}", deleted.name)
        }
    })
}

/// Gives the player's name as it is registered.
async fn change(Args { name, database }: Args, change: AccountChange) -> anyhow::Result<String> {
    let changed =
        with_members(&database.parse()?, async |all| all.change(&name, change).await).await?;
    Ok(changed.account.player.name)
}

async fn list(database: &Database, search: &str) -> anyhow::Result<String> {
    let everyone = i32::MAX as usize;
    let members = with_members(database, async |all| all.list(search, "", everyone).await).await?;
    let members = Vec::from_iter(members.into_iter().map(crate::api::present_member));
    Ok(members_text(&members).trim_end().to_owned())
}

fn explain(SignInCode { player, code, expires_at }: SignInCode) -> std::io::Result<String> {
    writeln!(
        stderr(),
        "This code signs {} in once, until {expires_at:.0}. Enter it under Sign in on the page, or \
         in `banmen login`:",
        player.name
    )?;
    Ok(code.reveal())
}
