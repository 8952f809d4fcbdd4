//! Keyset paging behind an opaque cursor.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::check;
use crate::api::error::{ApiError, Result};
use crate::wire::{Page, WholeListQuery};

const DEFAULT_LIMIT: u32 = 50;
const LARGEST_LIMIT: u32 = 200;
const CHECK_BYTES: usize = 6;

/// A request for one page of a list, in which a `K` tells a row's place.
///
/// A cursor is a checksum and then the last row's place. The checksum catches a cursor that was
/// altered or comes from another list. It need not be secret, since a place that is made up with
/// care only starts a public list elsewhere.
pub struct Paging<K> {
    list: String,
    limit: usize,
    pub after: Option<K>,
}

impl<K: Serialize + DeserializeOwned> Paging<K> {
    /// `list` names the order that the places are in. It goes into the checksum, so a list whose
    /// name changes refuses the cursors that clients hold.
    pub fn new(list: &str, limit: Option<u32>, cursor: Option<&str>) -> Result<Paging<K>> {
        let limit =
            check::within("limit", limit.unwrap_or(DEFAULT_LIMIT), 1..=LARGEST_LIMIT)? as usize;
        let decode = |cursor| {
            let bytes = URL_SAFE_NO_PAD.decode(cursor).ok()?;
            let (sum, place) = bytes.split_at_checked(CHECK_BYTES)?;
            (sum == checksum(list, place)).then(|| serde_json::from_slice(place).ok())?
        };
        let forged = || {
            ApiError::invalid("`cursor` is not from this list; send the `next` of its last page")
        };
        Ok(Paging {
            list: list.to_owned(),
            limit,
            after: cursor.map(|cursor| decode(cursor).ok_or_else(forged)).transpose()?,
        })
    }

    /// For a list that is short enough to be one page, unless `limit` asks for smaller ones.
    pub fn whole_by_default(list: &str, query: &WholeListQuery) -> Result<Paging<K>> {
        let paging = Paging::new(list, query.limit, query.cursor.as_deref())?;
        Ok(Paging { limit: query.limit.map_or(u32::MAX as usize, |_| paging.limit), ..paging })
    }

    /// How many rows to read: one more than the page holds, which tells whether there is a next.
    pub fn rows_wanted(&self) -> usize {
        self.limit + 1
    }

    pub fn page<T>(&self, rows: impl IntoIterator<Item = (K, T)>) -> Page<T> {
        let (places, mut items): (Vec<K>, Vec<T>) = rows.into_iter().unzip();
        let last = places.get(self.limit - 1).filter(|_| items.len() > self.limit);
        let next = last
            .and_then(|place| serde_json::to_vec(place).ok())
            .map(|place| URL_SAFE_NO_PAD.encode([checksum(&self.list, &place), place].concat()));
        items.truncate(self.limit);
        Page { items, next }
    }

    /// The page of a short list that is read whole, in the order of its rows' places.
    pub fn page_of_all<T>(
        &self,
        all: impl IntoIterator<Item = T>,
        place: impl Fn(&T) -> K,
    ) -> Page<T>
    where
        K: Ord,
    {
        let rows = BTreeMap::from_iter(all.into_iter().map(|row| (place(&row), row)));
        self.page(rows.into_iter().filter(|(place, _)| Some(place) > self.after.as_ref()))
    }
}

fn checksum(list: &str, place: &[u8]) -> Vec<u8> {
    Sha256::new().chain_update(list).chain_update(place).finalize()[..CHECK_BYTES].to_vec()
}
