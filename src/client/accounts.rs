//! A method for each route about accounts.

use reqwest::Method;

use super::response::{receive, send};
use super::{Client, Error};
use crate::wire::{
    Credentials, DeleteRequest, Game, Invitation, LogEntry, Member, MemberChange, MembersQuery,
    NewInvitation, NewMember, NewResult, NewToken, Page, PageQuery, PasswordChange, PasswordStatus,
    Recovery, ServerInfo, SignIn, TokenInfo, VoidRequest,
};

/// One page holds all of a player's tokens, or all the invitations.
const WHOLE_LIST: PageQuery = PageQuery { limit: Some(200), cursor: None };

/// Your own account.
impl Client {
    /// Whether the server is private, and who may sign up.
    pub async fn server(&self) -> Result<ServerInfo, Error> {
        self.get(&["server"], &()).await
    }

    /// Gets another token. Hand it to [`Client::with_token`].
    pub async fn sign_in(&self, request: &SignIn) -> Result<Credentials, Error> {
        let anonymous = Client { token: None, ..self.clone() };
        anonymous.post(&["sessions"], request).await
    }

    /// Ends this client's token.
    pub async fn sign_out(&self) -> Result<(), Error> {
        self.delete(&["me", "token"]).await
    }

    /// A link that signs another device in, once and within ten minutes.
    pub async fn link_device(&self) -> Result<Recovery, Error> {
        self.post(&["me", "link"], &()).await
    }

    /// Whether you have a password.
    pub async fn password_status(&self) -> Result<PasswordStatus, Error> {
        self.get(&["me", "password"], &()).await
    }

    /// Sets your password, and ends your other tokens that came from signing in.
    pub async fn set_password(&self, password: &str, current: Option<&str>) -> Result<(), Error> {
        let change =
            PasswordChange { password: password.into(), current_password: current.map(Into::into) };
        send(self.request(Method::PUT, &["me", "password"]).json(&change)).await.map(drop)
    }

    /// Deletes your account for good. `password` is needed if you have one.
    pub async fn delete_me(&self, password: Option<&str>) -> Result<(), Error> {
        let proof = DeleteRequest { password: password.map(Into::into) };
        send(self.request(Method::DELETE, &["me"]).json(&proof)).await.map(drop)
    }

    /// Your tokens, oldest first.
    pub async fn tokens(&self) -> Result<Vec<TokenInfo>, Error> {
        self.get(&["me", "tokens"], &WHOLE_LIST).await.map(|page: Page<_>| page.items)
    }

    /// Makes a token for a program. Only this answer has its `token`.
    pub async fn make_token(&self, request: &NewToken) -> Result<TokenInfo, Error> {
        self.post(&["me", "tokens"], request).await
    }

    /// Ends one of your tokens.
    pub async fn revoke_token(&self, id: &str) -> Result<(), Error> {
        self.delete(&["me", "tokens", id]).await
    }
}

/// Looking after a club. These need an admin's token.
impl Client {
    /// A page of the members, by name.
    pub async fn members(&self, query: &MembersQuery) -> Result<Page<Member>, Error> {
        self.get(&["admin", "players"], query).await
    }

    /// Makes a member, who comes in by the code.
    pub async fn add_member(&self, name: &str) -> Result<Recovery, Error> {
        self.post(&["admin", "players"], &NewMember { name: name.to_owned() }).await
    }

    /// Renames a member, gives them a role, or disables or enables them.
    pub async fn change_member(&self, name: &str, change: &MemberChange) -> Result<Member, Error> {
        receive(self.request(Method::PATCH, &["admin", "players", name]).json(change)).await
    }

    /// A code for a member who is locked out.
    pub async fn recover_member(&self, name: &str) -> Result<Recovery, Error> {
        self.post(&["admin", "players", name, "recovery"], &()).await
    }

    /// The invitations that still let someone in, oldest first.
    pub async fn invitations(&self) -> Result<Vec<Invitation>, Error> {
        self.get(&["admin", "invitations"], &WHOLE_LIST).await.map(|page: Page<_>| page.items)
    }

    /// Makes an invitation.
    pub async fn invite(&self, request: &NewInvitation) -> Result<Invitation, Error> {
        self.post(&["admin", "invitations"], request).await
    }

    /// Makes an invitation let nobody else in.
    pub async fn revoke_invitation(&self, id: &str) -> Result<(), Error> {
        self.delete(&["admin", "invitations", id]).await
    }

    /// A page of what admins did, newest first.
    pub async fn admin_log(&self, query: &PageQuery) -> Result<Page<LogEntry>, Error> {
        self.get(&["admin", "log"], query).await
    }

    /// Deletes a member for good.
    pub async fn delete_member(&self, name: &str) -> Result<(), Error> {
        self.delete(&["admin", "players", name]).await
    }

    /// Enters a game that was played on a real board, which is counted and rated.
    pub async fn record_result(&self, request: &NewResult) -> Result<Game, Error> {
        self.post(&["admin", "results"], request).await
    }

    /// Takes a counted game out of the records, and gives its rating changes back.
    pub async fn void_game(&self, id: &str, reason: &str) -> Result<Game, Error> {
        self.post(&["admin", "games", id, "void"], &VoidRequest { reason: reason.to_owned() }).await
    }
}
