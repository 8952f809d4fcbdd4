use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;

use crate::api::context::Context;

/// The client's address: the peer's or, behind trusted proxies, the last address that one of them
/// added to `X-Forwarded-For`. The client could have made up any that stand before that one.
pub fn client_ip(http: &HttpRequest, context: &Context) -> IpAddr {
    let is_proxy =
        |ip: &IpAddr| context.settings.trusted_proxies.iter().any(|net| net.contains(ip));
    let mut ip =
        http.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
    let lines = http.headers().get_all(X_FORWARDED_FOR).rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    while is_proxy(&ip)
        && let Some(earlier) = hops.next().and_then(parse_hop)
    {
        ip = earlier.to_canonical();
    }
    ip
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}
