//! A tournament as text and as files.

use banmen::wire::*;

use crate::support::*;

const NAMES: [&str; 3] = ["=Ann \"A\", [x]", "Bo", "Cy"];

/// Two rounds among three guests.
async fn played(director: &Player) -> String {
    let [ann, bo, cy] = NAMES;
    let id = director.direct(board_swiss(2), &[]).await;
    director.enter_guests(&id, &NAMES).await;
    let with_moves = discs(7).moves("f5d6");
    for (round, (seats, bye, result)) in
        (1..).zip([([ann, bo], cy, with_moves), ([bo, cy], ann, discs(32))])
    {
        director.start_round(&id, &pairings(&[seats], &[bye])).await.unwrap();
        director.put_result(&id, round, 1, &result).await.unwrap();
    }
    id
}

#[tokio::test]
async fn names_stay_text_in_the_table_the_csv_and_the_pgn() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = played(&alice).await;
    let text = async |path| {
        world.raw(&format!("GET /v1/tournaments/{id}/{path}?format=text")).send().await.text
    };
    assert_eq!(
        text("standings").await,
        "rank  name           points  tiebreak  discs  games    1    2\n   \
            1  Bo                1.5     104.0     89      2   W3   D2\n   \
            2  Cy                1.5      82.0     72      2  bye   D1\n   \
            3  =Ann \"A\", [x]     1.0      54.0     47      2   L1  bye\n"
    );
    assert!(text("rounds/2").await.contains("Bo     32-32   Cy\nBye: =Ann"));
    let csv = alice.standings_csv(&id).await.unwrap();
    assert!(csv.ends_with("3,\"'=Ann \"\"A\"\", [x]\",1.0,54,47,2,false,L1,bye\r\n"), "{csv}");

    let imports =
        alice.import(alice.export_tournament_pgn(&id).await.unwrap().into()).await.unwrap();
    let again = alice.game(&imports.imported[0]).await.unwrap();
    let tags = again.imported.unwrap();
    let tags = [tags.first, tags.event, tags.round].map(Option::unwrap);
    assert_eq!((tags, again.moves.len()), ([NAMES[0], "Spring Open", "1"].map(String::from), 2));
    let mut games = Vec::new();
    alice
        .export_tournament(&id, |game| games.push((game.id, game.result.unwrap().winner)))
        .await
        .unwrap();
    assert_eq!(games, [(String::new(), Some(Seat::Second)), (String::new(), None)]);
}

#[tokio::test]
async fn the_elo_file_asks_for_what_it_lacks() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = played(&alice).await;
    alice.finish_tournament(&id).await.unwrap();
    let ask =
        async || world.raw(&format!("GET /v1/tournaments/{id}/standings?format=elo")).send().await;
    let describe = async |entrant, details| {
        alice
            .change_entrant(&id, entrant, &EntrantChange::default().federation(details))
            .await
            .unwrap()
    };
    let person = |number, surname| {
        FederationDetails::default().number(number).surname(surname).first_name("Jo").country("bel")
    };
    describe(1, person(1234, "Smith, Jr").rating(1977)).await;
    describe(2, FederationDetails::default().number(1234).surname("Bo")).await;
    for lack in [
        "the tournament lacks `country`",
        "\"Bo\" lacks `first_name`, `country`;",
        "\"Cy\" lacks `number`",
        "same `number`",
    ] {
        ask().await.assert_problem(409, "not_allowed", lack);
    }
    describe(2, person(270_099, "Bo").new(true)).await;
    describe(3, person(5, "Cy")).await;
    alice.change_tournament(&id, &TournamentChange::default().country("Belgium")).await.unwrap();
    let expected = [
        "%%Tournament: Spring Open\n%%Country: Belgium\n%%Date: 01/04/2026\n%%Sender: alice\n",
        "%_% +270099, BO, Jo, BEL,  1.5, 89, 0",
        "%_%       5, CY, Jo, BEL,  1.5, 72, 0",
        "%_%    1234, SMITH JR, Jo, BEL,  1, 47, 1977\n",
        "%Round: 1\n",
        "  1234 (07)<(57) 270099 B\n",
        "%Round: 2\n",
        "270099 (32)=(32)      5 B\n",
    ];
    assert_eq!(alice.standings_elo(&id).await.unwrap(), expected.join("\n"));
}
