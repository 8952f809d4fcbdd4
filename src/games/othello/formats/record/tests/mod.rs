mod encodings;
mod fields;
mod formats;
mod generated;
mod layout;
mod results;
mod untidy;
mod variants;

use super::*;
use crate::games::core::{GameResult, Reason, Rules, Seat, Tags};
use crate::games::othello::Othello;

/// A game that has an unwritten pass before move 59, and ends 32-32.
const DRAWN: &str = "D3C5F6F5F4C3C4D2E2B4D1F3B5E3F2F1A4D6E6E7F7B6E8C6B3A5D7A3E1A6\
                     G1A2C2C7B8D8C8G8G6H6G5H5G4H4H3G7H8F8H7A8A7B7A1B2G3G2H2H1C1B1";
/// The shortest game: 13-0.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

fn squares(transcript: &str) -> Vec<&str> {
    (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]).collect()
}

fn full_width(text: &str) -> String {
    text.chars().map(|it| char::from_u32(it as u32 + 0xfee0).unwrap()).collect()
}

/// Each game as its moves run together, or as the reason why it was rejected.
fn games(file: impl AsRef<[u8]>) -> Vec<String> {
    let moves = |record: Record| record.moves.iter().map(Move::to_string).collect();
    read(file.as_ref()).map(|game| game.map_or_else(|why| why.to_string(), moves)).collect()
}

#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Record {
    let [game] = read(file.as_ref()).collect::<Vec<_>>().try_into().expect("one game");
    game.unwrap_or_else(|why| panic!("{why}"))
}

fn tags(first: &str, second: &str, event: &str, date: &str) -> Tags {
    let [first, second, event, date] =
        [first, second, event, date].map(|tag| (!tag.is_empty()).then(|| tag.to_owned()));
    Tags { first, second, event, date, round: None }
}

/// A WTHOR file of the year 2024.
fn wtb(games: &[&[Move]]) -> Vec<u8> {
    let mut file = vec![20, 25, 1, 31];
    file.extend((games.len() as u32).to_le_bytes());
    file.extend([0, 0, 0xe8, 0x07, 8, 0, 22, 0]);
    for moves in games {
        let end = file.len() + 68;
        file.extend([1, 0, 2, 0, 3, 0, 32, 32]);
        file.extend(moves.iter().filter_map(|chosen| match chosen {
            Move::Place(square) => Some(10 * square.row() + square.column() + 11),
            Move::Pass => None,
        }));
        file.resize(end, 0);
    }
    file
}
