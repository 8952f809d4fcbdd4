//! Names, boards and other text beside the moves, in transcripts, tables and JSON.

use super::*;

const START: &str = "---------------------------OX------XO---------------------------";

/// Black's name, White's name and the moves of each game.
fn pairings(file: impl AsRef<[u8]>) -> Vec<String> {
    let pairing = |(game, moves): (Result<Record, Rejection>, String)| {
        let Tags { first, second, .. } = game.map(|it| it.tags).unwrap_or_default();
        format!("{} {} {moves}", first.unwrap_or("?".into()), second.unwrap_or("?".into()))
    };
    read(file.as_ref()).zip(games(&file)).map(pairing).collect()
}

#[test]
fn fields_name_the_game_that_they_stand_by_and_are_never_moves() {
    for file in [
        "Black: x3man\nWhite: Bo\nRound: R1\nf5d6c3\nBlack: Cy\nWhite: Di\nTable: C4\nd3c5",
        "Black: x3man, White: Bo\n\nf5 d6\nNotes: c4 e3 was better\nc3\n\n黒：Cy\n白：Di\n\nd3 c5",
        "f5d6c3\nBlack: x3man\nWhite: Bo\n\nd3c5\nBlack: Cy\nWhite: Di\nVerdict: b2 lost to a1",
    ] {
        assert_eq!(pairings(file), ["x3man Bo f5d6c3", "Cy Di d3c5"], "{file}");
    }
    assert_eq!(only("Round: R1\nf5d6").tags.round.as_deref(), Some("R1"));
    assert_eq!(pairings("f5d6\nBlack: 3\nWhite: 3"), ["? ? f5d6"]);
}

#[test]
fn colours_labels_and_wrapped_squares_are_read() {
    for file in [
        "1. B f5\n2. W d6\n3. B c3\n4. W d3",
        "黒F5 白D6 黒C3 白D3",
        "+f5-d6+c3-d3",
        "f5d\n6c3d\r\n3",
        "1. f5 d6 2. c\n3 d3",
        "Table B2: f5d6c3d3",
        "B2,Odile,k9fern,f5d6c3d3",
        "x3man vs k9fern\nf5d6c3d3",
    ] {
        assert_eq!(games(file), ["f5d6c3d3"], "{file}");
    }
    let game = DRAWN.as_bytes();
    for width in 2..120 {
        let lines = Vec::from_iter(game.chunks(width)).join(&b'\n');
        assert_eq!(games(lines), games(DRAWN), "{width}");
    }
}

#[test]
fn a_start_board_is_read_in_any_spelling() {
    let rows = |gap: &str| Vec::from_iter((0..8).map(|it| &START[8 * it..][..8])).join(gap);
    let numbered: String =
        (1..).zip(rows(" ").split(' ')).map(|(n, it)| format!("{n} {it}\n")).collect();
    for board in [
        format!("{} O ", START.replace('X', "*").replace('-', ".")),
        format!("{START}O"),
        format!("Position: {START} O;\n"),
        format!("--------\n{}\nWhite to move\n", rows("\r\n")),
        format!("{} o\nBlack: Ann\n", rows(" ")),
        format!("  abcdefgh\n{numbered}O\n"),
    ] {
        let game = only(format!("{board}e3d3"));
        assert_eq!(
            (game.start.to_string(), game.moves.len()),
            (format!("{START} O"), 2),
            "{board}"
        );
    }
}

#[test]
fn a_board_that_is_no_position_rejects_its_game_unless_it_is_a_picture_of_it() {
    let picture = only("f5d6").end().rows().join("\n");
    for file in [format!("{picture}\nf5d6"), format!("f5d6\n{picture}"), format!("{START}\nf5d6")] {
        assert_eq!(games(&file), ["f5d6"], "{file}");
    }
    for board in [
        picture.clone(),
        format!("{} O", &START[1..]),
        format!("-{START} O"),
        picture[9..].to_owned(),
    ] {
        let [why] = games(format!("{board}\nf5f6")).try_into().unwrap();
        assert!(why.starts_with("the starting position"), "{board}: {why}");
    }
}

#[test]
fn a_table_is_read_by_its_headings_with_any_separator() {
    let table = "Club night\n\nTable,White,Black,Moves,Transcript,Notes\n\
                 B2,Bo,x3man,3,f5d6c3,\"c4 e3,\nthen b2\"\n,,,,,\nC4,Di,Cy,2,\"d3 c5\",\nTotal,,,5,,";
    for separator in [",", ";", "\t", "|"] {
        assert_eq!(pairings(table.replace(',', separator)), ["x3man Bo f5d6c3", "Cy Di d3c5"]);
    }
    assert_eq!(pairings("black,white,moves\nAnn,Bo,f5,d6,c3"), ["Ann Bo f5d6c3"]);
    assert_eq!(pairings("black,white,moves\nAnn,Bo,\nCy,Di,f5d6")[0], "? ? the game has no moves");
    for sheet in ["No,Black,White\n1,f5,d6\n2,c3,d3", "no,moves\n1,f5 d6\n2,c3 d3"] {
        assert_eq!(pairings(sheet), ["? ? f5d6c3d3"]);
    }
}

#[test]
fn othello_quest_games_come_singly_or_in_a_list() {
    let game =
        r#"{"players":[{"name":"Ann"},{"id":"b2"}],"position":{"moves":[{"m":"f5"},{"m":"d6"}]}}"#;
    for file in [format!("[{game},\n{game}]"), format!("{game}\n{game}\n")] {
        assert_eq!(pairings(file), ["Ann b2 f5d6"; 2]);
    }
    let [_, why] = games(format!("{game}\n{}", &game[..60])).try_into().unwrap();
    assert!(why.starts_with("line 2: it is not Othello Quest's JSON"), "{why}");
}

#[test]
fn wthor_has_names_if_its_lists_come_with_it() {
    let list = |width: usize, names: &[&[u8]]| {
        let mut file = vec![20, 25, 1, 31, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
        names.iter().for_each(|name| file.extend(name.iter().chain(&[0; 26]).take(width)));
        file
    };
    let players = list(20, &[b"???", b"Al", b"Fr\xe9d\xe9ric\0junk", b"Bo"]);
    let (events, year) = (list(26, &[b"Other", b"Paris Open"]), wtb(&[&only(WIPEOUT).moves]));
    for files in [[&year, &players, &events], [&events, &year, &players]] {
        let joined = files.map(Vec::as_slice).concat();
        assert_eq!(only(joined).tags, tags("Frédéric", "Bo", "Paris Open", "2024"));
    }
    assert_eq!(games([&year[..], &year].concat()), [WIPEOUT; 2]);
    assert!(games([&year[..], &players[..50]].concat())[0].contains("not as long as"));
}
