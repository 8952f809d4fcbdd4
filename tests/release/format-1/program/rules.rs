use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use banmen::rules::bingo::{Bingo, Card, Number};
use banmen::rules::othello::{self, Move, Othello};
use banmen::rules::tictactoe::{self, TicTacToe};
use banmen::rules::{
    IllegalMove, InvalidMove, InvalidPosition, Outcome, PerSeat, Rules, Seat, Square,
};

use super::Plain;

implements!(Seat, Move, Number, Square<8>, Square<5>, TicTacToe: Plain + Copy + Eq + Hash + Display);
implements!(Number, Square<8>, Square<3>: Ord);
implements!(Move, Number, Square<8>, Square<3>: FromStr<Err = InvalidMove>);
implements!(Othello, TicTacToe: Plain + Copy + Eq + Default + Display + FromStr<Err = InvalidPosition>);
implements!(Outcome, Card: Plain + Copy + Eq);
implements!(Bingo: Plain + Eq + Rules<Move = Number>);
implements!(Othello: Rules<Move = Move>);
implements!(TicTacToe: Rules<Move = Square<3>>);
implements!(PerSeat<u8>: Plain + Copy + Default + Eq + Hash);
implements!(InvalidMove, IllegalMove: Plain + Copy + Eq + Error);
implements!(InvalidPosition: Plain + Clone + Eq + Error);

fields!(Outcome { winner: Option<Seat>, score: Option<PerSeat<u8>> });

/// Uses nothing but the bounds that the trait promises.
fn play_first_moves<G: Rules>(start: &G) -> Outcome {
    let mut game = start.clone();
    while game.turn().is_some() {
        let chosen = game.legal_moves()[0];
        assert!(chosen.to_string().parse::<G::Move>() == Ok(chosen));
        game.play(chosen).unwrap();
    }
    game.outcome().unwrap()
}

/// A user's own game. A new required item in the trait would break it.
#[derive(Clone)]
struct Wrapped(TicTacToe);

impl Rules for Wrapped {
    type Move = tictactoe::Square;

    fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    fn legal_moves(&self) -> Vec<Square<3>> {
        self.0.legal_moves()
    }

    fn play(&mut self, chosen: Square<3>) -> Result<(), IllegalMove> {
        self.0.play(chosen)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}

#[test]
fn seats_and_squares() {
    let [first, second]: [Seat; 2] = Seat::BOTH;
    let number = |seat| match seat {
        Seat::First => 1_u8,
        Seat::Second => 2,
    };
    assert_eq!((!first, first.name(), second.to_string()), (second, "first", "second".into()));
    let mut counts = PerSeat::from_fn(number).map(u32::from);
    counts[first] += counts[second];
    assert_eq!([counts, PerSeat::seen_from(second, 2, 3)], [PerSeat { first: 3, second: 2 }; 2]);

    const D3: Option<othello::Square> = Square::<8>::new(19);
    const INDEX: u8 = D3.unwrap().index();
    assert_eq!(("d3".parse().ok(), INDEX), (D3, 19));
    assert_eq!(Square::<5>::new(24).unwrap().to_string(), "e5");
    assert_eq!(tictactoe::Square::new(9), None);
}

#[test]
fn othello() {
    let mut game = Othello::default();
    let square = |chosen| match chosen {
        Move::Place(square) => Some(square),
        Move::Pass => None,
    };
    assert_eq!(game.play(Move::Pass), Err(IllegalMove::PassNotAllowed));
    assert_eq!(game.play("a1".parse().unwrap()), Err(IllegalMove::FlipsNothing));
    assert_eq!(game.play("d4".parse().unwrap()), Err(IllegalMove::Occupied));
    game.play("d3".parse().unwrap()).unwrap();
    let (flipped, rows): (Vec<othello::Square>, Vec<String>) = (game.flipped(), game.rows());
    assert_eq!((Some(flipped[0]), &*rows[2]), (square("d4".parse().unwrap()), "---X----"));
    assert_eq!(game.discs(), PerSeat::<u8> { first: 4, second: 1 });
    assert_eq!(game.to_string().parse::<Othello>().unwrap().rows(), rows);
    assert_eq!(game.with_free_pass().legal_moves().last(), Some(&Move::Pass));
    assert!(play_first_moves(&game).score.is_some());
}

#[test]
fn tictactoe() {
    assert_eq!(play_first_moves(&Wrapped(TicTacToe::default())).winner, Some(Seat::First));
    let mut won: TicTacToe = "XXXOO---- O".parse().unwrap();
    let (line, rows): (Vec<Square<3>>, Vec<String>) = (won.winning_line().unwrap(), won.rows());
    assert_eq!((line[2].to_string(), &*rows[1]), ("c1".into(), "OO-"));
    assert_eq!(won.play(line[0]), Err(IllegalMove::GameOver));
    for (text, error) in [
        ("---------", InvalidPosition::NoSide),
        ("-- X", InvalidPosition::CellCount { expected: 9_usize, found: 2_usize }),
        ("?-------- X", InvalidPosition::Cell { square: "a1".to_owned(), found: '?' }),
    ] {
        assert_eq!(text.parse::<TicTacToe>(), Err(error));
    }
}

#[test]
fn bingo() {
    let card = Card::new(std::array::from_fn::<u8, 25, _>(|cell| cell as u8 + 1)).unwrap();
    let mut game = Bingo::new(PerSeat { first: card, second: card });
    let seven = Number::new(7_u8).unwrap();
    game.play(seven).unwrap();
    assert_eq!(game.play(seven), Err(IllegalMove::AlreadyCalled));
    let (calls, rows): (&[Number], [[u8; 5]; 5]) = (game.calls(), game.cards().first.rows());
    assert_eq!((calls[0].get(), game.lines()), (rows[1][1], PerSeat::<u8>::default()));
    assert_eq!(play_first_moves(&game).winner, None);
}
