//! A server keeps games and tokens in memory. Whoever changes one, its very next request sees that.
//!
//! Each test reads first, so that there is a copy to go stale, and never waits after the change.

use banmen::wire::{Code, MemberChange, NewToken, Status, TournamentChange};

use crate::support::*;

async fn command(world: &World, words: &[&str]) {
    let (succeeded, text) = run(&[words, &["--database", &world.database.url]].concat()).await;
    assert!(succeeded, "{text}");
}

#[tokio::test]
async fn each_move_at_another_instance_is_read_and_built_on() {
    let world = World::new().await;
    let (sibling, [ann, ben]) = (world.sibling().await, world.players(["ann", "ben"]).await);
    let mut game = ann.against(&ben, othello()).await;
    let players = [[ann.clone(), ben.clone()], [ann.at(&sibling.url()), ben.at(&sibling.url())]];
    let mut dice = Dice::seeded(18, 0);
    while let Some(seat) = game.turn {
        let mover = &dice.pick(&players)[seat as usize];
        let ply = (dice.below(2) == 0).then_some(game.ply);
        game = mover.play(&game.id, dice.pick(&game.legal_moves).as_str(), ply).await.unwrap();
        // A read would bring the copy up to date, and so hide a move that builds on an old one.
        if dice.below(3) == 0 {
            let reader = &dice.pick(&players)[seat as usize];
            assert_eq!(reader.game(&game.id).await.unwrap(), game);
        }
    }
    assert!(game.ply > 20);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn neither_a_move_nor_a_refusal_rests_on_an_old_copy() {
    let world = World::new().await;
    let (sibling, [ann, ben]) = (world.sibling().await, world.players(["ann", "ben"]).await);
    let id = ann.against(&ben, tictactoe()).await.id;
    ann.at(&sibling.url()).play(&id, "a1", None).await.unwrap();
    assert_eq!(refusal(ann.play(&id, "b2", None).await), Code::NotYourTurn);

    ann.draw(&id, true, None).await.unwrap();
    ben.at(&sibling.url()).draw(&id, false, None).await.unwrap();
    // In the copy this offer would be a harmless repeat.
    ann.draw(&id, true, None).await.unwrap();
    assert!(ben.at(&sibling.url()).game(&id).await.unwrap().draw_offer.is_some());

    ben.at(&sibling.url()).resign(&id).await.unwrap();
    assert_eq!(refusal(ben.play(&id, "b2", None).await), Code::GameOver);
}

#[tokio::test]
async fn a_token_that_ended_elsewhere_is_refused() {
    let world = World::new().await;
    let sibling = world.sibling().await;
    let [ann, ben, cat, dan] = world.players(["ann", "ben", "cat", "dan"]).await;
    let made = ann.make_token(&NewToken::default()).await.unwrap();
    let phone = ann.with_token(made.token.unwrap().reveal());

    phone.me().await.unwrap();
    ann.at(&sibling.url()).revoke_token(&made.id).await.unwrap();
    assert_eq!(refusal(phone.me().await), Code::Unauthorized);

    ben.me().await.unwrap();
    ben.at(&sibling.url()).replace_token().await.unwrap();
    assert_eq!(refusal(ben.me().await), Code::Unauthorized);

    let game = cat.start(tictactoe()).await;
    command(&world, &["player", "reset-token", "cat"]).await;
    assert_eq!(refusal(cat.play(&game.id, "a1", None).await), Code::Unauthorized);

    dan.me().await.unwrap();
    command(&world, &["player", "delete", "dan"]).await;
    assert_eq!(refusal(dan.me().await), Code::Unauthorized);
}

#[tokio::test]
async fn a_role_that_changed_elsewhere_holds() {
    let world = World::new().await;
    let (sibling, admin) = (world.sibling().await, world.admin("chair").await);
    let ann = world.player("ann").await;
    let game = ann.start(tictactoe()).await;
    command(&world, &["player", "disable", "ann"]).await;
    assert_eq!(refusal(ann.play(&game.id, "a1", None).await), Code::Forbidden);
    command(&world, &["player", "enable", "ann"]).await;
    ann.play(&game.id, "a1", None).await.unwrap();

    assert_eq!(refusal(ann.invitations().await), Code::Forbidden);
    world.promote("ann").await;
    ann.invitations().await.unwrap();
    let demotion = MemberChange::default().role(banmen::wire::Role::Player);
    admin.at(&sibling.url()).change_member("ann", &demotion).await.unwrap();
    assert_eq!(refusal(ann.invitations().await), Code::Forbidden);
}

#[tokio::test]
async fn a_game_shows_what_became_of_its_players_elsewhere() {
    let world = World::new().await;
    let (sibling, [ann, ben]) = (world.sibling().await, world.players(["ann", "ben"]).await);
    let (ended, active) = (ann.against(&ben, bingo()).await, ann.against(&ben, othello()).await);
    ben.resign(&ended.id).await.unwrap();
    let second = async |id| world.anyone.game(id).await.unwrap().seats.second.unwrap();

    assert_eq!(second(&ended.id).await, "ben");
    ben.at(&sibling.url()).rename("benjamin").await.unwrap();
    assert_eq!(second(&ended.id).await, "benjamin");
    let moved = ann.play(&active.id, "d3", None).await.unwrap();
    assert_eq!(moved.seats.second.unwrap(), "benjamin");

    command(&world, &["player", "delete", "benjamin"]).await;
    assert!(!second(&ended.id).await.contains("ben"));
    assert_ne!(ann.game(&active.id).await.unwrap().status, Status::Active);
}

#[tokio::test]
async fn a_game_that_was_voided_deleted_or_edited_elsewhere_shows_it() {
    let world = World::new().await;
    let (sibling, admin) = (world.sibling().await, world.admin("chair").await);
    let id = admin.resign(&admin.start(othello()).await.id).await.unwrap().id;
    assert!(admin.game(&id).await.unwrap().counted);
    admin.at(&sibling.url()).void_game(&id, "a test").await.unwrap();
    assert!(!admin.game(&id).await.unwrap().counted);

    world.database.execute("UPDATE games SET void_reason = 'by hand'").await;
    assert_eq!(admin.game(&id).await.unwrap().void_reason.unwrap(), "by hand");

    let imported = import_one(&admin, DRAWN_GAME).await;
    admin.at(&sibling.url()).delete_import(&imported.id).await.unwrap();
    assert_eq!(refusal(admin.game(&imported.id).await), Code::NotFound);
}

#[tokio::test]
async fn a_record_has_the_name_that_its_tournament_was_given_elsewhere() {
    let world = World::new().await;
    let (sibling, [ann, ben]) = (world.sibling().await, world.players(["ann", "ben"]).await);
    let id = ann.direct(swiss(1), &[&ann, &ben]).await;
    ann.pair(&id).await;
    let game = world.game_on(&id, 1, 0, 0).await;
    let record = async || ann.record(&game.id, banmen::wire::RecordFormat::Pgn).await.unwrap();
    assert!(record().await.contains("Spring Open"));
    let change = TournamentChange::default().name("Summer Open");
    ann.at(&sibling.url()).change_tournament(&id, &change).await.unwrap();
    assert!(record().await.contains("Summer Open"));
}
