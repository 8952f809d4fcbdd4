use std::collections::BTreeMap;
use std::sync::Mutex;

use banmen::client::Error;
use banmen::internal::games::GameRng;
use banmen::wire::{
    Game, GamesQuery, Kind, Level, MatchRequest, NewGame, Seat, SeatChoice, Status, TimeControl,
};

use crate::support::*;

const KINDS: [Kind; 3] = [Kind::Othello, Kind::TicTacToe, Kind::Bingo];

fn any<'a, T>(rng: &mut GameRng, items: &'a [T]) -> &'a T {
    &items[rng.below(items.len())]
}

fn new_game(rng: &mut GameRng, players: &[Player]) -> NewGame {
    let request =
        NewGame::new(any(rng, &KINDS).clone()).seat(SeatChoice::Random).casual(rng.below(6) == 0);
    match rng.below(6) {
        0 => request.cpu(Level::Random),
        1 => request.time(TimeControl::per_move(20)),
        2 => request.hotseat(true),
        3 => request.open(true).time(TimeControl::clock(30, 1)),
        _ => request.opponent(&any(rng, players).name).auto_pass(true),
    }
}

/// Something that some player might do to one of the latest games, sensible or not.
async fn act(
    world: &World,
    players: &[Player],
    ids: &Mutex<Vec<String>>,
    rng: &mut GameRng,
) -> Result<Game, Error> {
    let stranger = any(rng, players);
    let recent = ids.lock().unwrap().iter().rev().nth(rng.below(6)).cloned();
    let Some(id) = &recent else { return stranger.create_game(&new_game(rng, players)).await };
    let game = world.anyone.game(id).await?;
    let seat =
        game.turn.filter(|_| rng.below(5) > 0).unwrap_or(*any(rng, &[Seat::First, Seat::Second]));
    let name = if seat == Seat::First { &game.seats.first } else { &game.seats.second };
    let player = players.iter().find(|it| Some(&it.name) == name.as_ref()).unwrap_or(stranger);
    let keyed = player.with_idempotency_key(&rng.below(5000).to_string());
    match rng.below(40) {
        0 | 1 => stranger.create_game(&new_game(rng, players)).await,
        2 => stranger.matchmake(&MatchRequest::new(any(rng, &KINDS).clone())).await,
        3..=8 => keyed.join(id).await,
        9..=12 => keyed.draw(id, rng.below(4) > 0, None).await,
        13 | 14 => keyed.resign(id).await,
        15 => keyed.abort(id).await,
        16 => keyed.undo(id).await,
        17 => keyed.rematch(id).await,
        18 => keyed.pass(id, None).await,
        19..=22 => player.cpu_move(id, None).await,
        23 => {
            world.clock.advance(7 * SECOND);
            Ok(game)
        }
        _ => {
            player
                .play(
                    id,
                    game.legal_moves.get(rng.below(game.legal_moves.len())).map_or("a1", |it| it),
                    Some(game.ply),
                )
                .await
        }
    }
}

#[tokio::test]
async fn after_a_random_run_of_everything_the_stats_equal_a_recount_of_the_games() {
    let world = World::new().await;
    let (players, ids) = (world.crowd(4).await, Mutex::new(Vec::new()));
    let run = async |stream| {
        let mut rng = GameRng::seeded(2026, stream);
        for _ in 0..500 {
            match act(&world, &players, &ids, &mut rng).await {
                Ok(game) if !ids.lock().unwrap().contains(&game.id) => {
                    ids.lock().unwrap().push(game.id)
                }
                Ok(_) => {}
                Err(Error::Refused { problem, .. }) if problem.status < 500 => {}
                Err(error) => panic!("{error:?}"),
            }
        }
    };
    futures_util::future::join_all((0..4).map(run)).await;
    world.clock.advance(4 * DAY);
    let active = GamesQuery::default().status(Status::Active);
    eventually(async || {
        world.clock.advance(DAY);
        world.anyone.games(&active).await.unwrap().items.is_empty().then_some(())
    })
    .await;

    let mut recount = BTreeMap::<String, [i64; 6]>::new();
    let mut reasons = std::collections::BTreeSet::new();
    for id in std::collections::BTreeSet::from_iter(ids.into_inner().unwrap()) {
        let game = world.anyone.game(&id).await.unwrap();
        let Some(result) = game.result.filter(|_| game.counted) else { continue };
        for (seat, name) in [(Seat::First, game.seats.first), (Seat::Second, game.seats.second)] {
            let column =
                3 * seat as usize + result.winner.map_or(2, |winner| usize::from(winner != seat));
            for kind in [game.kind.as_str(), "*"] {
                recount.entry(format!("{} {kind}", name.as_ref().unwrap())).or_default()[column] +=
                    1;
            }
        }
        reasons.insert(result.reason);
    }
    let counts = "first_wins || ', ' || first_losses || ', ' || first_draws || ', ' || \
                  second_wins || ', ' || second_losses || ', ' || second_draws";
    let sql = format!(
        "SELECT name || ' ' || kind || ' [' || {counts} || ']' FROM stats JOIN players ON id = player_id"
    );
    let mut stored = world.database.texts(&sql).await;
    stored.sort();
    assert_eq!(
        stored,
        Vec::from_iter(recount.iter().map(|(key, counts)| format!("{key} {counts:?}")))
    );
    assert!(reasons.len() >= 3, "the run should end games in most ways: {reasons:?}");
    assert!(
        banmen()
            .args(["check", "--database", &world.database.url])
            .output()
            .unwrap()
            .status
            .success()
    );
}
