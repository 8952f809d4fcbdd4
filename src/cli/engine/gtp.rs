//! A session of the Go Text Protocol.

use std::io::{self, Write};
use std::time::Instant;

use strum::VariantNames;

use super::clocks::Clocks;
use super::history::History;
use super::input::input_lines;
use super::player::{NAME, Player};
use crate::games::othello::formats::gtp::{self, Command, Failure, Request};
use crate::games::othello::{Move, Othello};
use crate::games::{Hosted, Rules, Seat};

/// Answers the commands on standard input, until `quit` or the end of the input.
pub fn serve(player: Player) -> io::Result<()> {
    let mut session = Session { player, game: History::default(), clocks: Clocks::default() };
    let mut out = io::stdout().lock();
    for line in input_lines() {
        let Some(Request { id, command }) = Request::read(&line?) else { continue };
        let is_last = command == Ok(Command::Quit);
        let result = command.and_then(|command| session.answer(command));
        out.write_all(gtp::response(id, result).as_bytes())?;
        out.flush()?;
        if is_last {
            break;
        }
    }
    Ok(())
}

struct Session {
    player: Player,
    game: History,
    clocks: Clocks,
}

impl Session {
    fn answer(&mut self, command: Command) -> Result<String, Failure> {
        Ok(match command {
            Command::ProtocolVersion => "2".to_owned(),
            Command::Name => NAME.to_owned(),
            Command::Version => env!("CARGO_PKG_VERSION").to_owned(),
            Command::KnownCommand(name) => Command::VARIANTS.contains(&name.as_str()).to_string(),
            Command::ListCommands => Command::VARIANTS.join("\n"),
            Command::ListGames => "Othello".to_owned(),
            Command::Quit | Command::Komi => String::new(),
            Command::BoardSize(size) if size != 8 => return Err(Failure::UnacceptableSize),
            Command::SetGame(name) if !["othello", "reversi"].contains(&&*name.to_lowercase()) => {
                return Err(Failure::UnsupportedGame);
            }
            Command::ClearBoard | Command::BoardSize(_) | Command::SetGame(_) => {
                self.game = History::default();
                self.clocks.restart();
                String::new()
            }
            Command::TimeSettings(settings) => {
                self.clocks.set(settings);
                String::new()
            }
            Command::TimeLeft(seat, left) => {
                self.clocks.correct(seat, left);
                String::new()
            }
            Command::Play(seat, played) => {
                self.play(seat, played)?;
                String::new()
            }
            Command::GenMove(seat) => {
                let asked = Instant::now();
                let chosen = self.choose(seat)?;
                self.play(seat, chosen)?;
                self.clocks.charge(seat, asked.elapsed());
                chosen.to_string()
            }
            Command::RegGenMove(seat) => self.choose(seat)?.to_string(),
            Command::Undo => {
                self.game.undo().ok_or(Failure::CannotUndo)?;
                String::new()
            }
            Command::ShowBoard => self.picture(),
            Command::FinalScore => {
                let score = self.game.now().outcome().and_then(|outcome| outcome.score);
                gtp::final_score(score.ok_or(Failure::CannotScore)?)
            }
        })
    }

    /// Plays a move. Passes after the end are accepted, since controllers made for Go end every
    /// game with two.
    fn play(&mut self, seat: Seat, played: Move) -> Result<(), Failure> {
        let next = match (self.game.now().turn(), played) {
            (None, Move::Pass) => self.game.now(),
            _ => self.game.now().after_turn_of(seat, played).ok_or(Failure::IllegalMove)?,
        };
        self.game.push(next);
        Ok(())
    }

    fn choose(&mut self, seat: Seat) -> Result<Move, Failure> {
        if self.game.now().turn().is_none() {
            return Ok(Move::Pass);
        }
        let game = self.game.now().with_turn_of(seat).ok_or(Failure::OutOfTurn)?;
        let (level, share) = (self.player.level, self.clocks.share(seat, game.board().empties()));
        let context = &mut self.player.timed_context(share);
        Ok(Othello::choose(&game, level, context).unwrap_or(Move::Pass))
    }

    fn picture(&self) -> String {
        let game = self.game.now();
        let rows =
            game.rows().into_iter().zip(1..).map(|(row, number)| format!("\n{number} {row}"));
        let turn = game.turn().map_or("nobody", gtp::colour);
        format!("{turn} to move\n  abcdefgh{}", rows.collect::<String>())
    }
}
