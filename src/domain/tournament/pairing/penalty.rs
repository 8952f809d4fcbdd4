//! What each possible pairing of a Swiss round costs. The figures are those of PAPP, the program by
//! which the Othello federations pair.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use crate::domain::tournament::{EntrantId, Tournament};
use crate::games::{PerSeat, Seat};

/// By the gap between an entrant's games in the two seats.
const SEAT_GAP: [i64; 6] = [0, 20, 105, 225, 530, 1075];
const SAME_SEAT_AGAIN: i64 = 15;

/// By the gap between the two scores, in half-points.
const FLOAT: [i64; 25] = [
    0, 20_000, 40_588, 62_785, 87_119, 114_041, 143_998, 177_453, 214_908, 256_910, 304_062,
    357_037, 416_582, 483_534, 558_828, 643_514, 738_767, 845_906, 966_413, 1_101_949, 1_254_381,
    1_425_805, 1_618_578, 1_835_345, 2_079_081,
];
const SAME_FLOAT_AGAIN: i64 = 25;
const FLOAT_MADE_GOOD: i64 = -10;

const SAME_GAME_AGAIN: i64 = 10_000_000;
const SECOND_BYE: i64 = 10_000_000;
const RETURN_GAME: i64 = 5_000_000;
const RETURN_GAME_AT_ONCE: i64 = 1;
const SAME_COUNTRY: i64 = 2;

/// What the earlier rounds have left of one entrant.
#[derive(Default)]
struct Past {
    /// In half-points.
    score: i64,
    /// Games in the first seat, less those in the second.
    seat_gap: i64,
    /// Each opponent, with the seat that this entrant had.
    met: HashSet<(EntrantId, Seat)>,
    had_bye: bool,
    last: LastRound,
}

#[derive(Default)]
struct LastRound {
    seat: Option<Seat>,
    opponent: Option<EntrantId>,
    /// The entrant's score against the opponent's, if they differed: `Greater` is a float down.
    float: Option<Ordering>,
    /// Whether they floated up and lost, or down and won.
    did_float_decide: bool,
}

/// The penalties for a tournament's next round.
pub struct Penalties<'a> {
    tournament: &'a Tournament,
    pasts: HashMap<EntrantId, Past>,
    round: u32,
    /// The bye is an opponent with half a point less than anyone.
    bye_score: i64,
}

impl Penalties<'_> {
    pub fn new(tournament: &Tournament) -> Penalties<'_> {
        let mut pasts = tournament.entrants.keys().map(|&id| (id, Past::default())).collect();
        (1..=tournament.header.round).for_each(|round| add_round(&mut pasts, tournament, round));
        let lowest = tournament.present().map(|entrant| pasts[&entrant.id].score).min();
        let (round, bye_score) = (tournament.header.round + 1, lowest.unwrap_or(0) - 1);
        Penalties { tournament, pasts, round, bye_score }
    }

    pub fn score(&self, entrant: EntrantId) -> i64 {
        self.pasts[&entrant].score
    }

    pub fn of_board(&self, seats: PerSeat<EntrantId>) -> i64 {
        let PerSeat { first, second } = seats.map(|id| &self.pasts[&id]);
        let country = seats.map(|id| &self.tournament.entrants[&id].federation.country);
        let is_return = first.met.contains(&(seats.second, Seat::Second));
        self.of_side(first, Some(Seat::First), second.score)
            + self.of_side(second, Some(Seat::Second), first.score)
            + self.of_scores(first.score, second.score)
            + sum([
                (first.met.contains(&(seats.second, Seat::First)), SAME_GAME_AGAIN),
                (is_return, RETURN_GAME),
                (is_return && first.last.opponent == Some(seats.second), RETURN_GAME_AT_ONCE),
                (country.first.is_some() && country.first == country.second, SAME_COUNTRY),
            ])
    }

    pub fn of_bye(&self, entrant: EntrantId) -> i64 {
        let past = &self.pasts[&entrant];
        self.of_side(past, None, self.bye_score)
            + self.of_scores(past.score, self.bye_score)
            + sum([(past.had_bye, SECOND_BYE)])
    }

    fn of_side(&self, past: &Past, seat: Option<Seat>, other_score: i64) -> i64 {
        let float = Some(past.score.cmp(&other_score)).filter(|float| float.is_ne());
        let is_turned = float.is_some() && float.map(Ordering::reverse) == past.last.float;
        by_gap(&SEAT_GAP, past.seat_gap + seat.map_or(0, gap_of))
            + sum([
                (seat.is_some() && seat == past.last.seat, SAME_SEAT_AGAIN),
                (float.is_some() && float == past.last.float, SAME_FLOAT_AGAIN),
                (self.round >= 3 && is_turned && past.last.did_float_decide, FLOAT_MADE_GOOD),
            ])
    }

    /// A float costs more among the leaders, and more so in the later rounds.
    fn of_scores(&self, one: i64, other: i64) -> i64 {
        let elitism = match self.round {
            _ if other < 0 => 0,
            ..=3 => 100,
            4..=5 => 200,
            6..=9 => 300,
            10.. => 400,
        };
        by_gap(&FLOAT, one - other) + elitism * (one + other) * (one - other).abs() / 2
    }
}

fn add_round(pasts: &mut HashMap<EntrantId, Past>, tournament: &Tournament, round: u32) {
    pasts.values_mut().for_each(|past| past.last = LastRound::default());
    for board in tournament.boards(round) {
        let (seats, winner) = (board.seats(), board.outcome().and_then(|it| it.winner()));
        let before = seats.map(|id| pasts[&id].score);
        for seat in Seat::BOTH {
            let past = pasts.entry(seats[seat]).or_default();
            past.score += i64::from(board.half_points(seat));
            for own_seat in board.legs.iter().filter_map(|leg| leg.seat_of(seats[seat])) {
                past.seat_gap += gap_of(own_seat);
                past.met.insert((seats[!seat], own_seat));
            }
            let float = Some(before[seat].cmp(&before[!seat])).filter(|float| float.is_ne());
            let favourite = float.map(|float| if float.is_gt() { seat } else { !seat });
            let did_float_decide = favourite.is_some() && winner == favourite;
            past.last = LastRound {
                seat: Some(seat),
                opponent: Some(seats[!seat]),
                float,
                did_float_decide,
            };
        }
    }
    for entrant in tournament.byes_of(round) {
        let past = pasts.entry(entrant).or_default();
        past.score += 2 * i64::from(tournament.header.terms.games_per_pairing);
        (past.had_bye, past.last.float) = (true, Some(Ordering::Greater));
    }
}

fn gap_of(seat: Seat) -> i64 {
    if seat == Seat::First { 1 } else { -1 }
}

/// The last of `table` stands for all wider gaps.
fn by_gap(table: &[i64], gap: i64) -> i64 {
    table[(gap.unsigned_abs() as usize).min(table.len() - 1)]
}

fn sum<const N: usize>(terms: [(bool, i64); N]) -> i64 {
    terms.into_iter().filter(|&(applies, _)| applies).map(|(_, penalty)| penalty).sum()
}
