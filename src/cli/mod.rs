//! The command line: it parses commands and settings, and prints.

mod account;
mod admin;
mod bot;
mod engine;
mod import;
mod logging;
mod perft;
mod play;
mod player;
mod remote;
mod scoreboard;
mod serve;
mod solve;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use account::{login, logout, password};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub use serve::allow_many_connections;

/// A game server for Othello and other games for two. With no command, it serves.
#[derive(Parser)]
#[command(name = "banmen", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Box<serve::Args>),
    /// Play in this terminal, against the CPU or a person
    Play(Box<play::Args>),
    /// Sign in by a password, a code or a token, read from standard input, and save the token
    Login(login::Args),
    /// Drop a saved token
    Logout(logout::Args),
    /// Set or change your password
    Password(password::Args),
    /// Show a server's scoreboard
    Scoreboard(scoreboard::Args),
    /// Import Othello games from files into a server
    Import(import::Args),
    /// Put a GTP Othello engine on a server as a player
    Bot(bot::Args),
    #[command(flatten)]
    Admin(admin::Command),
    /// Solve Othello endgames exactly
    Solve(solve::Args),
    /// Count Othello's lines of play, to check and time the move generator
    Perft(perft::Args),
    /// Play Othello for a GUI or a match runner, on standard input and output
    Engine(engine::Args),
}

pub fn run_command_line() -> ExitCode {
    let matches = without_empty_variables(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let ran = match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(args) => serve::run(*args),
        Command::Play(args) => play::run(*args),
        Command::Login(args) => login::run(args),
        Command::Logout(args) => logout::run(args),
        Command::Password(args) => password::run(args),
        Command::Scoreboard(args) => scoreboard::run(args),
        Command::Import(args) => import::run(args),
        Command::Bot(args) => bot::run(args),
        Command::Admin(command) => admin::run(command),
        Command::Solve(args) => solve::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Engine(args) => engine::run(args),
    };
    ran.unwrap_or_else(|error| {
        // Whoever closed the pipe, as `head` does, wants no more.
        if error
            .downcast_ref::<std::io::Error>()
            .is_none_or(|it| it.kind() != ErrorKind::BrokenPipe)
        {
            let _ = writeln!(std::io::stderr(), "banmen: {error:#}");
        }
        ExitCode::FAILURE
    })
}

/// Compose files and shells turn an unset variable into an empty one.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let unless_empty = |arg: clap::Arg| match arg.get_env().and_then(std::env::var_os) {
        Some(value) if value.is_empty() => arg.env(None),
        _ => arg,
    };
    command.mut_args(unless_empty).mut_subcommands(without_empty_variables)
}

fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}

/// `--database`, for every command that opens one.
#[derive(clap::Args)]
pub struct DatabaseArg {
    /// A path, or a sqlite: or postgres: URL
    #[arg(long, env = "BANMEN_DATABASE", default_value = "banmen.db", hide_env_values = true)]
    database: String,
}

impl DatabaseArg {
    /// Not left to clap, whose error would repeat the URL with its password.
    fn parse(&self) -> anyhow::Result<crate::server::Database> {
        anyhow::Context::context(self.database.parse(), "--database")
    }
}
