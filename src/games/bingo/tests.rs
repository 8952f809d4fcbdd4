use super::*;
use crate::games::core::{GameRng, IllegalMove, Rules, Seat, Tables};
use crate::games::testing::{after, choice, choices, share_of_points};

fn in_order() -> Card {
    Card::new(std::array::from_fn(|cell| cell as u8 + 1)).unwrap()
}

/// The card in order, with pairs of numbers exchanged.
fn swapped(pairs: &[(usize, usize)]) -> Card {
    let mut numbers = std::array::from_fn(|cell| cell as u8 + 1);
    for (one, other) in pairs {
        numbers.swap(one - 1, other - 1);
    }
    Card::new(numbers).unwrap()
}

fn sealed(first: Card, second: Card) -> SealedBingo {
    SealedBingo::new(PerSeat { first, second }, "00ff".to_owned())
}

/// On the card in order: three rows, and 21 to go for the left column and a diagonal.
const THREE_ROWS: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17";

#[test]
fn a_call_that_completes_the_opponents_fifth_line_loses() {
    let game = after(sealed(in_order(), swapped(&[(21, 25)])), THREE_ROWS);
    assert_eq!(game.turn(), Some(Seat::Second));
    let outcome = after(game, "21").outcome().unwrap();
    assert_eq!(outcome.winner, Some(Seat::First));
    assert_eq!(outcome.score, Some(PerSeat { first: 5, second: 3 }));
}

#[test]
fn six_lines_to_five_is_a_draw() {
    let game = after(sealed(in_order(), swapped(&[(22, 24)])), THREE_ROWS);
    let outcome = after(game, "22 21").outcome().unwrap();
    assert_eq!((outcome.winner, outcome.score), (None, Some(PerSeat { first: 6, second: 5 })));
}

#[test]
fn a_number_is_called_once_and_has_one_spelling() {
    let mut game = after(sealed(in_order(), in_order()), "7");
    assert_eq!(game.play("7".parse().unwrap()), Err(IllegalMove::AlreadyCalled));
    for text in ["0", "26", "07", "+7", "-1", "", "7.0"] {
        assert!(text.parse::<Number>().is_err(), "{text}");
    }
}

#[test]
fn a_view_holds_only_the_cards_in_sight() {
    let game = sealed(in_order(), swapped(&[(1, 2)]));
    let shown = |visibility| {
        let view = game.view(visibility);
        (view.cards.first.is_some(), view.cards.second.is_some(), view.salt.is_some())
    };
    assert_eq!(shown(Visibility::Public), (false, false, false));
    assert_eq!(shown(Visibility::Seat(Seat::First)), (true, false, false));
    assert_eq!(shown(Visibility::Seat(Seat::Second)), (false, true, false));
    assert_eq!(shown(Visibility::Everything), (true, true, true));
    let logged = format!("{game:?}");
    assert!(!logged.contains("25") && !logged.contains("00ff"), "{logged}");
}

#[test]
fn classic_opens_in_the_centre_and_then_takes_a_corner() {
    let game = sealed(in_order(), in_order());
    assert_eq!(choices(&game, Level::Classic), "13");
    assert_eq!(choices(&after(game, "13"), Level::Classic), "1 21 25 5");
}

#[test]
fn classic_takes_about_97_percent_from_random() {
    let share = share_of_points::<SealedBingo>(Level::Classic, Level::Random, 4000);
    assert!((0.96..0.98).contains(&share), "{share}");
}

/// `master` rests on this: it does not try to learn which numbers the opponent needs.
#[test]
fn calls_and_line_counts_do_not_show_where_an_uncalled_number_is() {
    for seed in 0..5 {
        let seen_with = |hidden: Card| {
            let mut game = sealed(Card::deal(&mut GameRng::seeded(seed, 0)), hidden);
            let seen = (1..=15).map(|ply| {
                let rng = GameRng::seeded(seed, ply);
                let call = choice(&game, Level::Classic, rng, &mut Tables::default());
                game.play(call).unwrap();
                (usize::from(call.get()), game.view(Visibility::Public).lines)
            });
            Vec::from_iter(seen)
        };
        let seen = seen_with(in_order());
        let uncalled = Vec::from_iter((1..=25).filter(|&n| seen.iter().all(|seen| seen.0 != n)));
        for pair in uncalled.windows(2) {
            assert_eq!(seen_with(swapped(&[(pair[0], pair[1])])), seen);
        }
    }
}

#[test]
fn master_completes_its_fifth_line_when_it_can() {
    let game = after(sealed(swapped(&[(21, 25)]), in_order()), THREE_ROWS);
    assert_eq!(choices(&game, Level::Master), "21");
}

#[test]
fn master_takes_about_58_percent_from_classic() {
    let share = share_of_points::<SealedBingo>(Level::Master, Level::Classic, 1500);
    assert!(share >= 0.56, "{share}");
}
