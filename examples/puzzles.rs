//! Prints the puzzles that every server starts with, from games that the engine plays with itself.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use banmen::internal::games::othello::Othello;
use banmen::internal::games::othello::puzzles::{EMPTIES, Problem, Solver};
use banmen::internal::games::{Budget, GameRng, Hosted, Level, Rules, SearchContext, Tables};

const OF_EACH_SIZE: usize = 50;

fn main() {
    let (stop, mut tables, mut seen) = (AtomicBool::new(false), Tables::default(), HashSet::new());
    let (mut solver, mut seeds) = (Solver::new(&stop), 0..);
    for empties in EMPTIES {
        let positions = seeds.by_ref().filter_map(|seed| self_play(seed, empties, &mut tables));
        let problems = positions.filter_map(|position| Some(solver.problem_in(position)?.0));
        let is_new = |it: &Problem| {
            seen.insert(it.position.layout().map(|it| it.canonical().text().to_vec()))
        };
        for Problem { position, goal } in problems.filter(is_new).take(OF_EACH_SIZE) {
            println!("{position} {goal}");
        }
    }
}

/// A game between two players as careless as people are, stopped with so many empty squares.
fn self_play(seed: u64, empties: u32, tables: &mut Tables) -> Option<Othello> {
    let rng = GameRng::seeded(seed, 0);
    let mut context = SearchContext { rng, budget: Budget::default(), tables };
    let mut game = Othello::default();
    for chosen in Othello::balanced_opening(&mut context.rng) {
        game.play(chosen).ok()?;
    }
    while 64 - u32::from(game.discs().first + game.discs().second) > empties {
        game.play(Othello::choose(&game, Level::Club, &mut context)?).ok()?;
    }
    Some(game)
}
