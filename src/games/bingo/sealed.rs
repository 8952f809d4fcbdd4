//! Bingo as it is hosted. The cards are secret, and a hash of them is public from the start, so
//! that players can check afterwards that no card changed.

use sha2::{Digest, Sha256};

use super::{Bingo, Card, Number};
use crate::games::core::{IllegalMove, Outcome, PerSeat, Rules, Seat, Visibility};

/// A game, with the salt that keeps its cards from being guessed from their hash.
#[derive(Clone)]
pub struct SealedBingo {
    game: Bingo,
    /// `None` for a game on real cards. Those of `game` are then stand-ins, which nobody is shown.
    salt: Option<String>,
}

/// The setup of a game on real cards.
pub const UNDEALT: &str = "undealt";

/// What one viewer knows. A card that they may not see is not in here.
#[derive(Debug, Clone)]
pub struct View {
    pub cards: PerSeat<Option<Card>>,
    pub calls: Vec<Number>,
    pub turn: Option<Seat>,
    pub lines: PerSeat<u8>,
    pub commitment: String,
    pub salt: Option<String>,
}

impl SealedBingo {
    pub fn new(cards: PerSeat<Card>, salt: String) -> SealedBingo {
        SealedBingo { game: Bingo::new(cards), salt: Some(salt) }
    }

    /// The stored setup, `SALT:FIRST:SECOND`, whose hash is the commitment.
    pub fn to_setup(&self) -> String {
        let Some(salt) = &self.salt else { return UNDEALT.to_owned() };
        let cards = self.game.cards().map(Card::to_text);
        format!("{salt}:{}:{}", cards.first, cards.second)
    }

    pub fn from_setup(setup: &str) -> Option<SealedBingo> {
        if setup == UNDEALT {
            let card = Card::new(std::array::from_fn(|cell| cell as u8 + 1))?;
            return Some(SealedBingo { game: Bingo::new(PerSeat::from_fn(|_| card)), salt: None });
        }
        let (salt, cards) = setup.split_once(':')?;
        let (first, second) = cards.split_once(':')?;
        let cards = PerSeat { first: Card::from_text(first)?, second: Card::from_text(second)? };
        Some(SealedBingo::new(cards, salt.to_owned()))
    }

    /// The game with only the cards that `visibility` allows.
    pub fn visible_part(&self, visibility: Visibility) -> View {
        let is_dealt = self.salt.is_some();
        let visibility = if is_dealt { visibility } else { Visibility::Public };
        let commitment = is_dealt.then(|| hex::encode(Sha256::digest(self.to_setup())));
        let is_open = visibility == Visibility::Everything;
        let card = |seat| {
            (is_open || visibility == Visibility::Seat(seat)).then(|| self.game.cards()[seat])
        };
        View {
            cards: PerSeat::from_fn(card),
            calls: self.game.calls().to_vec(),
            turn: self.turn(),
            lines: self.game.lines(),
            commitment: commitment.unwrap_or_default(),
            salt: self.salt.clone().filter(|_| is_open),
        }
    }
}

impl std::fmt::Debug for SealedBingo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.game.fmt(f)
    }
}

impl Rules for SealedBingo {
    type Move = Number;

    fn turn(&self) -> Option<Seat> {
        self.game.turn()
    }

    fn legal_moves(&self) -> Vec<Number> {
        self.game.legal_moves()
    }

    fn play(&mut self, number: Number) -> Result<(), IllegalMove> {
        self.game.play(number)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }
}
