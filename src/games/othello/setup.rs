//! The setup of a game of Othello or a variant: its position, or nothing for the standard start,
//! and then a suffix if a side may always pass.

use std::fmt::Display;
use std::str::FromStr;

use crate::games::core::{InvalidPosition, Rules, SetupError, SetupOptions};

const FREE_PASS: &str = "+free_pass";

pub fn write<G>(options: SetupOptions<'_>) -> Result<String, SetupError>
where
    G: Rules + Display + FromStr<Err = InvalidPosition>,
{
    let position = options.position_alone::<G>()?;
    Ok(if options.free_pass { position + FREE_PASS } else { position })
}

pub fn read<G: Default + FromStr>(setup: &str, with_free_pass: fn(G) -> G) -> Option<G> {
    match setup.strip_suffix(FREE_PASS) {
        Some(position) => read(position, with_free_pass).map(with_free_pass),
        None if setup.is_empty() => Some(G::default()),
        None => setup.parse().ok(),
    }
}
