//! The CPU levels that a player has beaten.

use banmen::wire::{Code, Game, Kind, Level, NewGame};

use super::admin::results::club;
use crate::support::*;

/// Plays the first legal move against `game`'s level, again and again until that wins.
async fn beat(player: &Player, game: NewGame) -> Game {
    loop {
        let ended = play_out(player, player.start(game.clone()).await).await;
        if ended.result.as_ref().unwrap().winner == ended.you {
            return ended;
        }
    }
}

async fn ladder(player: &Player, kind: Kind) -> (Vec<Level>, Option<Level>) {
    let ladder = player.ladders(&player.name).await.unwrap().kinds.remove(&kind).unwrap();
    (ladder.beaten, ladder.next)
}

#[tokio::test]
async fn only_a_counted_win_climbs_the_ladder_and_only_in_its_own_kind() {
    let (_world, admin, [ann, ben]) = club().await;
    let untried = (vec![], Some(Level::Random));
    let against_random = || tictactoe().cpu(Level::Random);
    ann.resign(&ann.start(against_random()).await.id).await.unwrap();
    ben.resign(&ann.against(&ben, tictactoe()).await.id).await.unwrap();
    beat(&ann, against_random().casual(true)).await;
    assert_eq!(ladder(&ann, Kind::TicTacToe).await, untried);

    let won = beat(&ann, against_random()).await;
    assert_eq!(ladder(&ann, Kind::TicTacToe).await, (vec![Level::Random], Some(Level::Classic)));
    assert_eq!(ladder(&ann, Kind::Othello).await, untried);
    assert_eq!(ladder(&ben, Kind::TicTacToe).await, untried);

    admin.void_game(&won.id, "an engine").await.unwrap();
    assert_eq!(ladder(&ann, Kind::TicTacToe).await, untried);
}

#[tokio::test]
async fn a_level_has_beaten_no_level_and_a_stranger_has_no_ladder() {
    let world = World::new().await;
    let ladders = world.anyone.ladders("CPU:Novice").await.unwrap();
    assert_eq!(ladders.name, "cpu:novice");
    assert_eq!(ladders.kinds.len(), world.anyone.kinds().await.unwrap().len());
    assert!(ladders.kinds.values().all(|ladder| ladder.beaten.is_empty()));
    assert_eq!(refusal(world.anyone.ladders("nobody").await), Code::NotFound);
}

#[tokio::test]
async fn othellos_own_levels_are_refused_in_the_other_kinds() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for kind in [Kind::Othello6, Kind::ConnectFour, Kind::Bingo] {
        let game = NewGame::new(kind).cpu(Level::Beginner);
        assert_eq!(refusal(alice.create_game(&game).await), Code::InvalidRequest);
    }
}
