//! The document's examples for the routes about accounts, shown by the real presenters.

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::examples::{NOW, alice, bob, page};
use crate::api::accounts::present;
use crate::api::admin::{invitations, log, members};
use crate::domain::{
    Account, AdminAction, Code, CodePurpose, Handle, Invitation, Origin, Player, Role, Scope,
    Token, TokenInfo,
};
use crate::service::{Credentials, LoggedAction, Member, SignInCode};
use crate::wire::{self, Secret};

pub const HANDLE: Handle = Handle::new([0x5e, 0x1f, 0x09, 0xc4, 0x7b, 0xa2]);
const BASE: &str = "https://club.example";
const PASSWORD: &str = "corner edge parity";

pub fn request(operation: &str) -> Value {
    match operation {
        "sign_up" | "rename" => json!({ "name": "alice" }),
        "sign_in" => json!({ "name": "alice", "password": PASSWORD }),
        "set_password" | "delete_me" => json!({ "password": PASSWORD }),
        "make_token" => json!({ "label": "My bot", "scope": "play" }),
        "add_member" => json!({ "name": "bob" }),
        "change_member" => json!({ "role": "admin" }),
        "invite" => json!({ "uses": 12, "days": 7 }),
        _ => Value::Null,
    }
}

pub fn response(operation: &str) -> Option<Value> {
    let token = Token::new([0xa5; 32]);
    Some(match operation {
        "sign_up" | "sign_in" | "replace_token" => {
            json!(present::credentials(Credentials { player: alice(), token }))
        }
        "get_server" => {
            json!(wire::ServerInfo { signup: wire::SignupPolicy::Open, private: false })
        }
        "get_password_status" => json!(wire::PasswordStatus { is_set: true, needs_current: true }),
        "list_tokens" => json!(page(bots_token())),
        "make_token" => {
            json!(wire::TokenInfo { token: Some(Secret(token.reveal())), ..bots_token() })
        }
        "link_device" => json!(link(alice(), CodePurpose::Device)),
        "add_member" | "recover_member" => json!(link(bob(), CodePurpose::Recovery)),
        "list_members" => json!(page(admin())),
        "change_member" => json!(admin()),
        "list_invitations" => json!(page(invitation())),
        "invite" => json!(invitation()),
        "get_admin_log" => json!(page(log::present(LoggedAction {
            number: 1,
            at: NOW,
            admin: Some(alice().name),
            action: AdminAction::AddPlayer,
            player: Some(bob().name),
            game_id: None,
            detail: None,
        }))),
        _ => return None,
    })
}

pub fn alices_account(role: Role) -> Account {
    Account { player: alice(), role, created_at: NOW, is_disabled: false }
}

fn admin() -> wire::Member {
    let account = alices_account(Role::Admin);
    members::present(Member { account, has_password: true, last_seen_at: Some(NOW) })
}

fn bots_token() -> wire::TokenInfo {
    let info = TokenInfo {
        id: HANDLE,
        label: Some("My bot".to_owned()),
        scope: Scope::Play,
        origin: Origin::Made,
        created_at: NOW,
        last_used_at: None,
    };
    present::token(info, false)
}

fn link(player: Player, purpose: CodePurpose) -> wire::Recovery {
    let (code, expires_at) = (Code::new([0xa5; 12]), NOW + purpose.lifetime());
    present::recovery(SignInCode { player, code, expires_at }, BASE)
}

fn invitation() -> wire::Invitation {
    let invitation = Invitation {
        id: HANDLE,
        code: Code::new([0xa5; 12]),
        uses: 12,
        uses_left: 12,
        created_at: NOW,
        expires_at: NOW + SignedDuration::from_hours(7 * 24),
    };
    invitations::present(invitation, BASE)
}
