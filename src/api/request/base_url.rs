//! Where the sender of a request sees this server.
//!
//! Any sender's headers are believed, since they change only the answer to its own request.

use actix_web::HttpRequest;
use actix_web::http::header::HeaderMap;
use actix_web::http::uri::Authority;

/// The address of the page, without a closing slash.
pub fn base_url(http: &HttpRequest) -> String {
    let seen = http.connection_info();
    let scheme = if seen.scheme().eq_ignore_ascii_case("https") { "https" } else { "http" };
    let is_host = seen.host().parse::<Authority>().is_ok();
    let host = if is_host { seen.host() } else { http.app_config().host() };
    format!("{scheme}://{host}{}", prefix_in(http.headers()).unwrap_or_default())
}

/// The path that a proxy has stripped, without a closing slash. Anything but a plain path is
/// ignored, so that no answer can be made to point at another host.
pub fn prefix_in(headers: &HeaderMap) -> Option<&str> {
    let prefix = headers.get("x-forwarded-prefix")?.to_str().ok()?.trim_end_matches('/');
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._~%@+".contains(it);
    let is_segment = |it: &str| !matches!(it, "" | "." | "..") && it.chars().all(is_plain);
    prefix.strip_prefix('/')?.split('/').all(is_segment).then_some(prefix)
}
