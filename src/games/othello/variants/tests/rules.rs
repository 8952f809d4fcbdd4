use super::*;
use crate::games::core::{IllegalMove, PerSeat, Seat, Square};
use crate::games::othello::Othello;
use crate::games::testing::{after, perft};

const WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

fn ending(game: &impl Rules) -> (Option<Seat>, [u8; 2]) {
    let outcome = game.outcome().unwrap();
    let PerSeat { first, second } = outcome.score.unwrap();
    (outcome.winner, [first, second])
}

#[test]
fn perft_matches_the_known_counts() {
    let small = Vec::from_iter((1..=9).map(|depth| perft(&Othello6::default(), depth)));
    assert_eq!(small, [4, 12, 56, 244, 1364, 7604, 47740, 308716, 2114912]);
    let large = Vec::from_iter((1..=9).map(|depth| perft(&Othello10::default(), depth)));
    assert_eq!(large, [4, 12, 56, 244, 1396, 8200, 55180, 392268, 3045812]);
}

#[test]
fn perfect_play_on_6x6_ends_16_to_20() {
    assert_eq!(ending(&read::<Othello6>(PERFECT_6X6)), (Some(Seat::Second), [16, 20]));
}

#[test]
fn on_8x8_the_generic_rules_agree_with_the_standard_game_on_every_move_and_refusal() {
    let squares = (0..64).filter_map(Square::<8>::new).map(|square| square.to_string());
    let every_move = Vec::from_iter(squares.chain(["pass".to_owned()]));
    for seed in 0..120 {
        let setup = if seed % 3 == 0 { "+free_pass" } else { "" };
        let mut standard = Othello::start(setup).unwrap();
        let mut generic = setup::read(setup, Variant::<8, false>::with_free_pass).unwrap();
        let mut rng = GameRng::seeded(seed, 0);
        while let Some(chosen) = rng.pick(&standard.legal_moves()) {
            for text in &every_move {
                let played = { generic }.play(text.parse().unwrap());
                assert_eq!(played, { standard }.play(text.parse().unwrap()), "{text} in {generic}");
            }
            let text = chosen.to_string();
            (standard, generic) = (after(standard, &text), after(generic, &text));
            assert_eq!(generic.to_string(), standard.to_string());
            assert_eq!(generic.flipped(), standard.flipped());
            assert_eq!(generic.legal_moves().len(), standard.legal_moves().len());
            assert_eq!(generic.outcome(), standard.outcome());
        }
    }
}

#[test]
fn the_longest_runs_of_10x10_flip_and_none_wraps_round_an_edge() {
    let rows = "XOOOOOOOOX -O------OO --O----O-O ---O--O--O ----OO---O \
                ----OO---O ---O--O--O --O----O-O -O------OO -OOOOOOOO- X";
    let game: Othello10 = rows.parse().unwrap();
    assert_eq!(format!("{:?}", game.legal_moves()), "[Place(a10), Place(j10)]");
    assert_eq!(after(game, "j10").flipped().len(), 16);
    assert_eq!(after(game, "a10").flipped().len(), 8);
    assert_eq!({ game }.play("a2".parse().unwrap()), Err(IllegalMove::FlipsNothing));
}

#[test]
fn the_empty_squares_go_to_the_winner_on_a_board_of_any_size() {
    let small = after(Othello6::default(), "d5 e3 d2 e5 f4 c5 d6 e4 b4");
    assert_eq!(ending(&small), (Some(Seat::First), [36, 0]));
    let large = after(Othello10::default(), "f7 g5 f4 g7 h6 e7 f8 g6 d6");
    assert_eq!(ending(&large), (Some(Seat::First), [100, 0]));
    let drawn = after(Othello10::default().with_free_pass(), "pass pass");
    assert_eq!(ending(&drawn), (None, [50, 50]));
}

#[test]
fn in_anti_othello_fewer_discs_win_and_the_score_is_the_plain_count() {
    assert_eq!(ending(&after(AntiOthello::default(), WIPEOUT)), (Some(Seat::Second), [13, 0]));
    let drawn = after(AntiOthello::default().with_free_pass(), "pass pass");
    assert_eq!(ending(&drawn), (None, [2, 2]));
}

#[test]
fn a_transcript_of_10x10_is_read_however_it_is_written() {
    for seed in 0..10 {
        let games = random_game(Othello10::default(), seed);
        let placed = |pair: &[Othello10]| pair[0].board().empty() ^ pair[1].board().empty();
        let squares = games.windows(2).flat_map(|pair| board::squares::<10>(placed(pair)));
        let names = Vec::from_iter(squares.map(|square| square.to_string()));
        let numbered = |gap: &str| {
            let with_number = |(number, name)| format!("{number}.{gap}{name}{gap}");
            String::from_iter((1..).zip(&names).map(with_number))
        };
        let wide = |it: char| char::from_u32(it as u32 - '!' as u32 + '！' as u32).unwrap();
        let joined = names.concat();
        let full_width = joined.chars().map(wide).collect();
        for text in [joined.to_uppercase(), full_width, joined, numbered(" "), numbered("")] {
            assert_eq!(read::<Othello10>(&text).diagram(), games.last().unwrap().diagram());
        }
    }
}

#[test]
fn a_transcript_may_spell_a_pass_or_begin_elsewhere() {
    let passing = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";
    let passed = after(AntiOthello::default(), &format!("{passing} pass"));
    let reply = passed.legal_moves()[0].to_string();
    for pass in ["", "pass", "--"] {
        let game: AntiOthello = read(&format!("{passing} {pass} {reply}"));
        assert_eq!(game.diagram(), after(passed, &reply).diagram());
    }
    let mirrored = after(Othello6::mirrored(), "d2 c2").to_string();
    for text in ["d2c2".to_owned(), format!("{} d2c2", Othello6::mirrored())] {
        assert_eq!(read::<Othello6>(&text).to_string(), mirrored);
    }
}

#[test]
fn a_bad_move_of_a_transcript_is_left_for_the_rules_with_its_number() {
    let transcript = Othello6::read_transcript(&["c2 b4 g5 d2".to_owned()]).unwrap();
    assert_eq!((transcript.moves_before, transcript.moves), (2, vec!["g5".to_owned()]));
    assert_eq!(transcript.position, Some(after(Othello6::default(), "c2 b4").to_string()));
}

#[test]
fn a_stated_score_is_held_to_the_board_and_the_goal() {
    fn winner<G: Hosted>(first: Option<u8>, second: Option<u8>) -> Result<Option<Seat>, String> {
        let outcome = G::outcome_of(StatedScore(PerSeat { first, second }));
        outcome.map(|outcome| outcome.winner).map_err(|why| why.0)
    }
    assert_eq!(winner::<Othello6>(Some(19), None), Ok(Some(Seat::First)));
    assert_eq!(winner::<Othello10>(Some(49), None), Ok(Some(Seat::Second)));
    assert!(winner::<Othello6>(Some(34), Some(30)).unwrap_err().contains("must add up to 36"));
    assert_eq!(winner::<AntiOthello>(Some(20), Some(43)), Ok(Some(Seat::First)));
    assert_eq!(winner::<AntiOthello>(Some(13), Some(0)), Ok(Some(Seat::Second)));
    assert_eq!(winner::<AntiOthello>(Some(31), Some(31)), Ok(None));
    // Points would be taken for the opposite of what they mean.
    for (first, second) in [(Some(1), Some(0)), (Some(33), Some(32)), (Some(20), None)] {
        assert!(winner::<AntiOthello>(first, second).is_err());
    }
}
