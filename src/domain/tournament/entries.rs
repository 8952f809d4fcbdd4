//! Entering, withdrawing, and keeping the list of entrants.

use super::refusal::{invalid, not_allowed};
use super::{
    Actor, ArenaForm, Done, Entrant, EntrantId, Federation, Format, Identity, Refusal, Result,
    Stage, Step, Tournament, Verdict,
};
use crate::domain::{AbortReason, NameKey, quoted};

impl Tournament {
    pub(super) fn enter(
        &mut self,
        actor: &Actor,
        who: Identity,
        federation: Option<Federation>,
        step: &Step,
    ) -> Result<Done> {
        self.admit(actor, &who)?;
        let earlier = self.entry_of(&who)?;
        let is_late = self.header.stage != Stage::Open && earlier.and_then(|it| it.seed).is_none();
        if is_late && (self.is(Format::RoundRobin) || self.is(Format::Knockout)) {
            return not_allowed("the tournament has started, and its format takes no late entries");
        }
        let (earlier, most) = (earlier.map(|it| it.id), self.header.terms.format.most_entrants());
        if earlier.is_none() && self.entrants.len() >= most {
            return Err(Refusal::Full(most));
        }
        let next = EntrantId(self.entrants.last_key_value().map_or(1, |(last, _)| last.0 + 1));
        let id = earlier.unwrap_or(next);
        let entrant = self.entrants.entry(id).or_insert(Entrant {
            id,
            identity: who,
            rating: None,
            is_barred: false,
            is_withdrawn: false,
            seed: None,
            federation: Federation::default(),
            form: ArenaForm::default(),
            free_since: step.now,
        });
        entrant.is_withdrawn = false;
        if let Some(federation) = federation {
            entrant.federation = federation;
        }
        Ok(Done { number: id.0, is_new: earlier.is_none() })
    }

    fn admit(&self, actor: &Actor, who: &Identity) -> Result<()> {
        let terms = &self.header.terms;
        if who.player().is_some_and(|player| player.id == actor.player.id) {
            let is_invited = terms.invited.iter().any(|it| it.id == actor.player.id);
            return if is_invited || terms.invited.is_empty() {
                Ok(())
            } else {
                Err(Refusal::NotInvited)
            };
        }
        self.header.require_director(actor)?;
        match who.player().and_then(|player| player.cpu_level()) {
            Some(level) if terms.kind.level(level).is_none() => {
                invalid(format!("`cpu` cannot be {level}, which does not play {}", terms.kind))
            }
            None if self.is_online() => {
                invalid("online, people enter by themselves; send them the link, or use `invited`")
            }
            _ => Ok(()),
        }
    }

    /// The entry that `who` has already. A guest's name that is in use is taken for another person
    /// of that name, unless its bearer has withdrawn.
    fn entry_of(&self, who: &Identity) -> Result<Option<&Entrant>> {
        let own =
            who.player().and_then(|player| self.entrants.values().find(|it| it.is(player.id)));
        match (own, self.named(who.name())) {
            (Some(own), _) => Ok(Some(own)),
            (_, Some(namesake)) if namesake.is_withdrawn && who.player().is_none() => {
                match namesake.is_barred {
                    true => not_allowed(format!("{} is disabled", quoted(namesake.name()))),
                    false => Ok(Some(namesake)),
                }
            }
            (_, Some(namesake)) => Err(Refusal::NameTaken(namesake.name().to_owned())),
            (None, None) => Ok(None),
        }
    }

    /// Who leaves by themselves plays on in the game that they are in. Whom the director takes out
    /// of an online tournament forfeits it.
    pub(super) fn withdraw(
        &mut self,
        actor: &Actor,
        name: Option<&str>,
        step: &mut Step,
    ) -> Result<Done> {
        let own = self.entrants.values().find(|it| it.is(actor.player.id)).map(|it| it.id);
        let id = name.map_or(own, |name| self.named(name).map(|it| it.id)).ok_or_else(|| {
            Refusal::Missing(format!(
                "entrant named {}",
                quoted(name.unwrap_or(&actor.player.name))
            ))
        })?;
        if own != Some(id) {
            self.header.require_director(actor)?;
        }
        self.update_entrant(id, |entrant| entrant.is_withdrawn = true);
        if own != Some(id) && self.is_online() {
            let seated = self.open_legs().filter_map(|(slot, leg)| Some((slot, leg.seat_of(id)?)));
            for (slot, seat) in Vec::from_iter(seated) {
                self.stop_game(slot, AbortReason::DecidedByDirector, step);
                self.settle(slot, Verdict::forfeit_by(seat), step.now);
            }
        }
        Ok(Done { number: id.0, is_new: false })
    }

    pub(super) fn describe(
        &mut self,
        id: EntrantId,
        name: Option<String>,
        federation: Option<Federation>,
    ) -> Result<()> {
        let entrant = self.entrant(id)?;
        if let Some(name) = name.filter(|name| name != entrant.name()) {
            if entrant.player().is_some() {
                return invalid("`name` is for a guest; a player has the name of their account");
            }
            if let Some(namesake) = self.named(&name).filter(|namesake| namesake.id != id) {
                return Err(Refusal::NameTaken(namesake.name().to_owned()));
            }
            self.update_entrant(id, |entrant| entrant.identity = Identity::Guest(name));
        }
        if let Some(federation) = federation {
            self.update_entrant(id, |entrant| entrant.federation = federation);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, id: EntrantId) -> Result<()> {
        let entrant = self.entrant(id)?;
        let is_in_the_draw =
            entrant.seed.is_some() && (self.is(Format::RoundRobin) || self.is(Format::Knockout));
        let was_paired = entrant.form.last_opponent.is_some()
            || self.legs.values().any(|leg| leg.seat_of(id).is_some())
            || self.byes.iter().any(|&(_, rested)| rested == id);
        if is_in_the_draw || was_paired {
            return not_allowed("this entrant has been paired; withdraw them instead");
        }
        self.entrants.remove(&id);
        Ok(())
    }

    fn named(&self, name: &str) -> Option<&Entrant> {
        let key = NameKey::of(name);
        self.entrants.values().find(|entrant| NameKey::of(entrant.name()) == key)
    }
}
