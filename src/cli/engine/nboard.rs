//! A session of the NBoard protocol.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use super::history::History;
use super::input::input_lines;
use super::player::{NAME, Player};
use crate::games::othello::formats::nboard::{self, Command, InvalidCommand};
use crate::games::othello::{Move, Othello, Style};
use crate::games::{Hosted, Rules, Seat};

/// A command, and the flag that the next `ping` raises to stop its search.
type Job = (Result<Command, InvalidCommand>, Arc<AtomicBool>);

/// Answers the commands on standard input, until `quit` or the end of the input.
pub fn serve(player: Player) -> io::Result<()> {
    let (sender, jobs) = mpsc::channel();
    let listener = thread::spawn(move || listen(&sender));
    let mut session = Session { player, game: History::default(), depth: u32::MAX };
    for (command, stop) in jobs {
        match command {
            Ok(command) => session.answer(command, &stop)?,
            Err(invalid) => report_error(&invalid)?,
        }
    }
    listener.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Reads commands on a thread of its own, since a `ping` must get through during a search.
fn listen(jobs: &mpsc::Sender<Job>) -> io::Result<()> {
    let mut stop = Arc::new(AtomicBool::new(false));
    for line in input_lines() {
        let Some(command) = Command::read(&line?).transpose() else { continue };
        if matches!(command, Ok(Command::Ping(_) | Command::Quit)) {
            std::mem::take(&mut stop).store(true, Ordering::Relaxed);
        }
        if command == Ok(Command::Quit) || jobs.send((command, stop.clone())).is_err() {
            break;
        }
    }
    Ok(())
}

struct Session {
    player: Player,
    game: History,
    depth: u32,
}

impl Session {
    fn answer(&mut self, command: Command, stop: &AtomicBool) -> io::Result<()> {
        match command {
            Command::Hello => send(&format!("set myname {NAME}"))?,
            Command::SetDepth(depth) => self.depth = depth,
            Command::SetGame(positions) => self.game = History::of(positions),
            Command::Move(played) => {
                match self.game.now().turn().and_then(|seat| {
                    let own = self.game.now().after_turn_of(seat, played);
                    own.or_else(|| self.game.now().after_turn_of(!seat, played))
                }) {
                    Some(next) => self.game.push(next),
                    None => report_error(&InvalidCommand::IllegalMove(played))?,
                }
            }
            Command::Hint(count) => {
                send("status thinking")?;
                let analysis = Othello::analyse(&self.game.now(), &mut self.player.context(stop));
                for hint in analysis.iter().flat_map(|analysis| nboard::hints(analysis, count)) {
                    send(&hint)?;
                }
                send("status")?;
            }
            Command::Go => {
                let started = Instant::now();
                let (chosen, score) = self.choose(stop);
                send(&nboard::decision(chosen, score, started.elapsed()))?;
            }
            Command::Analyze => self.review(stop)?,
            Command::Ping(number) => send(&format!("pong {number}"))?,
            Command::Learn => send("learned")?,
            Command::Quit => {}
        }
        Ok(())
    }

    fn choose(&mut self, stop: &AtomicBool) -> (Move, Option<f64>) {
        let level = self.player.level;
        let context = &mut self.player.context(stop);
        match Style::of(level).filter(|_| self.game.now().turn().is_some()) {
            Some(style) => style.limited_to(self.depth).choose(self.game.now().board(), context),
            None => (Othello::choose(&self.game.now(), level, context).unwrap_or(Move::Pass), None),
        }
    }

    /// Answers `analyze` with Black's score in each position, which is what NBoard plots. It goes
    /// from the end backwards, so that each search can use what the later ones found.
    fn review(&mut self, stop: &AtomicBool) -> io::Result<()> {
        for (moves_made, game) in self.game.positions().iter().enumerate().rev() {
            let score = match Othello::analyse(game, &mut self.player.context(stop)) {
                Some(analysis) if game.turn() == Some(Seat::First) => analysis.moves[0].score,
                // Subtracted, since negating would write a draw as -0.00.
                Some(analysis) => 0.0 - analysis.moves[0].score,
                None => (game.outcome().and_then(|outcome| outcome.score))
                    .map_or(0.0, |score| f64::from(score.first) - f64::from(score.second)),
            };
            if stop.load(Ordering::Relaxed) {
                break;
            }
            send(&format!("analysis {moves_made} {score:.2}"))?;
        }
        Ok(())
    }
}

/// Reports an error in a status line, which the GUI shows. The protocol has no error response.
fn report_error(invalid: &InvalidCommand) -> io::Result<()> {
    send(&format!("status {invalid}"))
}

fn send(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}
