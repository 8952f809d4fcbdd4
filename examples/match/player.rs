//! One side of a match.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use banmen::internal::games::othello::clock::{Clock, Delays};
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
    clock: Option<GameClock>,
}

/// A time for all of a player's moves in a game.
struct GameClock {
    initial: Duration,
    left: Duration,
    /// The least that was left after any move of the match.
    lowest: Duration,
    losses: u32,
}

enum Engine {
    Level(Level, Tables),
    Program(Program),
}

impl Player {
    /// The player that `name` stands for: a level, or `gtp:` and a command.
    pub fn new(name: &str, kind: Kind, clock: Option<Duration>) -> Result<Player> {
        ensure!(kind == Kind::Othello || clock.is_none(), "only Othello is played on a clock");
        let clock =
            clock.map(|initial| GameClock { initial, left: initial, lowest: initial, losses: 0 });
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
        Ok(Player { name: name.to_owned(), engine, times: Vec::new(), clock })
    }

    /// Resets the player, so that nothing is carried from one game into the next.
    pub fn begin_game(&mut self) -> Result<()> {
        match &mut self.engine {
            Engine::Level(_, tables) => *tables = Tables::default(),
            Engine::Program(program) => drop(program.ask("clear_board")?),
        }
        if let Some(clock) = &mut self.clock {
            clock.left = clock.initial;
            // A program that knows no clocks is held to this one all the same.
            if let Engine::Program(program) = &mut self.engine {
                let _ = program.offer(&format!("time_settings {} 0 0", clock.initial.as_secs()))?;
            }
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

    /// The player's move in a game with so many `empties`, or `None` if it has lost on time.
    pub fn choose(
        &mut self,
        game: &State,
        seat: Seat,
        empties: u32,
        rng: GameRng,
        budget: Budget<'_>,
    ) -> Result<Option<String>> {
        let left = self.clock.as_ref().map(|clock| clock.left);
        if let (Engine::Program(program), Some(left)) = (&mut self.engine, left) {
            let _ = program.offer(&format!("time_left {} {} 0", colour(seat), left.as_secs()))?;
        }
        let started = Instant::now();
        let chosen = match &mut self.engine {
            Engine::Level(level, tables) => {
                let share = |left| Clock::sudden_death(left).share(empties, Delays::LOCAL).fair;
                let budget = Budget { time: left.map(share).or(budget.time), ..budget };
                game.view(Visibility::Seat(seat))
                    .choose(*level, &mut SearchContext { rng, budget, tables })
                    .context("the game is over")?
            }
            Engine::Program(program) => {
                program.ask(&format!("genmove {}", colour(seat)))?.to_lowercase()
            }
        };
        let time = started.elapsed();
        self.times.push(time);
        Ok(self.clock.as_mut().is_none_or(|clock| clock.charge(time)).then_some(chosen))
    }
}

impl GameClock {
    /// Counts a move, and says whether it came in time.
    fn charge(&mut self, time: Duration) -> bool {
        self.left = self.left.saturating_sub(time);
        self.lowest = self.lowest.min(self.left);
        self.losses += u32::from(self.left.is_zero());
        !self.left.is_zero()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let millis = self.times.iter().map(|time| time.as_secs_f64() * 1000.0);
        let mean = millis.clone().sum::<f64>() / self.times.len() as f64;
        let longest = millis.fold(0.0, f64::max);
        write!(f, "{}: {mean:.2} ms a move, {longest:.1} at most", self.name)?;
        if let Some(GameClock { losses, lowest, .. }) = self.clock {
            write!(f, "; {losses} lost on time, {} ms left at least", lowest.as_millis())?;
        }
        Ok(())
    }
}
