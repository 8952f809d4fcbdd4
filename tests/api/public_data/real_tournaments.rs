//! Real events, entered as their directors would, against their published standings.

use serde_json::Value;

use crate::support::*;

#[tokio::test]
#[ignore = "needs BANMEN_TEST_DATA"]
async fn real_events_reach_their_published_points_quotients_and_discs() {
    let world = World::new().await;
    let director = world.player("director").await;
    let files = std::fs::read_dir(test_data("tournaments")).unwrap().map(|it| it.unwrap().path());
    let files =
        Vec::from_iter(files.filter(|path| path.extension().is_some_and(|it| it == "json")));
    assert!(files.len() >= 6);
    for file in files {
        let event: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let standings = director.standings(&replay(&director, &event).await).await.unwrap();
        let tolerance = if event["rounding"] == "nearest integer" { 0.5 } else { 0.0 };
        for published in list(&event["expected"]) {
            let ours = standings.iter().find(|it| published["player"] == it.name).unwrap();
            let context = format!("{file:?}: {published}, but {ours:?}");
            assert_eq!(published["points"].as_f64(), Some(ours.points), "{context}");
            let is_near = |field: &str, ours: f64| {
                published[field].as_f64().is_none_or(|it| (it - ours).abs() <= tolerance)
            };
            assert!(
                is_near("bq", ours.tiebreak) && is_near("discs", ours.discs.into()),
                "{context}"
            );
        }
    }
    world.database.assert_sound().await;
}

async fn replay(director: &Player, event: &Value) -> String {
    let mut terms = board_swiss(list(&event["rounds"]).len() as u32);
    terms.bye_discs = event["bye_discs"].as_u64().map(|it| it as u32);
    let [over, under] = [0, 1].map(|part| event["constant"][part].as_f64());
    terms.brightwell = over.zip(under).map(|(over, under)| over / under);
    let id = director.direct(terms, &[]).await;
    director.enter_guests(&id, &names(&event["players"])).await;
    for (number, round) in (1..).zip(list(&event["rounds"])) {
        let games = list(&round["games"]);
        let seats =
            games.iter().map(|game| ["black", "white"].map(|it| game[it].as_str().unwrap()));
        let real = pairings(&Vec::from_iter(seats), &names(&round["byes"]));
        director.start_round(&id, &real).await.unwrap();
        for (board, game) in (1..).zip(games) {
            let result = discs(game["black_discs"].as_u64().unwrap() as u32);
            director.put_result(&id, number, board, &result).await.unwrap();
        }
        for (name, last) in event["withdrawn_after_round"].as_object().into_iter().flatten() {
            if last == number {
                director.withdraw(&id, Some(name)).await.unwrap();
            }
        }
    }
    director.finish_tournament(&id).await.unwrap().id
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn names(value: &Value) -> Vec<&str> {
    list(value).iter().map(|name| name.as_str().unwrap()).collect()
}
