use std::collections::{HashMap, HashSet};

use jiff::SignedDuration;

use super::*;

fn hall(format: Format, games_per_pairing: u32, guests: usize) -> Hall {
    let (format, games_per_pairing) = (Some(format), Some(games_per_pairing));
    Hall::new(TermsChange { format, games_per_pairing, ..TermsChange::default() }, guests)
}

fn favourite_wins(seats: PerSeat<EntrantId>) -> u8 {
    if seats.first < seats.second { 40 } else { 24 }
}

#[test]
fn in_a_round_robin_all_meet_once_with_the_seats_even() {
    for guests in 2..=13 {
        let (mut hall, mut met) = (hall(Format::RoundRobin, 1, guests), HashSet::new());
        let mut seat_gaps = HashMap::<u32, i32>::new();
        while let Some(lineup) = hall.pair() {
            for (first, second) in pairs(&lineup) {
                assert!(met.insert((first.min(second), first.max(second))));
                *seat_gaps.entry(first).or_default() += 1;
                *seat_gaps.entry(second).or_default() -= 1;
            }
            hall.play(favourite_wins);
        }
        assert_eq!(met.len(), guests * (guests - 1) / 2);
        assert!(seat_gaps.values().all(|gap| gap.abs() == i32::from(guests % 2 == 0)), "{guests}");
        assert_eq!(hall.ranking(), Vec::from_iter(1..=guests as u32));
    }
}

#[test]
fn who_withdraws_from_a_round_robin_forfeits_the_rest() {
    let mut hall = hall(Format::RoundRobin, 1, 4);
    hall.pair();
    hall.play(favourite_wins);
    hall.try_to(Command::Withdraw { name: Some("p1".into()) }).unwrap();
    while hall.pair().is_some() {
        hall.play(favourite_wins);
    }
    let standings = hall.0.standings();
    let lines = Vec::from_iter(standings.iter().map(|it| (it.entrant.id.0, it.points, it.discs)));
    assert_eq!(lines, [(2, 3.0, 144), (3, 2.0, 128), (1, 1.0, 40), (4, 0.0, 72)]);
}

#[test]
fn a_knockout_gives_the_byes_to_the_top_seeds_who_meet_last() {
    let mut hall = hall(Format::Knockout, 1, 6);
    let mut rounds = Vec::new();
    while let Some(lineup) = hall.pair() {
        rounds.push((pairs(&lineup), Vec::from_iter(lineup.byes.iter().map(|it| it.0))));
        hall.play(favourite_wins);
    }
    let expected = [
        (vec![(4, 5), (3, 6)], vec![1, 2]),
        (vec![(1, 4), (2, 3)], vec![]),
        (vec![(1, 2)], vec![]),
    ];
    assert_eq!(rounds, expected);
    assert_eq!(hall.ranking()[..2], [1, 2]);
}

#[test]
fn a_level_knockout_pairing_goes_to_the_discs_then_one_more_game_then_the_seeds() {
    for (discs, winner) in [(&[40, 50][..], 2), (&[40, 40, 31], 2), (&[32, 32, 32], 1)] {
        let (mut hall, mut games) = (hall(Format::Knockout, 2, 2), discs.iter().copied());
        hall.pair();
        hall.play(|_| games.next().unwrap());
        assert_eq!((games.next(), hall.ranking()[0], hall.pair()), (None, winner, None));
    }
}

#[test]
fn an_arena_doubles_after_two_wins_until_a_game_is_not_won() {
    use Outcome::{Draw, First, Second, Void};
    let (mut form, seats) = (ArenaForm::default(), PerSeat { first: 1, second: 2 }.map(EntrantId));
    for outcome in [First, First, First, Void, Draw, First, First, Second, Draw] {
        let verdict = Some(Verdict::bare(outcome, Source::Played));
        form.add(seats.first, &Leg { seats, game: None, verdict }, Some(64));
    }
    assert_eq!((&form.recent[..], form.points, form.wins), (&[2, 2, 4, 2, 2, 2, 0, 1][..], 15, 5));
}

#[test]
fn an_arena_pairs_the_nearest_and_repeats_a_pairing_only_when_nobody_else_comes() {
    let mut entrants = Vec::from_iter(Hall::swiss(1, 5).0.entrants.into_values());
    for (entrant, (points, last)) in
        entrants.iter_mut().zip([(9, 2), (8, 1), (6, 9), (0, 9), (1, 9)])
    {
        (entrant.form.points, entrant.form.last_opponent) = (points, Some(EntrantId(last)));
    }
    let pair = |free: usize, games_in_play, waited| {
        let now = Timestamp::UNIX_EPOCH + SignedDuration::from_secs(waited);
        let boards = pairing::arena::pair(&Vec::from_iter(&entrants[..free]), games_in_play, now);
        pairs(&Lineup { boards, byes: Vec::new() })
    };
    assert_eq!(pair(5, 0, 0), [(1, 3), (2, 5)]);
    assert_eq!(pair(3, 0, 60), [(1, 3)]);
    assert_eq!(
        [pair(2, 1, 9), pair(2, 1, 10), pair(2, 0, 0)],
        [vec![], vec![(1, 2)], vec![(1, 2)]]
    );
}
