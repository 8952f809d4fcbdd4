//! `banmen password`: sets or changes your password.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::prompt;
use crate::cli::block_on;
use crate::cli::remote::{Account, Me, Role, inert};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    account: Account,
}

pub fn run(Args { account }: Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        let me = account.sign_in_unless_guest(Role::Person).await?;
        let Me { client, name } =
            me.context("no token is saved; give --name, or use `banmen login`")?;
        prompt::warn_if_unencrypted(&client);
        let needs_current = client.password_status().await?.needs_current;
        let current = needs_current.then(|| prompt::secret("Present password")).transpose()?;
        let password = prompt::secret(&format!("New password for {name}"))?;
        if prompt::is_interactive() {
            ensure!(prompt::secret("The same again")? == password, "the two differ");
        }
        client.set_password(&password, current.as_deref()).await?;
        io::stdout().write_all(inert(&format!("The password of {name} is set.\n")).as_bytes())?;
        Ok(ExitCode::SUCCESS)
    })
}
