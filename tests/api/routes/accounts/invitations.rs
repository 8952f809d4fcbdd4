//! Sign-up by invitation.

use banmen::server::Signup;
use banmen::wire::{Code, Invitation, NewInvitation, SignUp, SignupPolicy};
use futures_util::future::join_all;

use crate::support::*;

/// A server that began with nobody, and whose first admin came from the command line.
async fn closed_club() -> (World, Player) {
    let world = World::on(TestDatabase::new().await, jiff::Timestamp::now(), |config| {
        config.signup = Some(Signup::Invited);
    })
    .await;
    let (_, printed) = run(&["player", "add", "admin", "--database", &world.database.url]).await;
    let code = banmen::wire::SignIn::with_recovery(printed.lines().next().unwrap());
    let admin = world.signed_in(&code).await;
    world.promote("admin").await;
    (world, admin)
}

fn joining(invitation: &Invitation) -> SignUp {
    SignUp::default().invitation(invitation.invitation.reveal())
}

#[tokio::test]
async fn an_invitation_lets_in_just_so_many_and_a_taken_name_spends_nothing() {
    let (world, admin) = closed_club().await;
    assert_eq!(world.anyone.server().await.unwrap().signup, SignupPolicy::Invited);
    let invitation = admin.invite(&NewInvitation::default().uses(3)).await.unwrap();
    let sign_up = async |request: SignUp| world.anyone.sign_up(&request).await;
    let made_up = SignUp::default().invitation("0000-0000-0000-0000-0000-0000");
    for stranger in [SignUp::default(), made_up, SignUp::default().invitation(&invitation.id)] {
        assert_eq!(refusal(sign_up(stranger.name("admin")).await), Code::Forbidden);
    }
    assert_eq!(refusal(sign_up(joining(&invitation).name("admin")).await), Code::NameTaken);
    assert_eq!(admin.invitations().await.unwrap(), std::slice::from_ref(&invitation));

    let racing = join_all((0..8).map(|_| sign_up(joining(&invitation)))).await;
    assert_eq!(racing.iter().flatten().count(), 3);
    assert_eq!(admin.invitations().await.unwrap(), []);
}

#[tokio::test]
async fn an_invitation_ends_with_its_days_or_when_it_is_revoked() {
    let (world, admin) = closed_club().await;
    let short = admin.invite(&NewInvitation::default().days(1)).await.unwrap();
    let long = admin.invite(&NewInvitation::default().uses(2)).await.unwrap();
    world.clock.advance(DAY);
    assert_eq!(refusal(world.anyone.sign_up(&joining(&short)).await), Code::Forbidden);
    world.anyone.sign_up(&SignUp::default().invitation(long.url.reveal())).await.unwrap();
    admin.revoke_invitation(&long.id).await.unwrap();
    assert_eq!(refusal(world.anyone.sign_up(&joining(&long)).await), Code::Forbidden);
    assert_eq!(refusal(admin.revoke_invitation(&long.id).await), Code::NotFound);
    assert_eq!(
        refusal(admin.invite(&NewInvitation::default().uses(0)).await),
        Code::InvalidRequest
    );
}

#[tokio::test]
async fn the_servers_own_code_works_beside_invitations_and_gives_way_to_open_sign_up() {
    let world = World::with(|config| config.invitation_code = Some("sesame".to_owned())).await;
    let own_code = SignUp::default().name("admin").invitation("sesame");
    let admin = world.anyone.with_token(&world.anyone.sign_up(&own_code).await.unwrap().token);
    world.promote("admin").await;
    let invitation = admin.invite(&NewInvitation::default()).await.unwrap();
    world.anyone.sign_up(&joining(&invitation)).await.unwrap();

    let open = World::with(|config| {
        (config.invitation_code, config.signup) = (Some("sesame".to_owned()), Some(Signup::Open));
    })
    .await;
    open.player("alice").await;
}
