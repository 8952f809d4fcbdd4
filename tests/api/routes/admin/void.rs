//! `POST /v1/admin/games/{id}/void`.

use banmen::wire::{Code, Game, Kind, Outcome, RatingsQuery, ScoreboardQuery};
use futures_util::future::join_all;

use super::results::{ann_v_ben, club};
use crate::routes::scoreboard::rows;
use crate::support::*;

async fn enter(admin: &Player, outcome: Outcome) -> Game {
    admin.record_result(&ann_v_ben(Kind::Othello).outcome(outcome)).await.unwrap()
}

#[tokio::test]
async fn voiding_the_latest_games_leaves_everything_as_it_was_before_them() {
    let (world, admin, [ann, ben]) = club().await;
    let both = async || (ann.me().await.unwrap(), ben.me().await.unwrap());
    let untouched = both().await;
    let first = ben.resign(&ann.against(&ben, othello()).await.id).await.unwrap();
    let after_one = both().await;
    let second = enter(&admin, Outcome::Draw).await;

    admin.void_game(&second.id, "the wrong board").await.unwrap();
    assert_eq!(both().await, after_one);
    let voided = admin.void_game(&first.id, " a\u{1b}n\nengine ").await.unwrap();
    assert_eq!(both().await, untouched);
    assert_eq!((voided.counted, voided.void_reason.as_deref()), (false, Some("an engine")));
    assert_eq!(
        (voided.version, &voided.result, voided.rating_change),
        (first.version + 1, &first.result, None)
    );
    assert!(voided.to_string().contains("Voided: “an engine”"), "{voided}");
    assert_eq!(ann.versus("ann", "ben").await.unwrap().total.games, 0);
    for query in [ScoreboardQuery::default(), ScoreboardQuery::default().since("2026-01-01")] {
        assert_eq!(rows(&world, query).await, [""; 0]);
    }
    assert_eq!(enter(&admin, Outcome::First).await.rating_change, first.rating_change);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn an_old_game_gives_its_change_back_once_and_the_history_says_so() {
    let (world, admin, [ann, _]) = club().await;
    let wrong = enter(&admin, Outcome::First).await;
    enter(&admin, Outcome::Second).await;
    let history = async || ann.ratings("ann", &RatingsQuery::default()).await.unwrap().items;
    let before = history().await;
    world.clock.advance(DAY);

    let sibling = world.sibling().await;
    let admins = [admin.clone(), admin.at(&sibling.url())];
    let answers =
        join_all(admins.iter().cycle().take(8).map(|it| it.void_game(&wrong.id, "wrong"))).await;
    let voided = admin.void_game(&wrong.id, "another reason").await.unwrap();
    assert!(answers.into_iter().all(|answer| answer.unwrap() == voided));

    let after = history().await;
    let [kept @ .., reversal] = &after[..] else { panic!("no history") };
    assert_eq!(
        (kept, reversal.voided, &reversal.game, reversal.at),
        (&before[..], true, &wrong.id, voided.updated_at)
    );
    let expected = before[1].rating - wrong.rating_change.unwrap().first;
    assert!((reversal.rating - expected).abs() < 0.02, "{after:?}");
    let record = world.record("ann", Kind::Othello).await;
    assert_eq!((tally(record), record.rating), ((0, 1, 0), Some(reversal.rating)));
    assert_eq!(
        rows(&world, ScoreboardQuery::default().since("2026-01-01")).await,
        ["1 ben 1-0", "2 ann 0-1"]
    );
    assert_eq!(
        world.database.texts("SELECT detail FROM admin_log WHERE action = 'void_game'").await,
        ["wrong"]
    );
    world.database.assert_sound().await;
}

#[tokio::test]
async fn streams_and_tags_on_another_instance_tell_of_it() {
    let (world, admin, [ann, _]) = club().await;
    let sibling = world.sibling().await;
    let ann = ann.at(&sibling.url());
    let mut own = ann.my_events(None).await.unwrap();
    let game = ann.resign(&ann.start(othello()).await.id).await.unwrap();
    while next(&mut own).await.unwrap().version < game.version {}
    let last_id = own.last_id().map(str::to_owned);
    let mut listed = admin.at(&sibling.url()).events(&[&game.id], None).await.unwrap();
    assert!(next(&mut listed).await.unwrap().counted);
    let read = || world.raw(&format!("GET /v1/games/{}", game.id));
    let cached = read().send().await;

    admin.void_game(&game.id, "a slip of the finger").await.unwrap();
    for mut events in [own, listed, ann.my_events(last_id.as_deref()).await.unwrap()] {
        assert!(!next(&mut events).await.unwrap().counted);
    }
    assert_eq!(read().header("if-none-match", cached.header("etag")).send().await.status, 200);
    let level = world.record("cpu:classic", Kind::Othello).await;
    assert_eq!((level.games, level.rating), (0, Some(1200.0)));
    world.database.assert_sound().await;
}

#[tokio::test]
async fn only_a_counted_game_that_is_over_can_be_voided_and_only_with_a_reason() {
    let (_world, admin, [ann, _]) = club().await;
    let (active, casual) = (ann.start(othello()).await, ann.start(othello().casual(true)).await);
    assert_eq!(refusal(admin.void_game(&active.id, "why").await), Code::GameNotFinished);
    for game in [ann.resign(&casual.id).await.unwrap(), import_one(&ann, "f5d6").await] {
        assert_eq!(refusal(admin.void_game(&game.id, "why").await), Code::NotAllowed);
    }
    let counted = enter(&admin, Outcome::First).await;
    for reason in [" \0", &"x".repeat(201)] {
        assert_eq!(refusal(admin.void_game(&counted.id, reason).await), Code::InvalidRequest);
    }
    assert_eq!(refusal(ann.void_game(&counted.id, "why").await), Code::Forbidden);
    assert!(ann.game(&counted.id).await.unwrap().counted);
}
