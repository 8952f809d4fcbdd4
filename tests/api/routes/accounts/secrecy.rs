//! Where secrets must not end up.

use banmen::client::Client;
use banmen::wire::{NewToken, PageQuery, SignIn, SignUp};

use crate::support::*;

#[tokio::test]
async fn no_password_token_or_code_reaches_a_log_a_receipt_or_the_database() {
    let database = TestDatabase::sqlite();
    let mut server = Process::serve(&database.url, &["--log-level", "trace"]);
    let anyone = Client::new(&server.url).unwrap().with_idempotency_key("one key for all");
    let first = anyone.sign_up(&SignUp::default().name("alice").password(PASSWORD)).await.unwrap();
    assert!(run(&["player", "promote", "alice", "--database", &database.url]).await.0);
    let alice = anyone.with_token(&first.token);
    anyone.sign_in(&SignIn::with_password("a misplaced password", "a typo")).await.unwrap_err();
    alice.set_password("a new password", Some(PASSWORD)).await.unwrap();
    let made = alice.make_token(&NewToken::default()).await.unwrap().token.unwrap();
    let link = alice.link_device().await.unwrap();
    let added = alice.add_member("bob").await.unwrap();
    let second = anyone.sign_in(&by_code(&added)).await.unwrap();
    let invitation = alice.invite(&Default::default()).await.unwrap();
    let shown = format!("{:?}", (&first, &made, &link, &invitation, by_code(&added)));
    let audit = serde_json::to_string(&alice.admin_log(&PageQuery::default()).await.unwrap());
    server.stop("TERM");

    let logs = server.log() + &audit.unwrap() + &shown;
    let file = std::fs::read(database.folder.path().join("test.db")).unwrap();
    let stored = String::from_utf8_lossy(&file);
    assert!(logs.contains("/v1/me/password") && stored.contains("$argon2id$"));
    assert!(!logs.contains(invitation.invitation.reveal()));
    let passwords = [PASSWORD, "a new password", "a misplaced password", "a typo"];
    let tokens = [&first.token, &second.token, made.reveal()];
    for secret in
        [&passwords[..], &tokens, &[link.recovery.reveal(), added.recovery.reveal()]].concat()
    {
        assert!(!logs.contains(secret) && !stored.contains(secret), "{secret}");
    }
    assert!(database.texts("SELECT request_hash FROM receipts").await.is_empty());
}
