//! Runs the commands that talk to a server, as a person at a terminal would.

use std::path::PathBuf;

use banmen::wire::{Game, GamesQuery};
use tempfile::TempDir;

use crate::support::*;

/// Someone with a home folder of their own.
pub struct User {
    pub home: TempDir,
    pub server: String,
    pub has_colour: bool,
}

impl User {
    pub fn of(world: &World) -> User {
        User { home: TempDir::new().unwrap(), server: world.url(), has_colour: false }
    }

    /// Starts the space-separated `arguments` at once, with `typed` as standard input.
    pub fn run(&self, arguments: &str, typed: &str) -> impl Future<Output = Ran> + use<> {
        let mut command = banmen();
        command.args(arguments.split(' ')).current_dir(&self.home).env_remove("NO_COLOR");
        command.env("BANMEN_SERVER", &self.server).env("XDG_CONFIG_HOME", self.home.path());
        command.env("CLICOLOR_FORCE", if self.has_colour { "1" } else { "0" });
        let child = spawn_with_input(&mut command, typed.as_bytes());
        async {
            let output = tokio::task::spawn_blocking(|| child.wait_with_output()).await;
            output.unwrap().unwrap().into()
        }
    }

    pub async fn output(&self, arguments: &str, typed: &str) -> String {
        let ran = self.run(arguments, typed).await;
        assert!(ran.succeeded, "{}{}", ran.out, ran.err);
        ran.out
    }

    pub fn token_folder(&self) -> PathBuf {
        self.home.path().join("banmen").join(self.server.replace("http://", "").replace(':', "_"))
    }
}

/// The games of a player, or none if nobody has that name yet.
pub async fn games_of(world: &World, name: &str) -> Vec<Game> {
    let page = world.anyone.games(&GamesQuery::default().player(name)).await;
    page.map(|page| page.items).unwrap_or_default()
}
