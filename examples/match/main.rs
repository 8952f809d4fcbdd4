//! Plays two CPU levels or GTP programs against each other, and prints the first one's result.

mod player;
mod program;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use banmen::internal::MatchScore;
use banmen::internal::games::{Budget, GameRng, Kind, PASS, Seat, SetupEntropy, SetupOptions};
use clap::Parser;
use indicatif::ProgressIterator;

use player::Player;

/// Play a match. Every opening or deal is played from both seats.
#[derive(Parser)]
struct Match {
    /// A level, or `gtp:COMMAND` for an Othello program
    one: String,
    /// The opponent, in the same form
    other: String,
    /// A kind of game, as the API names it
    #[arg(long, default_value = "othello", value_parser = |name: &str| Kind::from_name(name).ok_or("no such game"))]
    kind: Kind,
    /// Rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The longest that a level thinks about a move
    #[arg(long, default_value_t = 1000)]
    millis: u64,
    /// Each side's time for a whole game of Othello. Whoever runs out of it loses
    #[arg(long, value_name = "SECONDS", conflicts_with = "millis", value_parser = clap::value_parser!(u32).range(1..))]
    clock: Option<u32>,
    /// The most positions that a level visits for a move: a limit that every machine keeps alike
    #[arg(long)]
    nodes: Option<u64>,
    /// A file of openings such as `f5d6c3`, one to a line, to draw from
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Fixes the openings, the deals and the levels' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let options = Match::parse();
    let openings = options.shuffled_openings()?;
    let clock = options.clock.map(|seconds| Duration::from_secs(seconds.into()));
    let player = |name| Player::new(name, options.kind, clock);
    let mut players = [player(&options.one)?, player(&options.other)?];
    let mut score = MatchScore::default();
    for pair in (0..options.games.div_ceil(2) as usize).progress() {
        let opening = &openings[pair % openings.len()];
        let mut points_in = |seat| {
            options
                .play(&mut players, seat, pair as u64, opening)
                .with_context(|| format!("in pair {}", pair + 1))
        };
        score.0.push(vec![points_in(Seat::First)?, points_in(Seat::Second)?]);
    }
    println!("{}\n{}\n{score}", players[0], players[1]);
    Ok(())
}

impl Match {
    /// The openings in the order of play. Without a file there is one, which has no moves.
    fn shuffled_openings(&self) -> Result<Vec<Vec<String>>> {
        let Some(path) = &self.openings else { return Ok(vec![Vec::new()]) };
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
        let moves = |line: &str| -> Vec<String> {
            let letters: Vec<char> =
                line.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
            letters.chunk_by(|_, next| next.is_numeric()).map(String::from_iter).collect()
        };
        let mut openings: Vec<_> =
            text.lines().map(moves).filter(|moves| !moves.is_empty()).collect();
        ensure!(!openings.is_empty(), "{path:?} has no opening");
        GameRng::seeded(self.seed, u64::MAX).shuffle(&mut openings);
        Ok(openings)
    }

    /// Plays one game, and gives the points of the first of `players`, who sits in `seat`.
    fn play(
        &self,
        players: &mut [Player; 2],
        seat: Seat,
        pair: u64,
        opening: &[String],
    ) -> Result<f64> {
        let rng = |stream: u64| GameRng::seeded(self.seed, pair << 16 | stream);
        let setup = self
            .kind
            .set_up(SetupOptions::default(), SetupEntropy { rng: rng(0), salt: [0; 16] })?;
        let mut game = self.kind.start(&setup).context("the game does not start")?;
        players.iter_mut().try_for_each(Player::begin_game)?;
        let time = Some(Duration::from_millis(self.millis));
        let budget = Budget { time, nodes: self.nodes, ..Budget::default() };
        let mut opening = opening.iter().cloned();
        let mut stream = (seat as u64) << 8;
        // Only a clock asks for this, so it is Othello's.
        let mut empties: u32 = 60;
        while let Some(turn) = game.turn() {
            stream += 1;
            let given = if game.must_pass() { Some(PASS.to_owned()) } else { opening.next() };
            let chooser = given.is_none().then_some(usize::from(turn != seat));
            let mover = &mut players[usize::from(turn != seat)];
            let played = match given {
                Some(given) => Some(given),
                None => mover.choose(&game, turn, empties, rng(stream), budget)?,
            };
            let Some(played) = played else { return Ok(f64::from(turn != seat)) };
            empties = empties.saturating_sub((played != PASS).into());
            game.play(&played).with_context(|| format!("{turn} cannot play {played:?}"))?;
            for listener in (0..2).filter(|&index| Some(index) != chooser) {
                players[listener].notify(turn, &played)?;
            }
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        Ok(winner.map_or(0.5, |winner| f64::from(winner == seat)))
    }
}
