//! A line of play as someone typed or pasted it.

use crate::domain::{History, InvalidOptions, Opponent, Options, Refusal};
use crate::games::{InvalidTranscript, Kind, SetupError, Transcript};
use crate::service::{Error, random};

/// `moves` from `position`, or else from the standard start.
pub struct Line {
    pub kind: Kind,
    pub position: Option<String>,
    /// Pieces of a transcript.
    pub moves: Vec<String>,
}

/// An error that may be about one move of a line.
pub struct Unplayable {
    pub error: Error,
    /// The number of the move that cannot be played, from 1 and without passes.
    pub move_number: Option<usize>,
}

impl<E: Into<Error>> From<E> for Unplayable {
    fn from(error: E) -> Unplayable {
        Unplayable { error: error.into(), move_number: None }
    }
}

type Reader = fn(Kind, &[String]) -> Result<Transcript, InvalidTranscript>;

impl Line {
    /// Every ply of it, with the forced passes that it leaves out.
    pub fn replay(&self) -> Result<History, Unplayable> {
        self.read_by(Kind::read_line)
    }

    /// Like [`replay`](Self::replay), for those who need only the last position.
    pub fn skip_to_end(&self) -> Result<History, Unplayable> {
        self.read_by(Kind::read_transcript)
    }

    fn read_by(&self, read: Reader) -> Result<History, Unplayable> {
        let start = self.set_up(self.position.clone())?;
        if self.moves.iter().all(|piece| piece.trim().is_empty()) {
            return Ok(start);
        }
        // A transcript may begin with its position.
        let mut pieces = self.moves.clone();
        if self.position.is_some() {
            pieces[0] = format!("{}\n{}", start.setup(), pieces[0]);
        }
        let transcript =
            read(self.kind, &pieces).map_err(|why| Error::Invalid(format!("`moves` {why}")))?;
        let mut history = self.set_up(transcript.position.clone())?;
        history.follow(&transcript).map_err(|(number, refusal)| Unplayable {
            error: refusal.into(),
            move_number: Some(number),
        })?;
        Ok(history)
    }

    fn set_up(&self, position: Option<String>) -> Result<History, Unplayable> {
        let options = Options { position, ..Options::new(self.kind, Opponent::Hotseat) };
        options.deal(&random::entropy()).map_err(|error| match error {
            InvalidOptions::Setup(SetupError::AlreadyOver) => Refusal::GameOver.into(),
            other => other.into(),
        })
    }
}
