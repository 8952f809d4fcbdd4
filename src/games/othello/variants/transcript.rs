//! Reading a variant's transcript, which may leave out the forced passes.

use super::{Move, Variant};
use crate::games::core::{Hosted, Rules, Transcript, transcript};

/// Plays the moves of `pieces` as far as they are legal. A bad move is left in the answer for the
/// rules, so that it is refused as in a live game.
pub fn read<const SIZE: u8, const ANTI: bool>(pieces: &[String]) -> Transcript
where
    Variant<SIZE, ANTI>: Hosted<Move = Move<SIZE>>,
{
    let is_position = |text: &str| text.parse::<Variant<SIZE, ANTI>>().is_ok();
    let Transcript { position, moves, .. } =
        transcript::read(pieces, is_position, Variant::<SIZE, ANTI>::split_moves);
    let given = position.and_then(|position| position.parse().ok());
    let mut game: Variant<SIZE, ANTI> = given.unwrap_or_else(|| start_of(&moves));
    let mut moves_before = 0;
    let bad_move = moves.into_iter().find(|text| {
        let chosen = text.parse();
        if chosen != Ok(Move::Pass) && game.legal_moves() == [Move::Pass] {
            game.play(Move::Pass).expect("the pass is legal");
        }
        let is_played = chosen.is_ok_and(|chosen| game.play(chosen).is_ok());
        moves_before += usize::from(is_played && chosen != Ok(Move::Pass));
        !is_played
    });
    Transcript { position: Some(game.to_string()), moves_before, moves: Vec::from_iter(bad_move) }
}

/// The standard start, or the mirrored one if the first move can be played only there.
fn start_of<const SIZE: u8, const ANTI: bool>(moves: &[String]) -> Variant<SIZE, ANTI> {
    let first = moves.first().and_then(|text| text.parse().ok());
    let mirrored = Variant::mirrored();
    let is_mirrored = first.is_some_and(|first| mirrored.legal_moves().contains(&first));
    if is_mirrored { mirrored } else { Variant::default() }
}
