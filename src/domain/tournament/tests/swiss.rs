use proptest::prelude::*;

use super::pairing::penalty::Penalties;
use super::*;

/// By trying every pairing, seating and bye.
fn least_penalty(penalties: &Penalties<'_>, field: &[EntrantId]) -> i64 {
    let Some((&one, rest)) = field.split_first() else { return 0 };
    let bye = (rest.len() % 2 == 0).then(|| penalties.of_bye(one) + least_penalty(penalties, rest));
    let boards = rest.iter().map(|&other| {
        let others = Vec::from_iter(rest.iter().copied().filter(|&it| it != other));
        let seatings =
            [(one, other), (other, one)].map(|(first, second)| PerSeat { first, second });
        let [as_is, swapped] = seatings.map(|seats| penalties.of_board(seats));
        as_is.min(swapped) + least_penalty(penalties, &others)
    });
    boards.chain(bye).min().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    /// Before each round someone may come late, withdraw or come back. There are often more rounds
    /// than opponents.
    #[test]
    fn every_round_seats_those_present_once_at_the_least_penalty(
        guests in 2..8_usize,
        comings_and_goings in prop::collection::vec(prop::option::of(1..10_u32), 1..12),
        discs in prop::collection::vec(prop::sample::select(&[0, 20, 32, 44, 64][..]), 7),
    ) {
        let (mut hall, mut discs) = (Hall::swiss(12, guests), discs.into_iter().cycle());
        for number in comings_and_goings {
            if let Some(name) = number.map(|number| format!("p{number}")) {
                if hall.0.present().any(|entrant| entrant.name() == name) {
                    hall.try_to(Command::Withdraw { name: Some(name) }).unwrap();
                } else {
                    hall.enter(&name);
                }
            }
            let (before, present) = (hall.0.clone(), Vec::from_iter(hall.0.present().map(|it| it.id)));
            let Some(lineup) = hall.pair() else {
                prop_assert!(present.len() < 2);
                continue;
            };
            let mut seated = Vec::from_iter(lineup.boards.iter().flat_map(|it| [it.first, it.second]));
            seated.extend(&lineup.byes);
            seated.sort();
            prop_assert_eq!((&seated, lineup.byes.len()), (&present, present.len() % 2));
            prop_assert_eq!(penalty(&before, &lineup), least_penalty(&Penalties::new(&before), &present));
            hall.play(|_| discs.next().unwrap());
        }
        let standings = hall.0.standings();
        let points: f64 = standings.iter().map(|it| it.points).sum();
        prop_assert_eq!(points, (hall.0.legs.len() + hall.0.byes.len()) as f64);
        prop_assert!(standings.is_sorted_by(|one, next| one.points >= next.points));
    }
}

#[test]
fn a_bye_a_missed_round_and_a_withdrawn_opponent_are_draws_against_oneself() {
    let mut hall = Hall::swiss(2, 4);
    let named = |first: &str, second: &str, byes: &[&str]| {
        let boards = vec![PerSeat { first: first.to_owned(), second: second.to_owned() }];
        Command::StartRound(Some(Lineup {
            boards,
            byes: byes.iter().map(|&it| it.into()).collect(),
        }))
    };
    hall.try_to(named("p1", "p2", &["p3"])).unwrap();
    hall.play(|_| 50);
    hall.try_to(Command::Withdraw { name: Some("p2".into()) }).unwrap();
    hall.try_to(named("p1", "p3", &["p4"])).unwrap();
    hall.play(|_| 32);
    let standings = hall.0.standings();
    let lines = standings.iter().map(|it| (it.entrant.name(), it.points, it.tiebreak, it.discs));
    assert_eq!(
        Vec::from_iter(lines),
        [
            ("p1", 1.5, 82.0, 82),
            ("p3", 1.5, 82.0, 72),
            ("p4", 1.0, 76.0, 40),
            ("p2", 0.0, 55.0, 14)
        ]
    );
}
