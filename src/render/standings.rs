//! A tournament's standings as a crosstable and as CSV.

use std::collections::HashMap;

use super::spreadsheet::{self, as_spreadsheet_text};
use super::table::{self, Align};
use crate::wire::{RoundFate, RoundResult, TournamentStanding};

const TITLES: [&str; 6] = ["rank", "name", "points", "tiebreak", "discs", "games"];

/// A round is shown by how it went and the opponent's rank, as in `W3`.
pub fn standings_text(standings: &[TournamentStanding]) -> String {
    let ranks = ranks(standings);
    let rounds = Vec::from_iter(round_numbers(standings).map(|round| round.to_string()));
    let titles = TITLES.into_iter().chain(rounds.iter().map(String::as_str)).chain([""]);
    let align =
        |title| (title, if matches!(title, "name" | "") { Align::Left } else { Align::Right });
    let row = |it: &TournamentStanding| {
        let sums = sums(it, it.name.clone(), format!("{:.1}", it.tiebreak));
        let remark = if it.withdrawn { "withdrawn" } else { "" };
        let rounds = it.rounds.iter().map(|round| in_short(round, &ranks));
        sums.into_iter().chain(rounds).chain([remark.to_owned()]).collect()
    };
    table::draw(&Vec::from_iter(titles.map(align)), standings.iter().map(row).collect())
}

pub fn standings_csv(standings: &[TournamentStanding]) -> csv::Result<Vec<u8>> {
    let (mut csv, ranks) = (spreadsheet::writer(), ranks(standings));
    let rounds = round_numbers(standings).map(|round| format!("round_{round}"));
    csv.write_record(TITLES.into_iter().chain(["withdrawn"]).map(str::to_owned).chain(rounds))?;
    for it in standings {
        let sums = sums(it, as_spreadsheet_text(it.name.clone()), it.tiebreak.to_string());
        let rounds = it.rounds.iter().map(|round| in_short(round, &ranks));
        csv.write_record(sums.into_iter().chain([it.withdrawn.to_string()]).chain(rounds))?;
    }
    csv.into_inner().map_err(|error| error.into_error().into())
}

fn sums(standing: &TournamentStanding, name: String, tiebreak: String) -> [String; 6] {
    let TournamentStanding { rank, points, discs, games, .. } = standing;
    [rank.to_string(), name, format!("{points:.1}"), tiebreak, discs.to_string(), games.to_string()]
}

fn round_numbers(standings: &[TournamentStanding]) -> impl Iterator<Item = u32> {
    standings.iter().take(1).flat_map(|leader| leader.rounds.iter().map(|it| it.round))
}

fn ranks(standings: &[TournamentStanding]) -> HashMap<&str, u32> {
    standings.iter().map(|it| (it.name.as_str(), it.rank)).collect()
}

fn in_short(round: &RoundResult, ranks: &HashMap<&str, u32>) -> String {
    let fate = match round.result {
        RoundFate::Win => "W",
        RoundFate::Loss => "L",
        RoundFate::Draw => "D",
        RoundFate::Void => "V",
        RoundFate::Pending => "?",
        RoundFate::Bye => "bye",
        _ => "",
    };
    let rank = round.opponent.as_deref().and_then(|opponent| ranks.get(opponent));
    format!("{fate}{}", rank.map(u32::to_string).unwrap_or_default())
}
