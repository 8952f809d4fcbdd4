//! Reads the recording of a release, and serves a copy of its database with today's code.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::compare::{assert_no_differences, differences_in_body};
use crate::support::*;

/// One folder of `tests/release`, with the contents of its `recording.json`.
#[derive(Deserialize)]
pub struct Release {
    #[serde(skip)]
    folder: PathBuf,
    /// When the database was put aside.
    time: Timestamp,
    /// Each player's token, by name.
    pub tokens: BTreeMap<String, String>,
    /// The ids of the stored games, under names that tell what is special about each.
    pub games: BTreeMap<String, String>,
    /// For each imported file, the fingerprints of its games in order.
    pub fingerprints: BTreeMap<String, Vec<String>>,
}

/// A request, and what the release answered.
#[derive(Deserialize)]
struct Exchange {
    request: Request,
    status: u16,
    headers: BTreeMap<String, String>,
    /// A JSON answer as it is, and any other as a string.
    body: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    at: Timestamp,
    /// The method and the path, such as `GET /v1/me`.
    line: String,
    /// The player whose token is sent.
    by: Option<String>,
    #[serde(default)]
    headers: BTreeMap<String, String>,
    body: Option<Value>,
    /// The name of a file to send as the body.
    file: Option<String>,
}

impl Release {
    pub fn all() -> Vec<Release> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release");
        let folders = std::fs::read_dir(root).unwrap().map(|entry| entry.unwrap().path());
        let releases: Vec<Release> = folders
            .filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("format-"))
            .map(|folder| {
                let about = std::fs::read(folder.join("recording.json")).unwrap();
                Release { folder, ..serde_json::from_slice(&about).unwrap() }
            })
            .collect();
        assert!(!releases.is_empty(), "tests/release has no recording");
        releases
    }

    pub fn text(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.join(name)).unwrap()
    }

    /// The values of a file that has one on each line.
    pub fn lines<T: DeserializeOwned>(&self, name: &str) -> Vec<T> {
        let text = self.text(name);
        assert!(!text.is_empty(), "{name} is empty");
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn imported_file(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder.join("files").join(name)).unwrap()
    }

    pub fn is_format(&self, number: u32) -> bool {
        self.folder.ends_with(format!("format-{number}"))
    }

    /// A copy of the released database.
    pub async fn database(&self) -> TestDatabase {
        let database = TestDatabase::new().await;
        match database.url.strip_prefix("sqlite:") {
            Some(path) => drop(std::fs::copy(self.folder.join("banmen.db"), path).unwrap()),
            None => database.execute(&self.text("postgres.sql")).await,
        }
        database
    }

    /// Today's server on a copy of the released database, at the time of the recording.
    pub async fn serve(&self) -> World {
        World::on(self.database().await, self.time, |_| {}).await
    }

    /// Sends the requests in the file `name` in order, each at its recorded time, and fails if an
    /// answer lacks anything that the release answered.
    pub async fn replay(&self, world: &World, name: &str) {
        let mut differences = Vec::new();
        for (number, exchange) in (1..).zip(self.lines::<Exchange>(name)) {
            let comparing = self.differences(world, &exchange);
            // Format 1 kept disabled players on the scoreboard, which they now leave.
            let found = match exchange.request.line.starts_with("GET /v1/scoreboard") {
                true => with_nobody_disabled(&world.database, comparing).await,
                false => comparing.await,
            };
            let place = format!("{name}:{number} {}", exchange.request.line);
            differences.extend(found.into_iter().map(|what| format!("{place}: {what}")));
        }
        assert_no_differences(&differences);
    }

    async fn differences(&self, world: &World, released: &Exchange) -> Vec<String> {
        let request = &released.request;
        world.clock.advance(request.at.duration_since(world.clock.now()).try_into().unwrap());
        let mut response = self.prepare(world, request).open().await;
        if response.status() != released.status {
            let (status, text) = (response.status(), response.text().await.unwrap());
            return vec![format!("the status was {}, and is {status}: {text}", released.status)];
        }
        for (name, value) in &released.headers {
            let today = response.headers().get(name);
            if today.is_none_or(|today| today != value) {
                return vec![format!("the header {name} was {value:?}, and is {today:?}")];
            }
        }

        // A stream may never end, so it is read only as far as the release's was.
        let media_type = &released.headers["content-type"];
        let event_count = |text: &str| text.matches("\n\n").count();
        let wanted = released.body.as_str().filter(|_| media_type == "text/event-stream");
        let mut body = Vec::new();
        while wanted.is_none_or(|it| event_count(&String::from_utf8_lossy(&body)) < event_count(it))
        {
            let chunk = tokio::time::timeout(PATIENCE, response.chunk()).await;
            let Some(chunk) = chunk.expect("the rest never came").unwrap() else { break };
            body.extend(chunk);
        }
        let body = String::from_utf8(body).unwrap();
        differences_in_body(&request.line, media_type, &released.body, &body)
    }

    fn prepare(&self, world: &World, request: &Request) -> Raw {
        let mut raw = world.raw(&request.line);
        if let Some(name) = &request.by {
            raw = raw.header("authorization", &format!("Bearer {}", self.tokens[name]));
        }
        for (name, value) in &request.headers {
            raw = raw.header(name, value);
        }
        match (&request.body, &request.file) {
            (Some(body), _) => raw.body(body.to_string()),
            (_, Some(name)) => raw.body(self.imported_file(name)),
            _ => raw,
        }
    }
}

async fn with_nobody_disabled<T>(database: &TestDatabase, work: impl Future<Output = T>) -> T {
    let ids = "SELECT CAST(id AS TEXT) FROM players WHERE disabled_at IS NOT NULL";
    let disabled = database.texts(ids).await;
    database.execute("UPDATE players SET disabled_at = NULL").await;
    let done = work.await;
    for id in disabled {
        database.execute(&format!("UPDATE players SET disabled_at = 1 WHERE id = {id}")).await;
    }
    done
}
