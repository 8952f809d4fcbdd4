//! `banmen import`.

use super::user::User;
use crate::support::*;

#[tokio::test]
async fn import_reports_each_bad_game_and_file_and_keeps_the_rest() {
    let world = World::new().await;
    let user = User::of(&world);
    let files = [
        ("club.txt", "f5d6c3\nf5f5\nd3c3\n"),
        ("notes.txt", "hello"),
        ("one.sgf", "(;GM[2];B[c4])"),
    ];
    for (name, text) in files {
        std::fs::write(user.home.path().join(name), text).unwrap();
    }
    let ran = user.run("import club.txt missing.pgn notes.txt one.sgf", "").await;
    assert!(!ran.succeeded);
    for expected in ["club.txt: game 2: move 2, \"f5\"", "missing.pgn: ", "notes.txt: "] {
        assert!(ran.err.contains(expected), "{}", ran.err);
    }

    let id = user.output("import --ids -", "C4").await.trim().to_owned();
    assert_eq!(world.anyone.game(&id).await.unwrap().moves, ["c4"]);
    let counts = format!(
        "club.txt: 2 imported, 1 rejected.\none.sgf: 1 imported, 0 rejected. Its id is {id}.\n"
    );
    assert_eq!(ran.out, counts);
}
