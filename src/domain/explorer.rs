//! What the opening explorer keeps of a game, and what it makes of many.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use sha2::{Digest, Sha256};

use super::{Game, GameId, History, PlayerId};
use crate::games::{Kind, PerSeat, Seat, State};

/// A game is known in the position before each of so many of its plies.
pub const PLIES: usize = 25;

/// The step of a game that ends in a position.
const END: u8 = u8::MAX;

/// Names a position of one kind together with its mirror images. It is stored, so the way it is
/// made must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub i64);

/// A set of games that is counted apart. It is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shelf(pub i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    All,
    Played,
    Imported,
}

/// One game, as the explorer files it.
#[derive(Debug, Clone)]
pub struct Entry {
    pub game: GameId,
    pub kind: Kind,
    /// The first [`PLIES`] of its moves, separated by spaces.
    pub moves: String,
    pub winner: Option<Seat>,
    /// The same for all imports of one game. Just one of them is on the shared shelf.
    pub identity: Option<i64>,
    /// The shelf that is everyone's, if it is on one.
    pub shared: Option<Shelf>,
    /// Its players' shelves, or first its importer's.
    pub own: PerSeat<Option<Shelf>>,
}

/// How some games ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Endings {
    pub first_wins: i64,
    pub second_wins: i64,
    pub draws: i64,
}

/// Some games that went on from a position by one step.
pub struct Sighting {
    pub step: u8,
    pub endings: Endings,
    /// One of them, with a number that is higher for a later one.
    pub example: Option<(i64, GameId)>,
}

/// What was played in one position.
pub struct Survey {
    pub endings: Endings,
    /// Most played first. Each has the moves that are mirror images of each other, at least one.
    pub branches: Vec<(Vec<String>, Endings)>,
    /// Latest first.
    pub examples: Vec<GameId>,
}

impl Node {
    /// `None` in a kind with secrets.
    pub fn of(kind: Kind, state: &State) -> Option<Node> {
        Some(Node::named(kind, state.layout()?.canonical().text()))
    }

    fn named(kind: Kind, canonical: &[u8]) -> Node {
        Node(hash([kind.name().as_bytes(), canonical]))
    }
}

impl Shelf {
    /// The counted games between people.
    const PLAYED: Shelf = Shelf(1);
    pub const IMPORTED: Shelf = Shelf(2);

    /// A player's counted games in one seat, or without a seat their imports.
    fn of(player: PlayerId, seat: Option<Seat>) -> Shelf {
        Shelf(4 * player.0 + seat.map_or(3, |seat| 1 + seat as i64))
    }

    /// An import has no seat that is its importer's, so a `seat` leaves the imports out.
    pub fn all_for(source: Source, player: Option<PlayerId>, seat: Option<Seat>) -> Vec<Shelf> {
        let (mut played, mut imported) = (vec![Shelf::PLAYED], vec![Shelf::IMPORTED]);
        if let Some(player) = player {
            let seats = Seat::BOTH.into_iter().filter(|&it| seat.is_none_or(|seat| seat == it));
            played = seats.map(|seat| Shelf::of(player, Some(seat))).collect();
            imported = Vec::from_iter(seat.is_none().then(|| Shelf::of(player, None)));
        }
        match source {
            Source::All => [played, imported].concat(),
            Source::Played => played,
            Source::Imported => imported,
        }
    }
}

impl Entry {
    /// `None` for a game that the explorer leaves out. An import has a `fingerprint`.
    pub fn of(game: &Game, fingerprint: Option<&str>) -> Option<Entry> {
        let (kind, winner) = (game.options.kind, game.result().ok()?.winner);
        let is_standard = game.options.position.is_none() && game.history.ply() > 0;
        game.history.state().layout().filter(|_| is_standard)?;
        let moves = Vec::from_iter(game.history.moves().take(PLIES)).join(" ");
        let player = |seat| Some(Shelf::of(game.seats[seat].as_ref()?.id, Some(seat)));
        let entry = Entry {
            game: game.id,
            kind,
            moves,
            winner,
            identity: None,
            shared: game.options.opponent.is_person().then_some(Shelf::PLAYED),
            own: PerSeat::from_fn(player),
        };
        let Some(import) = &game.import else { return game.is_counted().then_some(entry) };
        let parts = [kind.name(), winner.map_or("draw", Seat::name), fingerprint?];
        let own = PerSeat { first: Some(Shelf::of(import.by.id, None)), second: None };
        Some(Entry { identity: Some(hash(parts.map(str::as_bytes))), own, ..entry })
    }

    /// Each position that the game is known in, with the step that it took from there.
    pub fn path(&self) -> Vec<(Node, u8)> {
        let history = History::replay(self.kind, "", self.moves.split(' '));
        let states = history.map(|history| history.states()).unwrap_or_default();
        let layouts = Vec::from_iter(states.iter().filter_map(State::layout));
        let path = layouts.iter().enumerate().take(PLIES).map(|(ply, layout)| {
            let canonical = layout.canonical();
            let step = layouts.get(ply + 1).map_or(END, |next| canonical.step_to(next));
            (Node::named(self.kind, canonical.text()), step)
        });
        path.collect()
    }

    pub fn shelves(&self) -> impl Iterator<Item = Shelf> {
        [self.shared, self.own.first, self.own.second].into_iter().flatten()
    }
}

impl Endings {
    pub fn of_one_game(winner: Option<Seat>) -> Endings {
        let count = |ending| i64::from(winner == ending);
        let [first_wins, second_wins] = Seat::BOTH.map(Some).map(count);
        Endings { first_wins, second_wins, draws: count(None) }
    }

    pub fn games(self) -> i64 {
        self.first_wins + self.second_wins + self.draws
    }
}

impl AddAssign for Endings {
    fn add_assign(&mut self, other: Endings) {
        self.first_wins += other.first_wins;
        self.second_wins += other.second_wins;
        self.draws += other.draws;
    }
}

impl Survey {
    const MOST_EXAMPLES: usize = 8;

    /// Sums the `sightings` of `state`, in its own squares.
    pub fn of(state: &State, sightings: &[Sighting]) -> Survey {
        let (mut endings, mut by_step) = (Endings::default(), BTreeMap::<u8, (_, Endings)>::new());
        for sighting in sightings {
            endings += sighting.endings;
            by_step.entry(sighting.step).or_insert((Vec::new(), Endings::default())).1 +=
                sighting.endings;
        }
        for text in state.legal_moves() {
            if let Some((moves, _)) = state.step_of(&text).and_then(|step| by_step.get_mut(&step)) {
                moves.push(text);
            }
        }
        let mut branches = Vec::from_iter(by_step.into_values().filter(|it| !it.0.is_empty()));
        branches.sort_by_key(|(moves, endings)| (Reverse(endings.games()), moves.clone()));
        let examples = BTreeMap::from_iter(sightings.iter().filter_map(|it| it.example));
        let examples = examples.into_values().rev().take(Survey::MOST_EXAMPLES).collect();
        Survey { endings, branches, examples }
    }
}

fn hash<const N: usize>(parts: [&[u8]; N]) -> i64 {
    let digest = Sha256::digest(parts.join(&b' '));
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}
