//! `POST /v1/games/{id}/hint`.

use banmen::wire::Code;

use crate::support::*;

#[tokio::test]
async fn a_hint_is_for_the_side_on_turn_in_an_uncounted_game_without_another_person() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = alice.start(tictactoe().position("XX-OO-XO- X")).await;
    let hint = alice.hint(&game.id).await.unwrap();
    assert_eq!((&*hint.best, hint.score, hint.exact), ("c1", 1.0, true));
    assert_eq!(alice.game(&game.id).await.unwrap(), game);
    assert_eq!(refusal(bob.hint(&game.id).await), Code::NotAParticipant);
    alice.play(&game.id, "c3", None).await.unwrap();
    assert_eq!(refusal(alice.hint(&game.id).await), Code::NotYourTurn);

    let between_people = alice.against(&bob, othello().casual(true)).await;
    for game in
        [alice.start(othello()).await, alice.start(bingo().casual(true)).await, between_people]
    {
        assert_eq!(refusal(alice.hint(&game.id).await), Code::NotAllowed);
    }
}
