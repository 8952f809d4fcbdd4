//! Limits on wrong passwords and codes. A right one costs nothing.

use std::time::Duration;

use super::rate::CostRate;
use super::{Address, Limits};
use crate::domain::{PlayerId, TokenHash};
use crate::service::{Clock, Error, Result};

const HOUR: Duration = Duration::from_secs(60 * 60);

/// An attempt at a secret. Each sort has allowances of its own, so strangers who guess at a name
/// stop neither its owner's change of password nor a link to the owner's next device.
#[derive(Debug, Clone, Copy)]
pub enum Guess {
    /// `name` is a hash, since what was sent may be long, or a password in the wrong field.
    Password {
        name: TokenHash,
        from: Address,
    },
    /// By someone who has one of the player's tokens.
    OwnPassword(PlayerId),
    Code(Address),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Allowance {
    Name(TokenHash),
    Owner(PlayerId),
    PasswordsFrom(Address),
    CodesFrom(Address),
}

impl Guess {
    fn allowances(self) -> Vec<Allowance> {
        match self {
            Guess::Password { name, from } => {
                vec![Allowance::PasswordsFrom(from), Allowance::Name(name)]
            }
            Guess::OwnPassword(player) => vec![Allowance::Owner(player)],
            Guess::Code(from) => vec![Allowance::CodesFrom(from)],
        }
    }
}

pub struct Guesses {
    by_player: Rate,
    by_address: Rate,
}

struct Rate {
    wrong: CostRate<Allowance>,
    limit: String,
}

impl Guesses {
    pub fn new(limits: &Limits, clock: &Clock) -> Guesses {
        let rate = |most, whose| Rate {
            wrong: CostRate::new(most, HOUR, clock),
            limit: format!("the limit is {most} wrong passwords or codes an hour {whose}"),
        };
        Guesses {
            by_player: rate(limits.player_guesses_per_hour, "for one name"),
            by_address: rate(limits.address_guesses_per_hour, "from one address"),
        }
    }

    pub fn admit(&self, guess: Guess) -> Result<()> {
        guess.allowances().into_iter().try_for_each(|allowance| {
            let Rate { wrong, limit } = self.rate(allowance);
            // Half a guess must be left, so that rounding cannot decide about the last whole one.
            let admitted = wrong.admit(&allowance, -0.5);
            admitted.map_err(|wait| Error::RateLimited { limit: limit.clone(), wait })
        })
    }

    pub fn count_wrong(&self, guess: Guess) {
        for allowance in guess.allowances() {
            // The guess has been made, so there is nothing left to refuse.
            let _ = self.rate(allowance).wrong.charge(allowance, 1.0);
        }
    }

    pub fn forget_idle(&self) {
        self.by_player.wrong.forget_idle();
        self.by_address.wrong.forget_idle();
    }

    fn rate(&self, allowance: Allowance) -> &Rate {
        match allowance {
            Allowance::Name(_) | Allowance::Owner(_) => &self.by_player,
            Allowance::PasswordsFrom(_) | Allowance::CodesFrom(_) => &self.by_address,
        }
    }
}
