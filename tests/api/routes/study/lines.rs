//! `POST /v1/lines`, and the names of openings.

use banmen::wire::*;

use crate::support::*;

#[tokio::test]
async fn a_line_keeps_its_own_squares_and_gains_its_passes() {
    let world = World::new().await;
    let line = async |request: LineRequest| world.anyone.line(&request).await.unwrap();
    let othello = || LineRequest::new(Kind::Othello);

    let mirrored = line(othello().moves("1. C5 e6 2. f3")).await;
    assert_eq!(
        (mirrored.moves.concat(), &mirrored.positions[0].position[24..40]),
        ("c5e6f3".into(), "---XO------OX---")
    );
    assert_eq!(mirrored.positions[3].opening.as_ref().unwrap().name, "Perpendicular Opening");

    let passing = line(othello().position(WHITE_PASSES_THRICE).moves("c1 c3 pass c5 c7")).await;
    assert_eq!(passing.moves.join(" "), "c1 pass c3 pass c5 pass c7");
    assert_eq!((passing.positions.len(), passing.result.unwrap().winner), (8, Some(Seat::First)));
    for (moves, legal) in [("c1", "pass"), ("c1 pass", "c3 c5 c7")] {
        let last = line(othello().position(WHITE_PASSES_THRICE).moves(moves)).await.positions.pop();
        assert_eq!(last.unwrap().legal_moves.join(" "), legal);
    }
    let stones = line(LineRequest::new(Kind::ConnectFour).moves("44")).await.positions.remove(2);
    let further =
        line(LineRequest::new(Kind::ConnectFour).position(&stones.position).moves("53")).await;
    assert_eq!(further.moves, ["5", "3"]);
}

#[tokio::test]
async fn a_game_has_the_last_named_position_that_it_reached_in_any_orientation() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let tiger = alice.openings().await.unwrap().into_iter().find(|it| it.name == "Tiger").unwrap();
    assert_eq!(
        (tiger.name_ja.as_deref(), tiger.moves.concat()),
        (Some("虎定石"), "f5d6c3d3c4".into())
    );
    let game = alice.start(othello().hotseat(true)).await;
    assert_eq!(game.opening, None);
    let turned = play([&alice; 2], &game, "c4 e3 f6 e6 f5 g4").await;
    assert_eq!(turned.opening.as_ref(), Some(&tiger));

    for (file, reflection) in
        [("c5e6f3e3f4", Reflection::Columns), ("f4d3c6d6c5", Reflection::Rows)]
    {
        let imported = import_one(&world.player(file).await, file).await;
        assert_eq!(
            (imported.opening.as_ref(), imported.imported.unwrap().reflection),
            (Some(&tiger), Some(reflection))
        );
    }
}
