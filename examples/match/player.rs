//! One side of a match.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use banmen::internal::games::othello::formats::gtp::colour;
use banmen::internal::games::{
    Budget, GameRng, Kind, Level, PASS, SearchContext, Seat, State, Tables, Visibility,
};

use crate::program::Program;

pub struct Player {
    name: String,
    engine: Engine,
    /// How long each of its moves took.
    times: Vec<Duration>,
}

enum Engine {
    Level(Level, Tables),
    Program(Program),
}

impl Player {
    /// The player that `name` stands for: a level, or `gtp:` and a command.
    pub fn new(name: &str, kind: Kind) -> Result<Player> {
        let engine = if let Some(command) = name.strip_prefix("gtp:") {
            ensure!(kind == Kind::Othello, "a GTP program can only play Othello");
            Engine::Program(Program::start(command)?)
        } else {
            let level = name.parse().ok().filter(|&level| kind.level(level).is_some());
            let level = level.with_context(|| {
                format!("{name:?} is neither a level of {kind} nor gtp:COMMAND")
            })?;
            Engine::Level(level, Tables::default())
        };
        Ok(Player { name: name.to_owned(), engine, times: Vec::new() })
    }

    /// Resets the player, so that nothing is carried from one game into the next.
    pub fn begin_game(&mut self) -> Result<()> {
        match &mut self.engine {
            Engine::Level(_, tables) => *tables = Tables::default(),
            Engine::Program(program) => drop(program.ask("clear_board")?),
        }
        Ok(())
    }

    /// Tells the player of a move that it did not choose. A pass is not sent: some programs refuse
    /// one, and none needs it.
    pub fn notify(&mut self, seat: Seat, played: &str) -> Result<()> {
        if let (Engine::Program(program), false) = (&mut self.engine, played == PASS) {
            program.ask(&format!("play {} {played}", colour(seat)))?;
        }
        Ok(())
    }

    pub fn choose(
        &mut self,
        game: &State,
        seat: Seat,
        rng: GameRng,
        budget: Budget<'_>,
    ) -> Result<String> {
        let started = Instant::now();
        let chosen = match &mut self.engine {
            Engine::Level(level, tables) => game
                .view(Visibility::Seat(seat))
                .choose(*level, &mut SearchContext { rng, budget, tables })
                .context("the game is over")?,
            Engine::Program(program) => {
                program.ask(&format!("genmove {}", colour(seat)))?.to_lowercase()
            }
        };
        self.times.push(started.elapsed());
        Ok(chosen)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let millis = self.times.iter().map(|time| time.as_secs_f64() * 1000.0);
        let mean = millis.clone().sum::<f64>() / self.times.len() as f64;
        let longest = millis.fold(0.0, f64::max);
        write!(f, "{}: {mean:.2} ms a move, {longest:.1} at most", self.name)
    }
}
