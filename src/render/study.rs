//! Analyses, reviews, openings and puzzles for a terminal.

use super::table::{self, Align};
use crate::wire::{
    Analysis, Explored, ExploredMove, Hint, Opening, Puzzle, PuzzleGoal, Review, ReviewedMove,
    ScoredMove,
};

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
    let turning_point =
        review.turning_point.as_ref().map(|ReviewedMove { ply, played, best, .. }| {
            format!("\nThe result last changed at ply {ply}, with {played} in place of {best}.\n")
        });
    table::draw(&columns, review.moves.iter().map(row).collect())
        + &turning_point.unwrap_or_default()
}

pub fn hint_text(Hint { best, score, exact }: &Hint) -> String {
    format!("Try {best}: {}, {}.\n", signed(*score), if *exact { "proved" } else { "estimated" })
}

pub fn explorer_text(explored: &Explored) -> String {
    let row = |played: &str, counts: [i64; 4], opening: &Option<Opening>| {
        let name = opening.as_ref().map(|it| it.name.clone()).unwrap_or_default();
        [played.to_owned()]
            .into_iter()
            .chain(counts.map(|it| it.to_string()))
            .chain([name])
            .collect()
    };
    let branch = |it: &ExploredMove| {
        row(&it.played, [it.games, it.first_wins, it.second_wins, it.draws], &it.opening)
    };
    let Explored { games, first_wins, second_wins, draws, opening, moves, .. } = explored;
    let all = row("all", [*games, *first_wins, *second_wins, *draws], opening);
    let counts = ["games", "first", "second", "draws"].map(|title| (title, Align::Right));
    let columns = [&[("move", Align::Left)][..], &counts, &[("opening", Align::Left)]].concat();
    table::draw(&columns, moves.iter().map(branch).chain([all]).collect())
}

pub fn openings_text(openings: &[Opening]) -> String {
    let row = |it: &Opening| {
        vec![it.moves.concat(), it.name.clone(), it.name_ja.clone().unwrap_or_default()]
    };
    let columns = ["moves", "name", "name_ja"].map(|title| (title, Align::Left));
    table::draw(&columns, openings.iter().map(row).collect())
}

pub fn puzzle_text(Puzzle { id, position, goal, rating, .. }: &Puzzle) -> String {
    let (cells, side) = position.split_once(' ').unwrap_or_default();
    let cells = Vec::from_iter(
        cells.chars().map(|cell| if cell == '-' { ".".into() } else { cell.to_string() }),
    );
    let rows =
        (1..).zip(cells.chunks(8)).map(|(row, cells)| format!("{row} {}\n", cells.join(" ")));
    let goal = if *goal == PuzzleGoal::Win { "win" } else { "save the draw" };
    let board = rows.collect::<String>();
    format!(
        "puzzle {id}, rated {rating:.0}\n  a b c d e f g h\n{board}{side} is to move, and {goal}.\n"
    )
}

fn signed(score: f64) -> String {
    if score > 0.0 { format!("+{score}") } else { score.to_string() }
}
