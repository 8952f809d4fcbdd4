//! Malformed and invalid requests are refused by name, and change nothing.

use std::io::{Read, Write};

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_bad_new_game_is_refused_by_its_field() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let full_board = format!("{} X", "X".repeat(64));
    for (fields, mention) in [
        (json!({"kind": null}), "`kind`"),
        (json!({"kind": "chess"}), "use one of othello, tictactoe, bingo"),
        (json!({"kind": "othello\u{0}"}), "\\0"),
        (json!({"kind": ["othello"]}), "`kind`"),
        (json!({"knid": 1}), "unknown field `knid`"),
        (json!({"\u{1b}[2J": 1}), "`\\u{1b}[2J`"),
        (json!({"cpu": "😀"}), "`cpu` cannot be \"😀\""),
        (json!({"kind": "bingo", "cpu": "expert"}), "use one of random, classic"),
        (json!({"cpu": "random", "hotseat": true}), "`cpu` and `hotseat` exclude"),
        (json!({"opponent": "bob", "open": true}), "`opponent` and `open` exclude"),
        (json!({"opponent": "ALICE"}), "yourself"),
        (json!({"opponent": "cpu:random"}), "\"cpu\": \"random\""),
        (json!({"unlisted": true}), "`unlisted`"),
        (json!({"hotseat": "yes"}), "`hotseat`"),
        (json!({"seat": "third"}), "first, second, random"),
        (json!({"seed": -1}), "`seed`"),
        (json!({"seed": 1.5}), "`seed`"),
        (json!({"seed": 1_u64 << 53}), "from 0 to 9007199254740991"),
        (json!({"seed": 1, "opponent": "nobody"}), "`seed` goes only with"),
        (json!({"position": "XO- X"}), "has 3 cells; it needs 64"),
        (json!({"position": "-".repeat(64)}), "side to move"),
        (json!({"position": full_board}), "already over"),
        (json!({"kind": "tictactoe", "position": "--é------ X"}), "on c1"),
        (json!({"kind": "tictactoe", "position": "XXXOO---- O"}), "already over"),
        (json!({"kind": "tictactoe", "free_pass": true}), "`free_pass`"),
        (json!({"kind": "bingo", "position": "x"}), "`position`"),
        (json!({"time": {}}), "`time` must be either"),
        (json!({"time": [60]}), "`time`"),
        (json!({"time": {"per_move": 0}}), "`time.per_move` is 0"),
        (json!({"time": {"per_move": "60"}}), "`time.per_move`"),
        (json!({"time": {"per_move": 5, "initial": 5}}), "`time` must be either"),
        (json!({"time": {"initial": 5, "increment": 1_209_601}}), "from 0 to 1209600"),
        (json!({"time": {"inital": 5}}), "unknown field `inital`"),
    ] {
        let mut body = json!({"kind": "othello"});
        body.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let answer = world.raw("POST /v1/games").by(&alice).body(body.to_string()).send().await;
        answer.assert_problem(422, "invalid_request", mention);
    }
    let twice = r#"{"kind":"othello","time":{"per_move":5,"per_move":9}}"#;
    let answer = world.raw("POST /v1/games").by(&alice).body(twice).send().await;
    answer.assert_problem(422, "invalid_request", "duplicate field `per_move`");
    assert_eq!(world.raw("GET /v1/games").send().await.json(), json!({"items": [], "next": null}));
}

