use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// A fresh SQLite file; or a fresh PostgreSQL database, if `BANMEN_TEST_POSTGRES` is the URL of a
/// throwaway server, without a database name.
pub struct TestDatabase {
    pub url: String,
    pub folder: TempDir,
}

impl TestDatabase {
    pub async fn new() -> TestDatabase {
        match std::env::var_os("BANMEN_TEST_POSTGRES") {
            Some(_) => TestDatabase::postgres().await,
            None => TestDatabase::sqlite(),
        }
    }

    pub fn sqlite() -> TestDatabase {
        let folder = TempDir::new().unwrap();
        TestDatabase { url: format!("sqlite:{}", folder.path().join("test.db").display()), folder }
    }

    pub async fn postgres() -> TestDatabase {
        let server =
            std::env::var("BANMEN_TEST_POSTGRES").expect("BANMEN_TEST_POSTGRES must be set");
        let mut database =
            TestDatabase { url: format!("{server}/postgres"), folder: TempDir::new().unwrap() };
        let name = format!("test_{:x}", getrandom::u64().unwrap());
        database.execute(&format!("CREATE DATABASE {name}")).await;
        database.url = format!("{server}/{name}");
        database
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Fails unless `banmen check` finds no difference.
    pub async fn assert_sound(&self) {
        let (is_sound, report) = super::run(&["check", "--database", &self.url]).await;
        assert!(is_sound, "{report}");
    }

    /// Like [`assert_sound`](Self::assert_sound), and it must have just so many games.
    pub async fn assert_sound_with(&self, games: usize) {
        let (is_sound, mut report) = super::run(&["check", "--database", &self.url]).await;
        if games >= 10_000 {
            // Such a check also prints its progress.
            let progress = format!("/{games} games\n");
            report =
                report.split_inclusive('\n').filter(|line| !line.ends_with(&progress)).collect();
        }
        assert_eq!(
            (is_sound, report),
            (true, format!("Games replayed: {games}. Differences: 0.\n"))
        );
    }

    /// The one text column of every row.
    pub async fn texts(&self, sql: &str) -> Vec<String> {
        let mut connection = self.connect().await;
        let texts =
            sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        texts
    }
}
