use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::dialect::Dialect;

/// Where the data lives. A `Database` is parsed from a path, a `sqlite:` URL or a `postgres:` URL, and is
/// shown without its password.
#[derive(Clone, PartialEq, Eq)]
pub struct Database(pub(in crate::store) Location);

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    File(PathBuf),
    Postgres { url: String, shown: String },
}

/// Why text does not name a database. The message never repeats the text, which may hold a password.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct InvalidDatabase(String);

impl Database {
    /// The SQLite file at `path`.
    pub fn file(path: impl Into<PathBuf>) -> Database {
        Database(Location::File(path.into()))
    }

    pub(in crate::store) fn dialect(&self) -> Dialect {
        match self.0 {
            Location::File(_) => Dialect::Sqlite,
            Location::Postgres { .. } => Dialect::Postgres,
        }
    }
}

impl FromStr for Database {
    type Err = InvalidDatabase;

    fn from_str(text: &str) -> Result<Database, InvalidDatabase> {
        let invalid = |why: &str| Err(InvalidDatabase(why.to_owned()));
        let bad_url =
            |error: sqlx::Error| InvalidDatabase(format!("the URL is not valid: {error}"));
        match text.split_once(':') {
            _ if text.is_empty() => invalid("give a path, a sqlite: URL or a postgres: URL"),
            Some(("postgres" | "postgresql", _)) => {
                let url = with_a_host(text);
                let options = PgConnectOptions::from_str(&url).map_err(bad_url)?;
                let (user, port) = (options.get_username(), options.get_port());
                let name = options.get_database().unwrap_or(user);
                let shown = match options.get_socket() {
                    Some(folder) => {
                        format!("postgres://{user}@:{port}/{name}?host={}", folder.display())
                    }
                    None => format!("postgres://{user}@{}:{port}/{name}", options.get_host()),
                };
                Ok(Database(Location::Postgres { url, shown }))
            }
            _ if is_keyword_string(text) => invalid(
                "this looks like PostgreSQL's keyword form; give it as a URL, such as \
                 postgres://USER@HOST/DATABASE. For a file of this name, put ./ in front",
            ),
            _ if text.contains(":memory:") || text.contains("mode=memory") => {
                invalid("an in-memory database would keep nothing; give the path of a file")
            }
            Some(("sqlite", _)) => {
                let options = SqliteConnectOptions::from_str(text).map_err(bad_url)?;
                Ok(Database::file(options.get_filename()))
            }
            Some((_, rest)) if rest.starts_with("//") => {
                invalid("only sqlite: and postgres: URLs are supported")
            }
            _ => Ok(Database::file(text)),
        }
    }
}

/// libpq takes a URL with a user or a port and no host, as in `postgres://me@/games?host=/run/pg`.
/// The URL standard does not, so the host is filled in. A `host` parameter takes its place.
fn with_a_host(url: &str) -> String {
    let Some((scheme, rest)) = url.split_once("://") else { return url.to_owned() };
    let authority = rest.split(['/', '?']).next().unwrap_or_default();
    let (user, from_host) = rest.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let has_none = authority.ends_with('@') || from_host.starts_with(':');
    format!("{scheme}://{user}{}{from_host}", if has_none { "localhost" } else { "" })
}

/// Whether `text` is a connection string such as `host=db dbname=games` or `Host=db;Database=games`.
fn is_keyword_string(text: &str) -> bool {
    const KEYWORDS: [&str; 12] = [
        "host",
        "hostaddr",
        "server",
        "port",
        "dbname",
        "database",
        "user",
        "username",
        "password",
        "sslmode",
        "service",
        "connect_timeout",
    ];
    text.split_once('=').is_some_and(|(key, _)| KEYWORDS.contains(&&*key.trim().to_lowercase()))
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Location::File(path) => {
                std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f)
            }
            Location::Postgres { shown, .. } => f.write_str(shown),
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Database({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sqlite_url_is_the_same_as_its_path() {
        for url in ["sqlite:a b.db", "sqlite://a%20b.db", "sqlite:a b.db?mode=rwc"] {
            assert_eq!(url.parse::<Database>().unwrap(), Database::file("a b.db"));
        }
    }

    #[test]
    fn a_postgres_url_needs_no_host() {
        for (url, shown) in [
            ("postgres://me@/games?host=/run/pg", "postgres://me@:5432/games?host=/run/pg"),
            ("postgres://me:hunter2@:5433/games?host=db", "postgres://me@db:5433/games"),
            ("postgres://me@/games", "postgres://me@localhost:5432/games"),
        ] {
            assert_eq!(url.parse::<Database>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn a_keyword_string_is_refused_and_not_taken_for_a_file() {
        for text in ["host=db password=hunter2", " dbname = games", "Host=db;Password=hunter2"] {
            let refusal = text.parse::<Database>().unwrap_err().to_string();
            assert!(refusal.contains("postgres://") && !refusal.contains("hunter2"), "{refusal}");
        }
        assert_eq!("./host=db".parse::<Database>().unwrap(), Database::file("./host=db"));
    }

    #[test]
    fn a_password_is_never_shown() {
        for url in ["postgres://me:hunter2@db/games", "postgresql://me@db/games?password=hunter2"] {
            let database: Database = url.parse().unwrap();
            assert_eq!(format!("{database:?}"), "Database(postgres://me@db:5432/games)");
        }
    }
}
