//! Accounts, tokens and links as the API shows them.

use actix_web::http::header::{CACHE_CONTROL, LOCATION};
use actix_web::{HttpResponse, HttpResponseBuilder};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use qrcode::QrCode;
use serde::Serialize;

use crate::api::games::present::word;
use crate::api::stats::present::{by_kind, record};
use crate::domain::{Code, TokenInfo};
use crate::service::{Credentials, Profile, SignInCode};
use crate::wire::{self, Secret, Timestamp};

/// Answers with something that no cache may keep.
pub fn secretly(mut response: HttpResponseBuilder, value: impl Serialize) -> HttpResponse {
    response.insert_header((CACHE_CONTROL, "no-store")).json(value)
}

pub fn created_at(path: String) -> HttpResponseBuilder {
    let mut response = HttpResponse::Created();
    response.insert_header((LOCATION, path));
    response
}

pub fn player_path(name: &str) -> String {
    format!("/v1/players/{}", utf8_percent_encode(name, NON_ALPHANUMERIC))
}

pub fn credentials(Credentials { player, token }: Credentials) -> wire::Credentials {
    wire::Credentials { id: player.id.0, name: player.name, token: token.reveal() }
}

pub fn profile(Profile { account, stats }: Profile) -> wire::Profile {
    wire::Profile {
        id: account.player.id.0,
        name: account.player.name,
        role: word(account.role),
        created_at: Timestamp(account.created_at),
        total: record(stats.total(), None),
        stats: by_kind(stats),
    }
}

pub fn token(info: TokenInfo, current: bool) -> wire::TokenInfo {
    wire::TokenInfo {
        id: info.id.to_string(),
        label: info.label,
        scope: word(info.scope),
        origin: word(info.origin),
        created_at: Timestamp(info.created_at),
        last_used_at: info.last_used_at.map(Timestamp),
        current,
        token: None,
    }
}

pub fn recovery(SignInCode { player, code, expires_at }: SignInCode, base: &str) -> wire::Recovery {
    let Link { code: recovery, url, qr } = Link::to(base, "sign-in", code);
    let (id, name) = (player.id.0, player.name);
    wire::Recovery { id, name, recovery, url, qr, expires_at: Timestamp(expires_at) }
}

/// A link that opens a view of the page with a code.
pub struct Link {
    pub code: Secret,
    pub url: Secret,
    pub qr: Vec<Secret>,
}

impl Link {
    pub fn to(base: &str, view: &str, code: Code) -> Link {
        let url = format!("{base}/#/{view}/{}", code.reveal());
        // Only an address of thousands of characters does not fit, and it gets no picture.
        let squares = QrCode::new(&url).map(|qr| qr.to_debug_str('1', '0')).unwrap_or_default();
        let qr = squares.lines().map(Secret::from).collect();
        Link { code: Secret(code.reveal()), url: Secret(url), qr }
    }
}
