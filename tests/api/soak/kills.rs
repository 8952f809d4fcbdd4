//! The server is killed again and again while games, tournaments and accounts all change.

use std::cell::Cell;
use std::time::Duration;

use banmen::wire::TournamentFormat::{Knockout, RoundRobin, Swiss};
use banmen::wire::{Kind, NewTournament};

use super::accounts::Visitors;
use crate::cross_cutting::field::Field;
use crate::cross_cutting::load::{Load, serve};
use crate::support::*;

/// Longer than a server takes to look for tournaments to advance, so a kill can meet any phase.
const LONGEST_PAUSE_MILLIS: usize = 250;

fn terms(number: usize) -> NewTournament {
    let name = format!("Event {number}");
    let event = |format| NewTournament::new(&name, Kind::TicTacToe, format);
    match number % 3 {
        0 => event(Swiss).rounds(3).games_per_pairing(2),
        1 => event(Knockout),
        _ => event(RoundRobin),
    }
}

#[tokio::test(flavor = "local")]
async fn nothing_acknowledged_is_lost_however_often_the_server_is_killed() {
    let kills = super::size("BANMEN_SOAK_KILLS", 10);
    let (database, mut dice) = (TestDatabase::new().await, Dice::seeded(2, 0));
    let mut server = serve(&database);
    let (field, visitors) = (Field::sign_up(&[&server], 5).await, Visitors::default());
    let mut load = Load::start(&[&server]).await;
    visitors.fleet.aim_at(&[&server]);

    let is_over = Cell::new(false);
    let until_over = || (0..).take_while(|&number| number < 2 || !is_over.get());
    let killing = async {
        for _ in 0..kills {
            load.answers(1).await;
            tokio::time::sleep(Duration::from_millis(dice.below(LONGEST_PAUSE_MILLIS) as u64))
                .await;
            server.kill();
            assert!(!server.log().contains("panicked"), "{}", server.log());
            server = serve(&database);
            load.aim_at(&[&server]);
            field.fleet.aim_at(&[&server]);
            visitors.fleet.aim_at(&[&server]);
        }
        is_over.set(true);
    };
    let directing = async {
        let mut ids = Vec::new();
        for number in until_over() {
            ids.push(field.start(terms(number)).await);
            field.play_to_the_finish(&ids[number]).await;
        }
        ids
    };
    let visiting = async {
        for number in until_over() {
            visitors.visit(number).await;
        }
    };
    let ((), tournaments, ()) = tokio::join!(killing, directing, visiting);

    for id in &tournaments {
        field.verify(id, &server).await;
    }
    let (deletions, paired) = (visitors.verify(&server).await, field.verify_results(&server).await);
    let games = load.verify_games(&server).await + paired + deletions;
    database.assert_sound_with(games).await;
    let tournaments = tournaments.len();
    println!("{kills} kills, {games} games, {tournaments} tournaments, {deletions} deletions");
}
