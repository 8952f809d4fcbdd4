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

#[tokio::test]
async fn import_reads_a_file_in_the_encoding_that_is_named() {
    let world = World::new().await;
    let user = User::of(&world);
    std::fs::write(user.home.path().join("a.pgn"), b"[Black \"\x97\xd1\"]\n1. f5").unwrap();
    let id = user.output("import --ids --encoding shift_jis a.pgn", "").await;
    let game = world.anyone.game(id.trim()).await.unwrap();
    assert_eq!(game.imported.unwrap().first.as_deref(), Some("林"));
    for (label, complaint) in
        [("utf-8", "line 1 is not valid UTF-8"), ("klingon", "not an encoding")]
    {
        let ran = user.run(&format!("import --encoding {label} a.pgn"), "").await;
        assert!(!ran.succeeded && ran.err.contains(complaint), "{}", ran.err);
    }
}

#[tokio::test]
async fn import_takes_wthor_names_from_the_command_line_or_else_from_the_folder() {
    let world = World::new().await;
    let user = User::of(&world);
    let write = |name, file: &[u8]| std::fs::write(user.home.path().join(name), file).unwrap();
    let header = |games, names| [20, 25, 1, 31, games, 0, 0, 0, names, 0, 0xe8, 7, 8, 0, 0, 0];
    let list = |name: &str| [&header(0, 1), format!("{name:\0<20}").as_bytes()].concat();
    write("WTHOR.JOU", &list("Beside"));
    write("other.jou", &list("Given"));
    for (first_move, lists, black) in [(56, "", "Beside"), (34, "other.jou", "Given")] {
        write("a.wtb", &[&header(1, 0)[..], &[0; 8], &[first_move], &[0; 59]].concat());
        let id = user.output(format!("import --ids a.wtb {lists}").trim(), "").await;
        let game = world.anyone.game(id.trim()).await.unwrap();
        assert_eq!(game.imported.unwrap().first.as_deref(), Some(black));
    }
}
