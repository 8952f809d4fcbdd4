//! The `.ELO` file, in which the Othello federations' rating lists take a tournament's results.

use std::collections::HashMap;
use std::fmt::Write;

use crate::domain::quoted;
use crate::wire::{
    BoardGame, Entrant, Federation, ResultSource, Round, Tournament, TournamentStanding,
};

/// The file, or a remark on each thing that it lacks.
pub fn elo_file(
    tournament: &Tournament,
    entrants: &[Entrant],
    rounds: &[Round],
    standings: &[TournamentStanding],
) -> Result<String, Vec<String>> {
    let details: HashMap<_, _> = entrants.iter().map(|it| (&it.name, &it.federation)).collect();
    let listed = standings.iter().filter(|it| it.games > 0 || !it.withdrawn);
    let listed = Vec::from_iter(listed.map(|standing| (standing, details[&standing.name])));
    let lacks = lacks(tournament, &listed);
    if !lacks.is_empty() {
        return Err(lacks);
    }

    let Tournament { name, country, director, .. } = tournament;
    let held = tournament.starts_at.or(tournament.started_at).unwrap_or(tournament.created_at);
    let (country, date) = (country.as_deref().unwrap_or_default(), held.0.strftime("%d/%m/%Y"));
    let mut file = format!(
        "%%Tournament: {name}\n%%Country: {country}\n%%Date: {date}\n%%Sender: {director}\n\n"
    );
    file.extend(listed.iter().map(|&(standing, details)| player_line(standing, details)));
    for Round { round, boards, .. } in rounds {
        let _ = write!(file, "\n%Round: {round}\n\n");
        let games = boards.iter().flat_map(|board| &board.results);
        file.extend(games.filter_map(|game| game_line(game, |name| details[name].number)));
    }
    Ok(file)
}

fn lacks(tournament: &Tournament, listed: &[(&TournamentStanding, &Federation)]) -> Vec<String> {
    let no_country = tournament.country.is_none().then(|| "the tournament lacks `country`".into());
    let (mut lacks, mut numbered) = (Vec::from_iter(no_country), HashMap::new());
    for (standing, details) in listed {
        let needed = [
            ("`number`", details.number.is_some()),
            ("`surname`", details.surname.is_some()),
            ("`first_name`", details.first_name.is_some()),
            ("`country`", details.country.is_some()),
        ];
        let missing =
            Vec::from_iter(needed.iter().filter(|(_, has)| !has).map(|&(field, _)| field));
        let name = quoted(&standing.name);
        if !missing.is_empty() {
            lacks.push(format!("{name} lacks {}", missing.join(", ")));
        }
        if let Some(other) = details.number.and_then(|it| numbered.insert(it, name.clone())) {
            lacks.push(format!("{name} has the same `number` as {other}"));
        }
    }
    lacks
}

fn player_line(standing: &TournamentStanding, details: &Federation) -> String {
    // The format has no way to quote a comma.
    let field = |text: &Option<String>| text.as_deref().unwrap_or_default().replace(',', "");
    let (surname, first_name) =
        (field(&details.surname).to_uppercase(), field(&details.first_name));
    let (mark, country) = (if details.new { '+' } else { ' ' }, field(&details.country));
    let (number, rating) = (details.number.unwrap_or(0), details.rating.unwrap_or(0));
    let (whole, discs) = (standing.points.floor(), standing.discs);
    let half = if standing.points > whole { ".5" } else { "" };
    format!(
        "%_% {mark}{number:6}, {surname}, {first_name}, {country}, {whole:2}{half}, {discs}, {rating}\n"
    )
}

/// `None` for a game that was not played.
fn game_line(game: &BoardGame, number: impl Fn(&String) -> Option<u32>) -> Option<String> {
    let score = game.score.filter(|_| game.source != Some(ResultSource::Forfeit))?;
    let sign = ['<', '=', '>'][(score.first.cmp(&score.second) as i8 + 1) as usize];
    let (black, white) = (number(&game.first)?, number(&game.second)?);
    Some(format!("{black:6} ({:02}){sign}({:02}) {white:6} B\n", score.first, score.second))
}
