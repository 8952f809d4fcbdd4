//! What people can ask of a tournament, and who may ask it.

use super::refusal::not_allowed;
use super::{
    EntrantId, Federation, Header, Identity, Lineup, Refusal, Report, Result, Stage, Step,
    TermsChange, Tournament,
};
use crate::domain::{Player, PlayerId};

#[derive(Debug, Clone)]
pub enum Command {
    Change(Box<TermsChange>),
    Enter {
        who: Identity,
        federation: Option<Federation>,
    },
    /// Without a name, oneself.
    Withdraw {
        name: Option<String>,
    },
    /// Only a guest can be given a `name`.
    Describe {
        entrant: EntrantId,
        name: Option<String>,
        federation: Option<Federation>,
    },
    /// Strikes out an entrant who was never paired.
    Remove(EntrantId),
    /// Without a line-up, the format's own pairing.
    StartRound(Option<Lineup<String>>),
    ChangePairings {
        round: u32,
        lineup: Lineup<String>,
    },
    CancelRound(u32),
    Decide {
        round: u32,
        board: u32,
        report: Report,
    },
    ClearResult {
        round: u32,
        board: u32,
    },
    Finish,
}

/// Who gives a command.
#[derive(Debug, Clone)]
pub struct Actor {
    pub player: Player,
    pub is_admin: bool,
}

/// What a command was about.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Done {
    /// The number of the entrant or the round that it made or found, or else 0.
    pub number: u32,
    pub is_new: bool,
}

impl Header {
    /// An admin can stand in for any director, who may have left or been deleted.
    pub fn can_be_directed_by(&self, player: PlayerId, is_admin: bool) -> bool {
        is_admin || self.director.id == player
    }

    pub(super) fn require_director(&self, actor: &Actor) -> Result<()> {
        let may = self.can_be_directed_by(actor.player.id, actor.is_admin);
        if may { Ok(()) } else { Err(Refusal::NotDirector) }
    }

    pub(super) fn require_unfinished(&self) -> Result<()> {
        if self.stage == Stage::Finished {
            not_allowed("the tournament is finished")
        } else {
            Ok(())
        }
    }

    pub fn allow_deletion(&self, actor: &Actor) -> Result<()> {
        self.require_director(actor)?;
        match self.stage {
            Stage::Open => Ok(()),
            _ => not_allowed("a tournament can be deleted only before its first round"),
        }
    }
}

impl Tournament {
    /// After a refusal the tournament may be half changed, and must be dropped.
    pub fn apply(&mut self, actor: &Actor, command: Command, step: &mut Step) -> Result<Done> {
        if !matches!(command, Command::Enter { .. } | Command::Withdraw { .. }) {
            self.header.require_director(actor)?;
        }
        if !matches!(command, Command::Change(_) | Command::Describe { .. } | Command::Finish) {
            self.header.require_unfinished()?;
        }
        match command {
            Command::Enter { who, federation } => return self.enter(actor, who, federation, step),
            Command::Withdraw { name } => return self.withdraw(actor, name.as_deref(), step),
            Command::StartRound(lineup) => return self.start_round(lineup, step),
            Command::Change(change) => self.change_terms(*change),
            Command::Describe { entrant, name, federation } => {
                self.describe(entrant, name, federation)
            }
            Command::Remove(entrant) => self.remove(entrant),
            Command::ChangePairings { round, lineup } => self.change_pairings(round, lineup),
            Command::CancelRound(round) => self.cancel_round(round, step),
            Command::Decide { round, board, report } => self.decide(round, board, &report, step),
            Command::ClearResult { round, board } => self.clear_result(round, board, step),
            Command::Finish => self.finish_by(actor, step),
        }
        .map(|()| Done::default())
    }
}
