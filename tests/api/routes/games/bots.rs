//! Matchmaking between people and bots.

use banmen::wire::{Kind, MatchRequest, SignUp, Status};

use crate::support::*;

#[tokio::test]
async fn a_bot_meets_other_bots_and_only_the_people_who_ask_for_that() {
    // Whether each of the two is a bot, and whether it sends `bots`.
    let (person, willing, bot, eager_bot) =
        ((false, false), (false, true), (true, false), (true, true));
    for (one, other, do_meet) in [
        (person, bot, false),
        (person, eager_bot, false),
        (willing, bot, true),
        (willing, person, true),
        (bot, bot, true),
    ] {
        for order in [[one, other], [other, one]] {
            let (world, mut status) = (World::new().await, Status::Waiting);
            for (is_bot, bots) in order {
                let player = world.anyone.sign_up(&SignUp::default().bot(is_bot)).await.unwrap();
                let (client, wish) =
                    (world.anyone.with_token(&player.token), MatchRequest::new(Kind::Bingo));
                status = client.matchmake(&wish.bots(bots)).await.unwrap().status;
            }
            assert_eq!(status == Status::Active, do_meet, "{order:?}");
        }
    }
}
