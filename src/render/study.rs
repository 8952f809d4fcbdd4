//! An analysis and a review as tables for a terminal.

use super::table::{self, Align};
use crate::wire::{Analysis, Review, ReviewedMove, ScoredMove};

/// The moves of `analysis`, best first, and the play that it expects.
pub fn analysis_text(analysis: &Analysis) -> String {
    let row = |scored: &ScoredMove| vec![scored.candidate.clone(), signed(scored.score)];
    let columns = [("move", Align::Left), ("score", Align::Right)];
    let table = table::draw(&columns, analysis.moves.iter().map(row).collect());
    let certainty = match analysis.exact {
        true => "Every score is proved.".to_owned(),
        false => format!("Not every score is proved. Depth: {}.", analysis.depth),
    };
    format!("{table}\n{certainty}\nExpected play: {}\n", analysis.line.join(" "))
}

/// A line for each ply of `review`, with each seat's worst mistakes pointed out.
pub fn review_text(review: &Review) -> String {
    let mistakes = [&review.seats.first.mistakes[..], &review.seats.second.mistakes].concat();
    let row = |reviewed: &ReviewedMove| {
        let notes = [(mistakes.contains(reviewed), "mistake"), (!reviewed.exact, "estimate")];
        let notes = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note));
        vec![
            reviewed.ply.to_string(),
            reviewed.seat.to_string(),
            reviewed.played.clone(),
            reviewed.best.clone(),
            signed(reviewed.score),
            reviewed.loss.to_string(),
            Vec::from_iter(notes).join(", "),
        ]
    };
    let columns = [
        ("ply", Align::Right),
        ("seat", Align::Left),
        ("move", Align::Left),
        ("best", Align::Left),
        ("score", Align::Right),
        ("loss", Align::Right),
        ("", Align::Left),
    ];
    table::draw(&columns, review.moves.iter().map(row).collect())
}

fn signed(score: f64) -> String {
    if score > 0.0 { format!("+{score}") } else { score.to_string() }
}
