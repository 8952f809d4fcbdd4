//! Asking for secrets. They are never arguments, which other users of the machine could see.

use std::io::{self, IsTerminal};

use console::Term;

use crate::cli::remote::{inert, note};
use crate::client::Client;

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && Term::stderr().is_term()
}

/// A line of standard input, which a terminal does not echo.
pub fn secret(prompt: &str) -> io::Result<String> {
    if is_interactive() {
        Term::stderr().write_str(&inert(&format!("{prompt}: ")))?;
        return Term::stderr().read_secure_line();
    }
    let line = io::stdin().lines().next().transpose()?.unwrap_or_default();
    Ok(line.trim_start_matches('\u{feff}').to_owned())
}

/// Asks at the terminal. Anything but a yes is a no.
pub fn confirm(question: &str) -> io::Result<bool> {
    Term::stderr().write_str(&inert(&format!("{question} [y/N] ")))?;
    Ok(matches!(Term::stderr().read_line()?.trim(), "y" | "Y" | "yes"))
}

pub fn warn_if_unencrypted(client: &Client) {
    if client.can_be_overheard() {
        note("This server is on plain HTTP, so others on the network can read the password.");
    }
}
