/// A line of play that someone typed or pasted, split into moves but not yet checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Transcript {
    /// Where `moves` begin. `None` for the standard start.
    pub position: Option<String>,
    /// How many moves of the text led to `position`, without passes. An error numbers moves as the
    /// text does.
    pub moves_before: usize,
    pub moves: Vec<String>,
}

/// Why text is not one line of play. The message follows the name of the field that held the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum InvalidTranscript {
    #[error("has more than one game; send one")]
    SeveralGames,
    #[error("takes a transcript, such as f5d6c3, with no tags")]
    OtherFormat,
}
