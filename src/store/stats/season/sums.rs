//! The sums of some results, packed into one value. A row for each would take far longer to read.

use std::ops::Range;

use sqlx::AnyConnection;
use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::store::accounts::is_person;
use crate::store::db::{Binds, Row, fetch, numbers};
use crate::store::{Result, StoreError};

/// Wins, losses and draws in the first seat, and then in the second.
pub const CELLS: usize = 6;

#[derive(PartialEq)]
pub struct Sums {
    /// Names between spaces. A [`Sum`] has the place of its kind among them.
    pub kinds: String,
    pub packed: Vec<u8>,
}

/// So many of one player's games went one way. This layout is stored.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Sum {
    player: U32,
    kind: u8,
    /// The cell, and [`CELLS`] more against the CPU.
    class: u8,
    /// More games than this can hold take further sums.
    games: u8,
}

impl Sum {
    pub fn player(self) -> usize {
        self.player.get() as usize
    }

    pub fn kind(self) -> usize {
        self.kind.into()
    }

    pub fn cell(self) -> usize {
        usize::from(self.class) % CELLS
    }

    pub fn is_against_cpu(self) -> bool {
        usize::from(self.class) >= CELLS
    }

    pub fn games(self) -> u32 {
        self.games.into()
    }
}

pub fn unpack(packed: &[u8]) -> Result<&[Sum]> {
    <[Sum]>::ref_from_bytes(packed).map_err(|_| broken())
}

impl Sums {
    /// Counts the results that ended within `times`.
    pub async fn count(connection: &mut AnyConnection, times: Range<i64>) -> Result<Sums> {
        let mut binds = Binds::default();
        let (since, until) = (binds.add(times.start), binds.add(times.end));
        let is_against_person = is_person("opponent_id");
        let query = binds.query(format!(
            "SELECT kind, string_agg(player_id || ' ' || class || ' ' || games, ' ') AS sums FROM (
                 SELECT kind, player_id, CASE fate WHEN 'win' THEN 0 WHEN 'loss' THEN 1 ELSE 2 END
                     + CASE seat WHEN 'first' THEN 0 ELSE 3 END
                     + CASE WHEN {is_against_person} THEN 0 ELSE {CELLS} END AS class, COUNT(*) AS games
                 FROM results WHERE fate IS NOT NULL AND ended_at >= {since} AND ended_at < {until}
                 GROUP BY 1, 2, 3
             ) AS counted GROUP BY kind ORDER BY kind"
        ));
        let read = |row: &Row<'_>| Ok((row.get::<String>("kind")?, numbers(row, "sums")?));
        let (mut kinds, mut packed) = (Vec::new(), Vec::new());
        for (kind, mut sums) in fetch(connection, query, read).await? {
            sums.sort_unstable();
            for [player, class, mut games] in sums {
                let player = U32::new(player.try_into().map_err(|_| broken())?);
                while games > 0 {
                    let some = u8::try_from(games).unwrap_or(u8::MAX);
                    games -= i64::from(some);
                    let sum =
                        Sum { player, kind: kinds.len() as u8, class: class as u8, games: some };
                    packed.extend(sum.as_bytes());
                }
            }
            kinds.push(kind);
        }
        Ok(Sums { kinds: kinds.join(" "), packed })
    }
}

fn broken() -> StoreError {
    StoreError::Broken("the sums of a season cannot be read".to_owned())
}