#[tokio::test]
async fn a_bad_move_is_refused_and_changes_nothing() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(othello()).await;
    let nested = format!("{{\"move\":{}{}}}", "[".repeat(20_000), "]".repeat(20_000));
    let long = format!("{{\"move\":\"{}\"}}", "é".repeat(20_000));
    let huge = format!("{{\"move\":\"{}\"}}", "x".repeat(70_000));
    for (body, status, code, mention) in [
        (&b"move=d3"[..], 400, "malformed_request", "not JSON"),
        (br#"{"mvoe":"d3""#, 400, "malformed_request", "line 1"),
        (br#"{"move":"d3"} x"#, 400, "malformed_request", "trailing"),
        (b"{\"move\":\"\xff\"}", 400, "malformed_request", "UTF-8"),
        (br#"{"ply":1e999"#, 400, "malformed_request", "not JSON"),
        (b"\0", 400, "malformed_request", "not JSON"),
        (br#"{"move":"\ud800"}"#, 400, "malformed_request", "not JSON"),
        (nested.as_bytes(), 400, "malformed_request", "recursion"),
        (huge.as_bytes(), 413, "too_large", "65536 bytes"),
        (b"", 422, "invalid_request", "missing field `move`"),
        (br#"["d3",0]"#, 422, "invalid_request", "object"),
        (br#"{"move":true}"#, 422, "invalid_request", "`move`"),
        (br#"{"move":"d3","move":"c4"}"#, 422, "invalid_request", "duplicate field `move`"),
        (br#"{"move":"d3","ply":-1}"#, 422, "invalid_request", "`ply`"),
        (br#"{"move":"d3","ply":1e999}"#, 422, "invalid_request", "`ply`"),
        (br#"{"move":"d3","ply":99999999999999999999}"#, 422, "invalid_request", "`ply`"),
        (br#"{"move":"i9"}"#, 422, "invalid_move", "a square from a1 to h8"),
        (br#"{"move":"d3\u0000"}"#, 422, "invalid_move", "d3\\0"),
        (br#"{"move":7}"#, 422, "invalid_move", "\"7\""),
        (long.as_bytes(), 422, "invalid_move", "…"),
        (
            br#"{"move":"d4"}"#,
            422,
            "illegal_move",
            "\"d4\" cannot be played: the square is occupied",
        ),
        (br#"{"move":"a1"}"#, 422, "illegal_move", "flips no disc; choose from d3, c4, f5, e6"),
        (br#"{"move":"PASS"}"#, 422, "pass_not_allowed", "may not pass"),
    ] {
        let answer = world
            .raw(&format!("POST /v1/games/{}/moves?format=text", game.id))
            .by(&alice)
            .body(body)
            .send()
            .await;
        answer.assert_problem(status, code, mention);
        let is_about_the_move = code.ends_with("_move") || code == "pass_not_allowed";
        assert_eq!(
            answer.json()["legal_moves"],
            json!(is_about_the_move.then_some(&game.legal_moves))
        );
    }
    assert_eq!(alice.game(&game.id).await.unwrap(), game);
}

#[tokio::test]
async fn a_body_in_utf_16_is_read_by_its_byte_order_mark() {
    let world = World::new().await;
    let body: Vec<u8> =
        "\u{feff}{\"name\":\"山田\"}\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(world.raw("POST /v1/players").body(body).send().await.json()["name"], "山田");
}

#[tokio::test]
async fn a_bad_path_or_query_is_refused_by_name() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.start(othello()).await.id;
    alice.start(othello()).await;
    let cursor =
        world.raw("GET /v1/games?limit=1").send().await.json()["next"].as_str().unwrap().to_owned();
    for (path, mention) in [
        ("/games?limit=0", "from 1 to 200"),
        ("/games?limit=201", "from 1 to 200"),
        ("/games?limit=ten", "`limit`"),
        ("/games?limit=1&limit=2", "duplicate query parameter `limit`"),
        ("/games?staus=active", "unknown query parameter `staus`"),
        ("/games?status=over", "waiting, active, finished, aborted"),
        ("/games?format=csv", "json, text"),
        ("/games?cursor=%00", "`cursor`"),
        (&format!("/games?cursor={cursor}AA"), "`cursor`"),
        (&format!("/scoreboard?cursor={cursor}"), "`cursor`"),
        ("/scoreboard?sort=rating", "needs `kind`"),
        ("/scoreboard?include_cpu=maybe", "`include_cpu`"),
        ("/scoreboard?since=yesterday", "`since`"),
        ("/scoreboard?since=2026-02-01&until=2026-01-01", "swap"),
        ("/kinds?x", "unknown query parameter `x`"),
        ("/players/alice?format=text", "`format`"),
        (&format!("/games/{id}?wait=1"), "`wait` needs `after`"),
        (&format!("/games/{id}?after=1&wait=61"), "from 0 to 60"),
    ] {
        world.raw(&format!("GET /v1{path}")).send().await.assert_problem(
            422,
            "invalid_request",
            mention,
        );
    }
    for (path, mention) in [
        ("/v2/games", "no such route"),
        ("/docs/nothing", "no such route"),
        ("/v1/games/000000000000", "no game with the id \"000000000000\""),
        ("/v1/games/%00%ff", "no game"),
        ("/v1/players/a%00", "no player named \"a\\0\""),
        ("/v1/players/'%20OR%201=1--", "no player"),
        ("/v1/games?player=%F0%9F%98%80", "no player named \"😀\""),
    ] {
        world.raw(&format!("GET {path}")).send().await.assert_problem(404, "not_found", mention);
    }
}

#[tokio::test]
async fn of_several_faults_the_highest_in_the_table_is_reported() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.start(othello().seat(banmen::wire::SeatChoice::Second)).await.id;
    let (real, missing) = (format!("POST /v1/games/{id}/moves"), "POST /v1/games/nope/moves");
    for (request, code) in [
        (world.raw("PUT /v1/games").header("authorization", "Bearer x"), "method_not_allowed"),
        (world.raw(missing).body(vec![b'{'; 70_000]), "too_large"),
        (world.raw(missing).body("{"), "unauthorized"),
        (world.raw(missing).header("authorization", &alice.token).body("{"), "unauthorized"),
        (world.raw(&format!("{missing}?x=1")).by(&bob).body("{"), "malformed_request"),
        (world.raw(missing).by(&bob).body("{}"), "invalid_request"),
        (
            world.raw(missing).by(&bob).header("idempotency-key", "").body(r#"{"move":"z"}"#),
            "invalid_request",
        ),
        (world.raw(missing).by(&bob).body(r#"{"move":"z","ply":9}"#), "not_found"),
        (world.raw(&real).by(&bob).body(r#"{"move":"z","ply":9}"#), "not_a_participant"),
        (world.raw(&real).by(&alice).body(r#"{"move":"z","ply":9}"#), "stale_ply"),
        (world.raw(&real).by(&alice).body(r#"{"move":"z"}"#), "not_your_turn"),
    ] {
        assert_eq!(request.send().await.json()["code"], code);
    }
}

#[tokio::test]
async fn a_body_that_stalls_or_never_ends_is_cut_off() {
    let chunks = format!("1000\r\n{}\r\n", " ".repeat(4096)).repeat(17);
    for (request_time, rest, code) in [
        (2 * SECOND, "Content-Length: 9\r\n\r\n{".to_owned(), "request_timeout"),
        (DAY, format!("Transfer-Encoding: chunked\r\n\r\n{chunks}"), "too_large"),
    ] {
        let world = World::with(|config| config.request_time = request_time).await;
        let address = world.url().replace("http://", "");
        let request = format!("POST /v1/players HTTP/1.1\r\nHost: x\r\n{rest}");
        let exchange = move || {
            let mut connection = std::net::TcpStream::connect(&address).unwrap();
            connection.write_all(request.as_bytes()).unwrap();
            connection.set_read_timeout(Some(PATIENCE)).unwrap();
            let mut answer = String::new();
            connection.read_to_string(&mut answer).unwrap();
            answer
        };
        let answer = tokio::task::spawn_blocking(exchange).await.unwrap();
        assert!(answer.contains(&format!("\"code\":\"{code}\"")), "{answer}");
    }
}
