use super::*;
use crate::games::core::scene::Mark;
use crate::games::testing::{after, choices, share_of_points};

/// A game that fills the board.
const DRAWN: &str = "121212212121343434434343565656656565777777";

pub(super) fn played(moves: &str) -> ConnectFour {
    after(ConnectFour::default(), &ConnectFour::split_moves(moves).join(" "))
}

fn perft(game: ConnectFour, depth: u32) -> usize {
    let below = |column| {
        let mut next = game;
        next.play(column).unwrap();
        perft(next, depth - 1)
    };
    let moves = game.legal_moves();
    if depth == 1 { moves.len() } else { moves.into_iter().map(below).sum() }
}

#[test]
fn perft_has_the_published_counts() {
    let counts = Vec::from_iter((1..=8).map(|depth| perft(ConnectFour::default(), depth)));
    assert_eq!(counts, [7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234]);
}

#[test]
#[ignore = "takes several seconds"]
fn perft_has_the_known_count_at_depth_9() {
    assert_eq!(perft(ConnectFour::default(), 9), 39_394_572);
}

#[test]
fn four_win_in_every_direction_and_never_round_an_edge() {
    for (moves, line) in [
        ("4455667", "Some([d6, e6, f6, g6])"),
        ("21713141", "Some([a3, a4, a5, a6])"),
        ("12233434474", "Some([d3, c4, b5, a6])"),
        ("76655454414", "Some([d3, e4, f5, g6])"),
        ("112244553", "Some([a6, b6, c6, d6])"),
        ("2111171725", "None"),
        ("1122667", "None"),
    ] {
        assert_eq!(format!("{:?}", played(moves).winning_line()), line, "{moves}");
    }
}

#[test]
fn the_end_is_worth_22_less_the_winners_stones() {
    let values = |moves| Seat::BOTH.map(|seat| played(moves).final_value(seat));
    assert_eq!(values("4455667"), [Some(18.0), Some(-18.0)]);
    assert_eq!(values("21713141"), [Some(-18.0), Some(18.0)]);
    assert_eq!(values(DRAWN), [Some(0.0); 2]);
    assert_eq!(values(&DRAWN[..41]), [None; 2]);
}

#[test]
fn a_full_column_and_a_finished_game_take_no_stone() {
    let refusal = |moves| played(moves).play("4".parse().unwrap()).unwrap_err().to_string();
    assert_eq!(refusal("444444"), "the column is full");
    assert_eq!(refusal("1212121"), "the game is over");
    for text in ["0", "8", "04", "+4", "d", "44", ""] {
        assert!(text.parse::<Column>().is_err(), "{text}");
    }
}

#[test]
fn a_position_is_read_as_it_is_written_unless_no_game_leads_to_it() {
    let game = played("4453");
    assert_eq!(game.rows()[4..], ["---O---", "--OXX--"]);
    assert_eq!(game.to_string().parse(), Ok(game));
    let read = |end: &str| format!("{}{end}", "-".repeat(28)).parse::<ConnectFour>();
    assert_eq!(read("------- ---O--- X").unwrap().turn(), Some(Seat::First));
    for (end, cause) in [
        ("---X--- ------- O", "above an empty cell"),
        ("------- ---X--- X", "as many stones"),
        ("------- --XX--- O", "as many stones"),
    ] {
        assert!(read(end).unwrap_err().to_string().contains(cause), "{end}");
    }
}

#[test]
fn a_transcript_is_read_with_any_separators_and_numbering() {
    for text in [
        "4453",
        " 44 53\n",
        "4, 4, 5, 3",
        "4-4-5-3",
        "4.4.5.3.",
        "[\"4\",\"4\",\"5\",\"3\"]",
        "1. 4 4 2. 5 3",
        "1.4 2.4 3.5? 4.3! 1-0",
        "４４５３ {so far}",
    ] {
        let read = ConnectFour::read_transcript(&[text.to_owned()]).unwrap();
        assert_eq!(read.moves, ["4", "4", "5", "3"], "{text}");
    }
    assert_eq!(ConnectFour::split_moves("1.2.3"), ["1", "2", "3"]);
    assert_eq!(ConnectFour::split_moves("48 d1 é"), ["4", "8", "d1", "é"]);
}

#[test]
fn a_scene_marks_where_a_stone_fell_and_where_the_next_would() {
    let marked = |state: &ConnectFourState, mark| {
        let moves = Moves { played: &["4".to_owned()], legal: &["1", "4", "x"].map(String::from) };
        let cells = ConnectFour::scene(state, moves).grids[0].rows.concat();
        Vec::from_iter((0..cells.len()).filter(|&index| cells[index].mark == Some(mark)))
    };
    let mut state = ConnectFourState::of(played("44"));
    assert_eq!((marked(&state, Mark::Last), marked(&state, Mark::Legal)), (vec![31], vec![24, 35]));
    state.board = vec!["X".to_owned()];
    assert_eq!(marked(&state, Mark::Last), [0; 0], "a state that no game leads to");
}

#[test]
fn classic_follows_its_rules_in_order() {
    let classic = |moves| choices(&played(moves), Level::Classic);
    assert_eq!(classic("121212"), "1", "its own line goes before a block");
    assert_eq!(classic("12121"), "1", "a block");
    assert_eq!(classic("11227373"), "1 2 3 5 6 7", "not under the other side's win");
    assert_eq!(classic("445"), "1 2 3 4 5 6 7", "it does not see the double threat coming");
}

#[test]
fn each_level_beats_the_one_below() {
    for (level, rival, games) in [
        (Level::Classic, Level::Random, 100),
        (Level::Club, Level::Classic, 40),
        (Level::Master, Level::Club, 10),
    ] {
        let share = share_of_points::<ConnectFour>(level, rival, games);
        assert!(share >= 0.75, "{level} took {share} from {rival}");
    }
}
