//! A round is paired once, a game is made once and a result counts once, whatever is killed.

use std::time::Duration;

use banmen::client::Client;
use banmen::wire::TournamentFormat::{Arena, Knockout, RoundRobin, Swiss};
use banmen::wire::{
    BoardReport, Code, Kind, NewEntrant, NewRound, NewTournament, Outcome, Round, TournamentStatus,
    Venue,
};
use futures_util::future::join_all;
use tokio::time::sleep;

use super::field::Field;
use super::load::serve;
use crate::support::*;

/// A server looks this often for tournaments to advance, so a kill within it can meet any phase.
const DRIVER_MILLIS: usize = 200;

fn double_swiss(rounds: u32) -> NewTournament {
    event(Kind::TicTacToe, Swiss).rounds(rounds).games_per_pairing(2)
}

async fn pause(dice: &mut Dice, most_millis: usize) {
    sleep(Duration::from_millis(dice.below(most_millis) as u64)).await;
}

/// Plays a Swiss, a knockout and an arena side by side, while the last of so many instances is
/// killed again and again.
async fn play_through_kills(instances: usize) {
    let (database, mut dice) = (TestDatabase::new().await, Dice::seeded(4, 0));
    let mut servers = Vec::from_iter((0..instances).map(|_| serve(&database)));
    let field = Field::sign_up(&Vec::from_iter(&servers), 5).await;
    let play = async |terms| {
        let id = field.start(terms).await;
        field.play_to_the_finish(&id).await;
        id
    };
    let knockout = event(Kind::TicTacToe, Knockout);
    let playing = async { tokio::join!(play(double_swiss(3)), play(knockout), play_arena(&field)) };
    let mut kills = 0;
    let killing = async {
        loop {
            pause(&mut dice, DRIVER_MILLIS).await;
            servers.pop();
            kills += 1;
            servers.push(serve(&database));
            field.fleet.aim_at(&Vec::from_iter(&servers));
            let goal = field.moves.get() + 1 + dice.below(30);
            eventually(async || (field.moves.get() >= goal).then_some(())).await;
        }
    };
    let (swiss, knockout, arena) = tokio::select! { ids = playing => ids, _ = killing => panic!() };
    assert!(kills > 1);

    let server = &servers[0];
    assert_eq!(games_by_board(&field.verify(&swiss, server).await), [[2, 2]; 3]);
    let boards = games_by_board(&field.verify(&knockout, server).await);
    assert_eq!(Vec::from_iter(boards.iter().map(Vec::len)), [1, 2, 1]);
    field.verify(&arena, server).await;
    field.verify_records(server, &database).await;
}

/// It ends when all have left and played their last games, so that every game scores.
async fn play_arena(field: &Field) -> String {
    let id = field.start(event(Kind::TicTacToe, Arena).minutes(60)).await;
    field.play_until(&id, |arena| arena.round >= 5).await;
    for player in &field.players {
        field.fleet.until_answered(player, async |at| at.withdraw(&id, None).await).await;
    }
    field.play_active_games(&id).await;
    field.fleet.until_answered(&field.players[0], async |at| at.finish_tournament(&id).await).await;
    id
}

fn games_by_board(rounds: &[Round]) -> Vec<Vec<usize>> {
    rounds.iter().map(|it| it.boards.iter().map(|board| board.games.len()).collect()).collect()
}

#[tokio::test]
async fn tournaments_are_played_out_though_the_server_is_killed_again_and_again() {
    play_through_kills(1).await;
}

#[tokio::test]
async fn two_instances_drive_the_same_tournaments_and_one_is_killed_again_and_again() {
    play_through_kills(2).await;
}

#[tokio::test]
async fn a_round_that_two_instances_are_asked_for_at_once_is_paired_once() {
    let database = TestDatabase::new().await;
    let servers = [&serve(&database), &serve(&database)];
    let field = Field::sign_up(&servers, 4).await;
    let id = field.open(event(Kind::TicTacToe, Swiss).rounds(4).auto_advance(false)).await;
    let directors = servers.map(|server| field.players[0].at(&server.url));
    for round in 1..=4 {
        let pair = async |director: &Player| director.start_round(&id, &NewRound::default()).await;
        let mut answers = join_all(directors.iter().map(pair)).await;
        answers.sort_by_key(Result::is_ok);
        assert_eq!(answers.pop().unwrap().unwrap().round, round);
        assert_eq!(refusal(answers.pop().unwrap()), Code::NotAllowed);
        field.play_active_games(&id).await;
    }
    field.play_to_the_finish(&id).await;
    assert_eq!(games_by_board(&field.verify(&id, servers[1]).await), [[1, 1]; 4]);
    field.verify_records(servers[1], &database).await;
}

