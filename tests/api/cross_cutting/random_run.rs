//! Players do anything at all, in every kind of game that the server lists. The records must then
//! equal a recount of the games.

use std::collections::BTreeMap;
use std::sync::Mutex;

use banmen::client::Error;
use banmen::wire::{
    Code, Game, GamesQuery, KindInfo, MatchRequest, NewGame, OpeningChoice, Seat, SeatChoice,
    Status, TimeControl,
};

use crate::support::*;

/// A kind of game, and what it can be started with.
struct Offer {
    info: KindInfo,
    /// The standard game, and one for each option that this kind takes.
    variants: Vec<NewGame>,
}

impl Offer {
    /// Finds the options of a kind by trying each. It also leaves a counted game under way against
    /// each level, and adds the ids of all that it started to `ids`.
    async fn explore(info: KindInfo, player: &Player, ids: &mut Vec<String>) -> Offer {
        let standard = NewGame::new(info.kind.clone());
        let mut start = serde_json::Value::Null;
        for level in &info.levels {
            let game = player.start(standard.clone().cpu(level.name.clone()).auto_cpu(true)).await;
            player.play(&game.id, &game.legal_moves[0], None).await.unwrap();
            start = serde_json::json!(game.state);
            ids.push(game.id);
        }
        let rows = start["board"].as_array().into_iter().flatten();
        let position = String::from_iter(rows.filter_map(|row| row.as_str())) + " O";
        let mut variants = vec![standard.clone()];
        let opening = standard.clone().opening(OpeningChoice::Balanced);
        for variant in [opening, standard.clone().free_pass(true), standard.position(&position)] {
            match player.create_game(&variant).await {
                Ok(game) => {
                    ids.push(game.id);
                    variants.push(variant);
                }
                refused => assert_eq!(refusal(refused), Code::InvalidRequest),
            }
        }
        Offer { info, variants }
    }
}

fn new_game(dice: &mut Dice, offers: &[Offer], players: &[Player]) -> NewGame {
    let Offer { info, variants } = dice.pick(offers);
    // Mostly the standard game, since most others do not count.
    let request = if dice.below(5) == 0 { dice.pick(variants) } else { &variants[0] };
    let request = request.clone().seat(SeatChoice::Random).casual(dice.below(6) == 0);
    match dice.below(6) {
        0 => request.cpu(dice.pick(&info.levels).name.clone()),
        1 => request.time(TimeControl::per_move(20)),
        2 => request.hotseat(true),
        3 => request.open(true).time(TimeControl::clock(30, 1)),
        _ => request.opponent(&dice.pick(players).name).auto_pass(true),
    }
}

/// Something that some player might do to one of the latest games, sensible or not.
async fn act(
    world: &World,
    offers: &[Offer],
    players: &[Player],
    ids: &Mutex<Vec<String>>,
    dice: &mut Dice,
) -> Result<Game, Error> {
    let stranger = dice.pick(players);
    let recent = ids.lock().unwrap().iter().rev().nth(dice.below(6)).cloned();
    let Some(id) = &recent else {
        return stranger.create_game(&new_game(dice, offers, players)).await;
    };
    let game = world.anyone.game(id).await?;
    let seat =
        game.turn.filter(|_| dice.below(5) > 0).unwrap_or(*dice.pick(&[Seat::First, Seat::Second]));
    let name = if seat == Seat::First { &game.seats.first } else { &game.seats.second };
    let player = players.iter().find(|it| Some(&it.name) == name.as_ref()).unwrap_or(stranger);
    let keyed = player.with_idempotency_key(&dice.below(5000).to_string());
    match dice.below(40) {
        0 | 1 => stranger.create_game(&new_game(dice, offers, players)).await,
        2 => stranger.matchmake(&MatchRequest::new(dice.pick(offers).info.kind.clone())).await,
        3..=8 => keyed.join(id).await,
        9..=12 => keyed.draw(id, dice.below(4) > 0, None).await,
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
                    game.legal_moves.get(dice.below(game.legal_moves.len())).map_or("a1", |it| it),
                    Some(game.ply),
                )
                .await
        }
    }
}

#[tokio::test]
async fn after_a_random_run_of_everything_the_stats_equal_a_recount_of_the_games() {
    let world = World::new().await;
    let (players, mut offers, mut ids) = (world.crowd(4).await, Vec::new(), Vec::new());
    for info in world.anyone.kinds().await.unwrap() {
        offers.push(Offer::explore(info, &players[0], &mut ids).await);
    }
    assert!(offers.iter().any(|offer| offer.variants.len() == 4), "some kind takes every option");
    // Chance alone seldom plays a game to its end.
    ids.push(play_out(&players[0], players[0].start(tictactoe()).await).await.id);
    let ids = Mutex::new(ids);
    let keep_acting = async |stream| {
        let mut dice = Dice::seeded(2026, stream);
        for _ in 0..500 {
            match act(&world, &offers, &players, &ids, &mut dice).await {
                Ok(game) if !ids.lock().unwrap().contains(&game.id) => {
                    ids.lock().unwrap().push(game.id)
                }
                Ok(_) => {}
                Err(Error::Refused { problem, .. }) if problem.status < 500 => {}
                Err(error) => panic!("{error:?}"),
            }
        }
    };
    futures_util::future::join_all((0..4).map(keep_acting)).await;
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
    for Offer { info, .. } in &offers {
        for level in &info.levels {
            let key = format!("cpu:{} {}", level.name, info.kind);
            assert!(recount.contains_key(&key), "{key} has no counted game");
        }
    }
    assert!(reasons.len() >= 3, "the run should end games in most ways: {reasons:?}");
    let (is_consistent, report) = run(&["check", "--database", &world.database.url]).await;
    assert!(is_consistent, "{report}");
}
