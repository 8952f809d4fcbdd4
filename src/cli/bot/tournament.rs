//! The bot's part in a tournament, apart from the moves: entering, waiting and reporting.

use std::collections::BTreeMap;
use std::pin::pin;

use anyhow::{Context, ensure};
use futures_util::TryStreamExt;

use super::events::unbroken;
use crate::cli::remote::{note, patiently};
use crate::client::{Client, Error};
use crate::domain::MatchScore;
use crate::render::standings_text;
use crate::wire::{Game, Kind, NewEntrant, Tournament, TournamentStatus, Venue};

/// The id in a tournament's link on the page or in the API; or `given`, if that is no link.
pub fn id_in(given: &str) -> Result<String, &'static str> {
    let path = given.rsplit("tournaments/").next().unwrap_or(given).trim();
    let id = path.split(['/', '?', '#']).next().unwrap_or(path);
    let is_id = !id.is_empty() && id.chars().all(char::is_alphanumeric);
    is_id.then(|| id.to_owned()).ok_or("this is neither a tournament's id nor its link")
}

pub struct Entry {
    client: Client,
    id: String,
}

impl Entry {
    /// Enters the tournament, unless it is finished. This takes any withdrawal back.
    pub async fn make(client: &Client, id: &str) -> anyhow::Result<Entry> {
        let Tournament { id, name, kind, venue, .. } =
            patiently(async || client.tournament(id).await).await?;
        ensure!(
            kind == Kind::Othello,
            "“{name}” is of {kind}; the bot plays only standard Othello"
        );
        ensure!(venue == Venue::Online, "“{name}” is played on real boards");
        let entry = Entry { client: client.clone(), id };
        entry.enter().await.with_context(|| format!("cannot enter “{name}”"))?;
        Ok(entry)
    }

    pub async fn enter(&self) -> Result<(), Error> {
        let Entry { client, id } = self;
        match patiently(async || client.enter(id, &NewEntrant::default()).await).await {
            Ok(entrant) => note(&format!("Entered tournament {id} as {}.", entrant.name)),
            Err(_) if is_finished(&patiently(async || client.tournament(id).await).await?) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub fn includes(&self, game: &Game) -> bool {
        game.tournament.as_ref().is_some_and(|placement| placement.id == self.id)
    }

    /// Fails if the tournament is deleted instead.
    pub async fn until_finished(&self) -> Result<(), Error> {
        let Entry { client, id } = self;
        let mut changes =
            pin!(unbroken(async |last_id| client.tournament_events(id, last_id).await));
        while changes.try_next().await?.is_some_and(|tournament| !is_finished(&tournament)) {}
        Ok(())
    }

    /// The standings, and the score of the match if the bot had only one rival.
    pub async fn report(&self) -> Result<String, Error> {
        let Entry { client, id } = self;
        let standings = patiently(async || client.standings(id).await).await?;
        let mut report = standings_text(&standings);
        if let [one, other] = &standings[..] {
            let me = patiently(async || client.me().await).await?.name;
            let rival = if one.name == me { &other.name } else { &one.name };
            if let Some(score) = patiently(async || self.score_of(&me).await).await? {
                report += &format!("\n{me} against {rival}: {score}\n");
            }
        }
        Ok(report)
    }

    /// From the games as they were played, since a forfeit says nothing of strength.
    async fn score_of(&self, name: &str) -> Result<Option<MatchScore>, Error> {
        let mut rounds = BTreeMap::<u32, Vec<f64>>::new();
        let count = |Game { seats, tournament, result, .. }| {
            let is_seated = [seats.first, seats.second].iter().flatten().any(|it| it == name);
            if let Some((placement, result)) = tournament.zip(result).filter(|_| is_seated) {
                let points = result.winner_name.map_or(0.5, |winner| f64::from(winner == name));
                rounds.entry(placement.round).or_default().push(points);
            }
        };
        self.client.export_tournament(&self.id, count).await?;
        Ok((!rounds.is_empty()).then(|| MatchScore(rounds.into_values().collect())))
    }
}

fn is_finished(tournament: &Tournament) -> bool {
    tournament.status == TournamentStatus::Finished
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_id_is_found_in_a_link() {
        for given in [
            " k3f9 ",
            "https://games.example/#/tournaments/k3f9",
            "https://games.example/tournaments/#/tournaments/k3f9/projector",
            "localhost:8080/v1/tournaments/k3f9?format=text",
        ] {
            assert_eq!(id_in(given).as_deref(), Ok("k3f9"), "{given}");
        }
        for given in ["", "..", "https://games.example/#/games/k3f9"] {
            assert!(id_in(given).is_err(), "{given}");
        }
    }
}
