//! Keyset paging behind an opaque cursor.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::failure::{Failure, Result};
use super::input;
use crate::wire::Page;

const DEFAULT_LIMIT: u32 = 50;
const LARGEST_LIMIT: u32 = 200;
const CHECK_BYTES: usize = 6;

/// A request for one page of a list in which `K` is a row's place.
///
/// A cursor is a place behind a checksum. That catches one that was altered or comes from another
/// list; it need not be secret, since a place made up with care only starts a public list elsewhere.
pub struct Paging<K> {
    list: String,
    limit: usize,
    pub after: Option<K>,
}

impl<K: Serialize + DeserializeOwned> Paging<K> {
    /// `list` names the order that the places are in.
    pub fn new(list: &str, limit: Option<u32>, cursor: Option<&str>) -> Result<Paging<K>> {
        let limit =
            input::within("limit", limit.unwrap_or(DEFAULT_LIMIT), 1..=LARGEST_LIMIT)? as usize;
        let decode = |cursor| {
            let bytes = URL_SAFE_NO_PAD.decode(cursor).ok()?;
            let (check, place) = bytes.split_at_checked(CHECK_BYTES)?;
            (check == checksum(list, place)).then(|| serde_json::from_slice(place).ok())?
        };
        let forged =
            || Failure::invalid("`cursor` is not from this list; send the `next` of its last page");
        Ok(Paging {
            list: list.to_owned(),
            limit,
            after: cursor.map(|cursor| decode(cursor).ok_or_else(forged)).transpose()?,
        })
    }

    /// One more than the page holds, which tells whether there is a next.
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
}

fn checksum(list: &str, place: &[u8]) -> Vec<u8> {
    Sha256::new().chain_update(list).chain_update(place).finalize()[..CHECK_BYTES].to_vec()
}
