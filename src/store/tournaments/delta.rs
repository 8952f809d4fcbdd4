//! The difference between two states of a tournament, and the statements that store it.

use std::collections::{BTreeMap, BTreeSet};

use super::row::{bye_key, entrant_fields, entrant_key, invitee_key, leg_fields, leg_key};
use crate::domain::PlayerId;
use crate::domain::tournament::{Entrant, EntrantId, Leg, Slot, Tournament, TournamentId};
use crate::store::db::bulk::{Fields, Statement, string};

pub struct Delta {
    invitees: Changes<PlayerId, ()>,
    entrants: Changes<EntrantId, Entrant>,
    legs: Changes<Slot, Leg>,
    byes: Changes<(u32, EntrantId), ()>,
}

/// What happens to one table.
struct Changes<K, V> {
    written: Vec<(K, V)>,
    removed: Vec<K>,
}

impl Delta {
    pub fn between(old: &Tournament, new: &Tournament) -> Delta {
        let invitees =
            |it: &Tournament| it.header.terms.invited.iter().map(|player| player.id).collect();
        Delta {
            invitees: Changes::of_set(&invitees(old), &invitees(new)),
            entrants: Changes::of_map(&old.entrants, &new.entrants),
            legs: Changes::of_map(&old.legs, &new.legs),
            byes: Changes::of_set(&old.byes, &new.byes),
        }
    }

    pub fn is_empty(&self) -> bool {
        let Delta { invitees, entrants, legs, byes } = self;
        invitees.is_empty() && entrants.is_empty() && legs.is_empty() && byes.is_empty()
    }

    /// In an order that keeps the foreign keys.
    pub fn statements(&self, id: TournamentId) -> [Statement<'_>; 8] {
        let Delta { invitees, entrants, legs, byes } = self;
        [
            byes.removal("tournament_byes", id, bye_key),
            legs.removal("tournament_legs", id, leg_key),
            entrants.removal("tournament_entrants", id, entrant_key),
            invitees.removal("tournament_invitees", id, invitee_key),
            invitees.writing("tournament_invitees", id, invitee_key, |()| Vec::new()),
            entrants.writing("tournament_entrants", id, entrant_key, entrant_fields),
            legs.writing("tournament_legs", id, leg_key, leg_fields),
            byes.writing("tournament_byes", id, bye_key, |()| Vec::new()),
        ]
    }
}

impl<K: Copy + Ord> Changes<K, ()> {
    fn of_set(old: &BTreeSet<K>, new: &BTreeSet<K>) -> Self {
        let written = new.difference(old).map(|&key| (key, ())).collect();
        Changes { written, removed: old.difference(new).copied().collect() }
    }
}

impl<K: Copy + Ord, V: Clone + PartialEq> Changes<K, V> {
    fn of_map(old: &BTreeMap<K, V>, new: &BTreeMap<K, V>) -> Self {
        let changed = new.iter().filter(|&(key, value)| old.get(key) != Some(value));
        Changes {
            written: changed.map(|(&key, value)| (key, value.clone())).collect(),
            removed: old.keys().filter(|key| !new.contains_key(key)).copied().collect(),
        }
    }

    fn is_empty(&self) -> bool {
        self.written.is_empty() && self.removed.is_empty()
    }

    fn removal(&self, table: &str, id: TournamentId, key: KeyFields<K>) -> Statement<'static> {
        Statement::delete(table, self.removed.iter().map(|&it| within(id, key(it))).collect())
    }

    fn writing(
        &self,
        table: &str,
        id: TournamentId,
        key: KeyFields<K>,
        fields: fn(&V) -> Fields<'_>,
    ) -> Statement<'_> {
        let rows = self.written.iter().map(|(it, value)| {
            within(id, key(*it)).into_iter().chain(fields(value)).collect::<Fields<'_>>()
        });
        let some_key = self.written.first().map(|&(it, _)| within(id, key(it))).unwrap_or_default();
        Statement::upsert(table, &Vec::from_iter(some_key.iter().map(|it| it.0)), rows.collect())
    }
}

type KeyFields<K> = fn(K) -> Fields<'static>;

fn within(tournament: TournamentId, mut key: Fields<'static>) -> Fields<'static> {
    key.insert(0, ("tournament_id", string(tournament.to_string())));
    key
}
