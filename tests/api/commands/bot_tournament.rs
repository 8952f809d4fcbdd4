//! `banmen bot --tournament`.

use banmen::wire::{Kind, Level, NewEntrant, OpeningChoice, Status, TimeControl, TournamentFormat};

use super::bot::{Bot, own_engine, turn_of};
use super::proxy::Proxy;
use crate::support::*;

fn entering(server: &str, player: &Player, tournament: &str) -> Bot {
    let flags = ["--server", server, "--engine", &own_engine(), "--tournament", tournament];
    Bot::with_flags(player, &flags)
}

async fn once_entered(player: &Player, id: &str) {
    eventually(async || player.tournament(id).await.unwrap().entered.then_some(())).await;
}

#[tokio::test]
async fn a_match_with_a_cpu_level_outlasts_a_restart_and_ends_with_the_score() {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let terms = swiss(1).games_per_pairing(2).opening(OpeningChoice::Balanced);
    let id = ann.direct(terms.starts_at("2026-04-01"), &[]).await;
    ann.enter(&id, &NewEntrant::default().cpu(Level::Club)).await.unwrap();
    let challenge = ann.start(othello().opponent("robo")).await;
    let bot = entering(&world.url(), &robo, &format!("{}/#/tournaments/{id}", world.url()));
    world.game_on(&id, 1, 0, 0).await;
    let world = world.restart(SECOND).await;

    let Ran { succeeded, out, err } = bot.exit().await;
    assert!(succeeded && !err.contains("without the engine"), "{err}");
    let table = world.raw(&format!("GET /v1/tournaments/{id}/standings?format=text")).send().await;
    let (wins, losses, draws) = tally(world.record("robo", Kind::Othello).await);
    let score = format!("robo against cpu:club: {wins} won, {draws} drawn, {losses} lost");
    assert_eq!(wins + losses + draws, 2);
    assert!(
        out.starts_with(&format!("{}\n{score}\n", table.text)) && out.contains(" Elo "),
        "{out}"
    );
    assert_eq!(world.anyone.game(&challenge.id).await.unwrap().status, Status::Waiting);
    assert_eq!(entering(&world.url(), &robo, &id).exit().await.out, out, "after the finish");
}

#[tokio::test]
async fn a_no_show_enters_again_when_it_starts_or_reconnects_and_its_forfeits_give_no_elo() {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let terms = swiss(4).time(TimeControl::per_move(600)).auto_advance(false);
    let id = ann.direct(terms, &[&ann, &robo]).await;
    let next_game = async || {
        let round = ann.start_round(&id, &pairings(&[["robo", "ann"]], &[])).await.unwrap().round;
        world.game_on(&id, round, 0, 0).await
    };
    let miss_a_game = async || {
        next_game().await;
        world.clock.advance(601 * SECOND);
        eventually(async || (ann.tournament(&id).await.unwrap().entrants == 1).then_some(())).await;
    };
    miss_a_game().await;
    let proxy = Proxy::before(&world).await;
    let bot = entering(&proxy.url, &robo, &id);
    once_entered(&robo, &id).await;
    let game = turn_of(&ann, &next_game().await).await;
    ann.resign(&game.id).await.unwrap();

    proxy.answer_itself("502 Bad Gateway");
    miss_a_game().await;
    proxy.pass_on();
    once_entered(&robo, &id).await;

    ann.finish_tournament(&id).await.unwrap();
    let out = bot.exit().await.out;
    assert_eq!(world.table(&id).await, "ann 2, robo 1");
    assert!(out.contains("robo against ann: 1 won, 0 drawn, 0 lost"), "{out}");
}

#[tokio::test]
async fn whom_the_director_withdraws_stays_out_and_a_larger_field_has_no_elo() {
    let world = World::new().await;
    let [ann, bob, robo] = world.players(["ann", "bob", "robo"]).await;
    let id = ann.direct(swiss(2).auto_advance(false), &[&ann, &bob]).await;
    let bot = entering(&world.url(), &robo, &id);
    once_entered(&robo, &id).await;
    ann.start_round(&id, &pairings(&[["robo", "ann"]], &[])).await.unwrap();
    let game = turn_of(&ann, &world.game_on(&id, 1, 0, 0).await).await;
    ann.withdraw(&id, Some("robo")).await.unwrap();
    eventually(async || bot.log().contains(&game.id).then_some(())).await;
    ann.finish_tournament(&id).await.unwrap();
    let Ran { succeeded, out, .. } = bot.exit().await;
    assert!(succeeded && out.contains("withdrawn") && !out.contains("Elo"), "{out}");
}

#[tokio::test]
async fn the_bot_stops_with_the_cause_if_it_cannot_take_part() {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let fails = async |bot: Bot, cause: &str| {
        let ran = bot.exit().await;
        assert!(!ran.succeeded && ran.err.contains(cause), "{}", ran.err);
    };
    for (terms, cause) in [
        (event(Kind::Othello6, TournamentFormat::Knockout), "only standard Othello"),
        (board_swiss(1), "real boards"),
        (swiss(1).invited(vec!["ann".into()]), "cannot enter “Spring Open”"),
    ] {
        let id = ann.direct(terms, &[]).await;
        fails(entering(&world.url(), &robo, &id), cause).await;
        assert_eq!(ann.entrants(&id).await.unwrap(), []);
    }
    let id = ann.direct(swiss(1), &[]).await;
    let bot = entering(&world.url(), &robo, &id);
    once_entered(&robo, &id).await;
    ann.delete_tournament(&id).await.unwrap();
    fails(bot, "not_found").await;
}
