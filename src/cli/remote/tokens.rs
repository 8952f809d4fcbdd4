//! Saved tokens: in the user's configuration folder, a folder for each server and a file for each
//! player. No file is shared, so commands that run at once cannot lose each other's tokens.

use std::fmt;
use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{ErrorKind, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::PathBuf;

use anyhow::Context;
use etcetera::BaseStrategy;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::domain::fold;
use crate::wire::Credentials;

/// Which default token a command uses when it is given no name. A bot has its own, so that it does
/// not play its owner's games.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Person,
    Bot,
}

/// The folder of one server's tokens.
pub struct TokenStore {
    folder: PathBuf,
}

impl TokenStore {
    pub fn of(server: &str) -> anyhow::Result<TokenStore> {
        let base = etcetera::choose_base_strategy().context("no folder to save a token in")?;
        Ok(TokenStore { folder: base.config_dir().join("banmen").join(folder_name(server)) })
    }

    pub fn file(&self, role: Role, name: Option<&str>) -> TokenFile {
        let stem = match (name, role) {
            (Some(name), _) => format!("player-{}", file_name(&fold(name))),
            (None, Role::Person) => "default".to_owned(),
            (None, Role::Bot) => "bot".to_owned(),
        };
        TokenFile(self.folder.join(stem + ".token"))
    }

    /// Creates the folder, which on Unix only its owner can open.
    pub fn prepare(&self) -> anyhow::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        builder.mode(0o700);
        let created = builder.recursive(true).create(&self.folder);
        created.with_context(|| format!("cannot create {:?} to save a token in", self.folder))
    }

    /// Saves a token under its player's name, and as the default of `role` if that has none.
    pub fn save(&self, role: Role, player: &Credentials) -> anyhow::Result<TokenFile> {
        let (named, default) = (self.file(role, Some(&player.name)), self.file(role, None));
        named.write(&player.token)?;
        if default.read()?.is_none() {
            default.write(&player.token)?;
        }
        Ok(named)
    }

    /// Deletes every file that has `token`: its player's, and the defaults that are copies of that.
    pub fn forget(&self, token: &str) -> anyhow::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let file = TokenFile(entry?.path());
            if file.read().is_ok_and(|saved| saved.as_deref() == Some(token)) {
                fs::remove_file(&file.0).with_context(|| format!("cannot delete {file}"))?;
            }
        }
        Ok(())
    }

    /// The roles whose default is the token that is saved under `name`.
    pub fn roles_of(&self, name: &str) -> anyhow::Result<Vec<Role>> {
        let mut roles = Vec::new();
        for role in [Role::Person, Role::Bot] {
            let saved = self.file(role, Some(name)).read()?;
            if saved.is_some() && saved == self.file(role, None).read()? {
                roles.push(role);
            }
        }
        Ok(roles)
    }
}

/// The name of a server's folder, which is the same however its address is written. HTTPS gets a
/// folder of its own, so that typing `http://` by mistake does not send its token in the clear.
fn folder_name(server: &str) -> String {
    let address = server.trim().trim_end_matches('/').to_ascii_lowercase();
    let address = address.strip_prefix("http://").unwrap_or(&address);
    file_name(&address.replace("://", "@").replace(':', "_"))
}

/// Escapes what some file system forbids, and leaves names in any script readable.
fn file_name(text: &str) -> String {
    const PATH_SYNTAX: &AsciiSet = &CONTROLS.add(b'%').add(b'/').add(b'\\').add(b':');
    const FORBIDDEN: &AsciiSet =
        &PATH_SYNTAX.add(b'*').add(b'?').add(b'"').add(b'<').add(b'>').add(b'|');
    let escape = |part: &str| match part.is_ascii() {
        true => utf8_percent_encode(part, FORBIDDEN).to_string(),
        false => part.to_owned(),
    };
    text.split_inclusive(|_| true).map(escape).collect()
}

pub struct TokenFile(PathBuf);

impl TokenFile {
    pub fn read(&self) -> anyhow::Result<Option<String>> {
        match fs::read_to_string(&self.0) {
            Ok(text) => {
                let token = text.trim_start_matches('\u{feff}').trim();
                Ok((!token.is_empty()).then(|| token.to_owned()))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error).with_context(|| format!("cannot read {self}")),
        }
    }

    /// Writes the token to a new private file and renames that into place, so that the token is
    /// never readable through an older file's permissions.
    pub fn write(&self, token: &str) -> anyhow::Result<()> {
        let draft = self.0.with_extension(std::process::id().to_string());
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        options.mode(0o600);
        let written =
            options.write(true).create(true).truncate(true).open(&draft).and_then(|mut file| {
                writeln!(file, "{token}")?;
                file.sync_all()?;
                fs::rename(&draft, &self.0)
            });
        written.with_context(|| format!("cannot save the token in {self}"))
    }
}

impl fmt::Display for TokenFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_server_has_one_folder() {
        for address in ["localhost:8080", "http://localhost:8080/", " HTTP://LocalHost:8080"] {
            assert_eq!(folder_name(address), "localhost_8080");
        }
        assert_eq!(folder_name("https://games.example/club"), "https@games.example%2Fclub");
    }

    #[test]
    fn a_name_cannot_leave_the_folder() {
        let store = TokenStore { folder: PathBuf::from("tokens") };
        let file = store.file(Role::Person, Some("../山田\\Ａ"));
        assert_eq!(file.0, store.folder.join("player-..%2F山田%5Ca.token"));
    }
}
