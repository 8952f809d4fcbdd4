use std::path::Path;

use serde_json::Value;

use super::*;

#[test]
#[ignore = "needs BANMEN_TEST_DATA"]
fn each_round_of_real_events_is_paired_at_the_published_least_penalty() {
    let folder = Path::new(&std::env::var("BANMEN_TEST_DATA").unwrap()).join("tournaments");
    for file in ["pairing-belgium-2023.json", "pairing-cambridge-2020.json"] {
        let event = serde_json::from_slice(&std::fs::read(folder.join(file)).unwrap()).unwrap();
        replay(&event, true);
        replay(&event, false);
    }
}

fn replay(event: &Value, with_countries: bool) {
    let list = |value: &Value| value.as_array().unwrap().clone();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut hall = Hall::swiss(MOST_ROUNDS, 0);
    for name in list(&event["players"]).iter().map(text) {
        let country = with_countries.then(|| text(&event["countries"][&name]));
        let federation = Some(Federation { country, ..Federation::default() });
        hall.try_to(Command::Enter { who: Identity::Guest(name), federation }).unwrap();
    }
    let published =
        if with_countries { "least_penalty" } else { "least_penalty_without_countries" };
    for round in list(&event["rounds"]) {
        let ours = Hall(hall.0.clone()).pair().unwrap();
        assert_eq!(penalty(&hall.0, &ours), round[published], "{}", event["name"]);

        let (games, byes) =
            (list(&round["games"]), list(&round["byes"]).iter().map(text).collect());
        let seats =
            |game: &Value| PerSeat { first: text(&game["black"]), second: text(&game["white"]) };
        let real = Lineup { boards: games.iter().map(seats).collect(), byes };
        hall.try_to(Command::StartRound(Some(real))).unwrap();
        let mut discs = games.iter().map(|game| game["black_discs"].as_u64().unwrap() as u8);
        hall.play(|_| discs.next().unwrap());
    }
}
