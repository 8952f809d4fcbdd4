//! What an admin does to members, and the log of it.

use banmen::wire::{AdminAction, Code, MemberChange, MembersQuery, PageQuery, Role, Status};

use crate::support::*;

fn role(role: Role) -> MemberChange {
    MemberChange::default().role(role)
}

#[tokio::test]
async fn everyone_is_listed_by_name_and_found_by_any_part_of_it() {
    let world = World::new().await;
    let admin = world.admin("Zed").await;
    world.member("Ａnn_e").await;
    world.players(["annie", "bob"]).await;
    admin.add_member("山田").await.unwrap();
    let names = async |query: MembersQuery| {
        let page = admin.members(&query).await.unwrap();
        (Vec::from_iter(page.items.into_iter().map(|member| member.name)).join(" "), page.next)
    };
    let (first, next) = names(MembersQuery::default().limit(3)).await;
    assert_eq!(first, "Ａnn_e annie bob");
    assert_eq!(
        names(MembersQuery::default().cursor(&next.unwrap())).await,
        ("Zed 山田".into(), None)
    );
    for (search, found) in
        [("NN", "Ａnn_e annie"), ("n_", "Ａnn_e"), ("%", ""), ("\0", ""), ("cpu", "")]
    {
        assert_eq!(names(MembersQuery::default().search(search)).await.0, found, "{search}");
    }
    let all = admin.members(&MembersQuery::default()).await.unwrap().items;
    assert_eq!(all.iter().filter(|member| member.has_password).count(), 1);
}

#[tokio::test]
async fn an_added_member_comes_in_by_their_code() {
    let world = World::new().await;
    let admin = world.admin("admin").await;
    let added = admin.add_member("Carol").await.unwrap();
    assert_eq!(refusal(admin.add_member("carol").await), Code::NameTaken);
    assert_eq!(world.redeem(&added).await.me().await.unwrap().id, added.id);
}

#[tokio::test]
async fn a_change_is_made_whole_or_not_at_all() {
    let world = World::new().await;
    let (admin, alice) = (world.admin("admin").await, world.player("alice").await);
    let offer = alice.start(othello().open(true)).await;
    let all = role(Role::Bot).disabled(true);
    assert_eq!(
        refusal(admin.change_member("alice", &all.clone().name("ADMIN")).await),
        Code::NameTaken
    );
    assert_eq!(alice.me().await.unwrap().role, Role::Player);

    let changed = admin.change_member("alice", &all.name("Alicia")).await.unwrap();
    assert_eq!(
        (changed.name.as_str(), changed.role, changed.disabled),
        ("Alicia", Role::Bot, true)
    );
    assert_eq!(refusal(alice.me().await), Code::Forbidden);
    assert_eq!(admin.game(&offer.id).await.unwrap().status, Status::Aborted);
    for (name, change, code) in [
        ("alice", role(Role::Player), Code::NotFound),
        ("alicia", role(Role::Cpu), Code::InvalidRequest),
        ("cpu:master", role(Role::Admin), Code::NotAllowed),
    ] {
        assert_eq!(refusal(admin.change_member(name, &change).await), code);
    }
}

#[tokio::test]
async fn the_last_working_admin_stays() {
    let world = World::new().await;
    let (one, two) = (world.admin("one").await, world.admin("two").await);
    let disable = MemberChange::default().disabled(true);
    one.change_member("two", &disable).await.unwrap();
    assert_eq!(refusal(two.invitations().await), Code::Forbidden);
    for change in [role(Role::Player), disable] {
        assert_eq!(refusal(one.change_member("one", &change).await), Code::NotAllowed);
    }
    one.change_member("one", &role(Role::Admin).name("One")).await.unwrap();
    one.change_member("two", &MemberChange::default().disabled(false)).await.unwrap();

    let (sibling, demote) = (world.sibling().await, role(Role::Player));
    let two = two.at(&sibling.url());
    let (first, second) =
        tokio::join!(one.change_member("two", &demote), two.change_member("one", &demote));
    assert!(first.is_ok() != second.is_ok(), "{first:?} {second:?}");
}

#[tokio::test]
async fn the_log_tells_who_did_what_under_the_present_names() {
    let world = World::new().await;
    let admin = world.admin("admin").await;
    admin.add_member("bob").await.unwrap();
    admin.change_member("bob", &role(Role::Player).name("Robert").disabled(true)).await.unwrap();
    admin.recover_member("robert").await.unwrap();
    let invitation = admin.invite(&Default::default()).await.unwrap().id;
    admin.revoke_invitation(&invitation).await.unwrap();
    admin.rename("Boss").await.unwrap();

    let newest = admin.admin_log(&PageQuery::default().limit(2)).await.unwrap();
    let rest = admin.admin_log(&PageQuery::default().cursor(&newest.next.unwrap())).await.unwrap();
    let log = Vec::from_iter(newest.items.iter().chain(&rest.items).rev().map(|entry| {
        (
            entry.admin.as_deref(),
            entry.action.clone(),
            entry.player.as_deref(),
            entry.detail.as_deref(),
        )
    }));
    let (boss, robert, id) = (Some("Boss"), Some("Robert"), Some(invitation.as_str()));
    assert_eq!(
        log,
        [
            (None, AdminAction::SetRole, boss, Some("admin")),
            (boss, AdminAction::AddPlayer, robert, None),
            (boss, AdminAction::Rename, robert, Some("bob")),
            (boss, AdminAction::Disable, robert, None),
            (boss, AdminAction::MakeRecovery, robert, None),
            (boss, AdminAction::MakeInvitation, None, id),
            (boss, AdminAction::RevokeInvitation, None, id),
        ]
    );
}
