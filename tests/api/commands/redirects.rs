//! The commands, when the server's address is a redirect.

use super::proxy::Proxy;
use super::user::User;
use crate::support::*;

#[tokio::test]
async fn a_redirect_to_https_is_reported_with_the_address_to_use() {
    let world = World::new().await;
    let proxy = Proxy::before(&world).await;
    let secure = format!("{}/club", proxy.url.replace("http:", "https:"));
    proxy.answer_itself(&format!("308 Permanent Redirect\r\nLocation: {secure}{{path}}"));
    let user = User { server: proxy.url.clone(), ..User::of(&world) };
    for command in ["scoreboard", "play"] {
        let ran = user.run(command, "").await;
        let advice = format!("redirects to {secure}; use that address");
        assert!(!ran.succeeded && ran.err.contains(&advice), "{}", ran.err);
    }
}

#[tokio::test]
async fn a_redirect_is_followed_only_if_the_request_stays_whole() {
    let world = World::new().await;
    let (ann, proxy) = (world.player("ann").await, Proxy::before(&world).await);
    let user = User { server: proxy.url.clone(), ..User::of(&world) };
    proxy.answer_itself(&format!("301 Moved Permanently\r\nLocation: {}{{path}}", world.url()));
    user.output("scoreboard", "").await;
    for command in ["play".to_owned(), format!("play --list --token {}", ann.token)] {
        let ran = user.run(&command, "").await;
        assert!(ran.err.contains(&format!("redirects to {};", world.url())), "{}", ran.err);
    }
    proxy.answer_itself("302 Found\r\nLocation: {path}");
    assert!(user.run("scoreboard", "").await.err.contains("status 302"));
}
