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
                let options = PgConnectOptions::from_str(text).map_err(bad_url)?;
                let (user, host, port) =
                    (options.get_username(), options.get_host(), options.get_port());
                let name = options.get_database().unwrap_or(user);
                let shown = format!("postgres://{user}@{host}:{port}/{name}");
                Ok(Database(Location::Postgres { url: text.to_owned(), shown }))
            }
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
    fn a_password_is_never_shown() {
        for url in ["postgres://me:hunter2@db/games", "postgresql://me@db/games?password=hunter2"] {
            let database: Database = url.parse().unwrap();
            assert_eq!(format!("{database:?}"), "Database(postgres://me@db:5432/games)");
        }
    }
}