#[tokio::test]
async fn a_board_event_is_recorded_once_though_the_server_is_killed_at_its_finish() {
    // Their 182 games take more than one transaction.
    const PLAYERS: usize = 14;
    let (database, mut dice) = (TestDatabase::new().await, Dice::seeded(5, 0));
    let mut server = serve(&database);
    let players = Field::sign_up(&[&server], PLAYERS).await.players;
    assert!(run(&["player", "promote", &players[0].name, "--database", &database.url]).await.0);
    let id = play_on_real_boards(&players).await;

    let mut connection = database.connect().await;
    let mut recorded = async || -> i64 {
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM games");
        count.fetch_one(&mut connection).await.unwrap()
    };
    // The first kill comes at any moment, and the second as soon as some games are stored.
    for waits_for_games in [false, true] {
        let (admin, id) = (players[0].at(&server.url), id.clone());
        let request = tokio::spawn(async move { admin.finish_tournament(&id).await });
        match waits_for_games {
            true => while recorded().await == 0 && !request.is_finished() {},
            false => pause(&mut dice, 30).await,
        }
        drop(server);
        server = serve(&database);
    }
    let games = (PLAYERS * (PLAYERS - 1)) as i64;
    eventually(async || (recorded().await >= games).then_some(())).await;

    let admin = players[0].at(&server.url);
    assert_eq!(admin.finish_tournament(&id).await.unwrap().status, TournamentStatus::Finished);
    for standing in admin.standings(&id).await.unwrap() {
        let total = admin.player(&standing.name).await.unwrap().total;
        assert_eq!((total.games, total.wins as f64), (26, standing.points));
    }
    let log = admin.admin_log(&Default::default()).await.unwrap().items;
    assert_eq!(log.iter().filter(|entry| entry.detail.as_ref() == Some(&id)).count(), 1);
    database.assert_sound_with(games as usize).await;
}

/// A double round robin that the first player directs, with every result entered.
async fn play_on_real_boards(players: &[Player]) -> String {
    let terms = event(Kind::TicTacToe, RoundRobin).venue(Venue::Board).games_per_pairing(2);
    let (director, report) = (&players[0], BoardReport::default().outcome(Outcome::First));
    let id = director.direct(terms, &[]).await;
    for player in players {
        director.enter(&id, &NewEntrant::default().player(&player.name)).await.unwrap();
    }
    for _ in 1..players.len() {
        let Round { round, boards, .. } = director.pair(&id).await;
        for board in boards {
            director.put_result(&id, round, board.board, &report).await.unwrap();
        }
    }
    id
}

/// Starts a Swiss on `database`, has `carry` take it to another in the middle of a game, and plays
/// it out there.
async fn goes_on_elsewhere(database: TestDatabase, carry: impl AsyncFnOnce(&str) -> TestDatabase) {
    let server = serve(&database);
    let field = Field::sign_up(&[&server], 3).await;
    let invited = field.players.iter().map(|player| player.name.clone()).collect();
    let id = field.start(double_swiss(2).invited(invited)).await;
    field.play_active_games(&id).await;
    field.step(eventually(async || field.active_games(&id).await.pop()).await).await;
    let before = field.tournament(&id).await;

    let copy = carry(&database.url).await;
    drop(server);
    let server = serve(&copy);
    field.fleet.aim_at(&[&server]);
    assert_eq!(field.tournament(&id).await, before);
    field.play_to_the_finish(&id).await;
    assert_eq!(games_by_board(&field.verify(&id, &server).await), [[2]; 2]);
    field.verify_records(&server, &copy).await;

    let later = field.open(event(Kind::TicTacToe, Knockout)).await;
    let listed = Client::new(&server.url).unwrap().tournaments(&Default::default()).await.unwrap();
    assert_eq!(Vec::from_iter(listed.items.into_iter().map(|it| it.id)), [later, id]);
}

#[tokio::test]
async fn a_running_tournament_goes_on_in_a_copy_there_and_back() {
    goes_on_elsewhere(TestDatabase::new().await, async |source| {
        let (there, back) = (TestDatabase::sqlite(), TestDatabase::new().await);
        for (from, to) in [(source, &there.url), (&there.url, &back.url)] {
            let (has_copied, text) = run(&["copy", "--from", from, "--to", to]).await;
            assert!(has_copied, "{text}");
        }
        back
    })
    .await;
}

#[tokio::test]
async fn a_running_tournament_goes_on_in_a_backup() {
    goes_on_elsewhere(TestDatabase::sqlite(), async |source| {
        let backup = TestDatabase::sqlite();
        let file = backup.url.strip_prefix("sqlite:").unwrap();
        let (is_made, text) = run(&["backup", file, "--database", source]).await;
        assert!(is_made, "{text}");
        backup
    })
    .await;
}
