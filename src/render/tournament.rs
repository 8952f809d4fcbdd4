//! A tournament, its entrants and its rounds as text.

use super::table::{self, Align};
use crate::wire::{Board, BoardGame, Entrant, Outcome, Round, Tournament, TournamentStatus};

/// For a list.
pub fn tournament_line(tournament: &Tournament) -> String {
    let Tournament { id, kind, format, name, .. } = tournament;
    format!("{id}  {kind:11}  {format:11}  “{name}”: {}\n", progress(tournament))
}

pub fn tournament_text(tournament: &Tournament) -> String {
    let Tournament { id, name, kind, format, venue, director, .. } = tournament;
    format!(
        "{name}\n{kind} {format} {id}, {venue}, directed by {director}\n{}\n",
        progress(tournament)
    )
}

fn progress(tournament: &Tournament) -> String {
    let Tournament { status, round, rounds, starts_at, ends_at, entrants, .. } = tournament;
    let stage = match (status, rounds, starts_at, ends_at) {
        (TournamentStatus::Open, _, Some(start), _) => format!("Starts at {:.0}", start.0),
        (TournamentStatus::Open, ..) => "Open".to_owned(),
        (TournamentStatus::Running, _, _, Some(end)) => format!("Ends at {:.0}", end.0),
        (TournamentStatus::Running, Some(rounds), ..) => format!("Round {round} of {rounds}"),
        _ => "Finished".to_owned(),
    };
    format!("{stage}, with {entrants} entered.")
}

pub fn entrants_text(entrants: &[Entrant]) -> String {
    let columns =
        [("id", Align::Right), ("name", Align::Left), ("rating", Align::Right), ("", Align::Left)];
    let row = |entrant: &Entrant| {
        let rating = entrant.federation.rating.map(f64::from).or(entrant.rating);
        let rating = rating.map(|rating| format!("{rating:.0}")).unwrap_or_default();
        let remark = if entrant.withdrawn { "withdrawn" } else { "" };
        vec![entrant.id.to_string(), entrant.name.clone(), rating, remark.to_owned()]
    };
    table::draw(&columns, entrants.iter().map(row).collect())
}

pub fn round_text(Round { round, boards, byes }: &Round) -> String {
    let byes = byes.iter().map(|name| format!("Bye: {name}\n")).collect::<String>();
    format!("Round {round}\n{}{byes}", boards_text(boards))
}

/// A line for each game.
pub fn boards_text(boards: &[Board]) -> String {
    let columns = [
        ("board", Align::Right),
        ("first", Align::Left),
        ("result", Align::Left),
        ("second", Align::Left),
        ("", Align::Left),
    ];
    let rows = boards.iter().flat_map(|board| {
        board.results.iter().map(|game @ BoardGame { first, second, .. }| {
            let id = game.game.clone().unwrap_or_default();
            vec![board.board.to_string(), first.clone(), result(game), second.clone(), id]
        })
    });
    table::draw(&columns, rows.collect())
}

fn result(game: &BoardGame) -> String {
    match (game.score, &game.outcome) {
        (Some(score), _) => return score.to_string(),
        (_, Some(Outcome::First)) => "1-0",
        (_, Some(Outcome::Second)) => "0-1",
        (_, Some(Outcome::Draw)) => "½-½",
        (_, Some(_)) => "0-0",
        (_, None) => "",
    }
    .to_owned()
}
