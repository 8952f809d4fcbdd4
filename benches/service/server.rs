use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, kill_process};
use sqlx::{AnyConnection, AssertSqlSafe, Connection as _};
use tempfile::TempDir;

use crate::connection::Connection;

pub const BINARY: &str = env!("CARGO_BIN_EXE_banmen");

/// A program to measure, and its database unless that is a new SQLite file.
pub type Binary<'a> = (&'a str, Option<&'a str>);

/// The binary with its default settings but for the rate limit, logging to a file.
pub struct Server {
    binary: String,
    child: Child,
    database: String,
    pub address: String,
    folder: TempDir,
}

/// Beside the build, since the system's temporary folder may be in memory.
pub fn new_folder() -> Result<TempDir> {
    Ok(TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?)
}

impl Server {
    pub fn start(database: Option<&str>) -> Result<Server> {
        Server::of_binary(BINARY, database, &["--no-rate-limit"])
    }

    pub fn of_binary(binary: &str, database: Option<&str>, flags: &[&str]) -> Result<Server> {
        let mut server = Server::launch(binary, database, flags)?;
        let mut greeting = String::new();
        BufReader::new(server.child.stdout.take().context("no output")?)
            .read_line(&mut greeting)?;
        let address = greeting.split(' ').find_map(|word| word.strip_prefix("http://"));
        server.address = address.context("the server did not start")?.to_owned();
        Ok(server)
    }

    /// Does not wait until it serves, and so has no `address`.
    pub fn launch(binary: &str, database: Option<&str>, flags: &[&str]) -> Result<Server> {
        let folder = new_folder()?;
        let database =
            database.map_or(format!("sqlite:{}/bench.db", folder.path().display()), str::to_owned);
        let child = Command::new(binary)
            .args(["--listen", "127.0.0.1:0", "--database", &database])
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(File::create(folder.path().join("log"))?)
            .spawn()?;
        Ok(Server { binary: binary.to_owned(), child, database, address: String::new(), folder })
    }

    /// Keeps its background work out of another server's measurement.
    pub fn pause(&self) -> Result<()> {
        Ok(kill_process(Pid::from_child(&self.child), Signal::STOP)?)
    }

    pub fn resume(&self) -> Result<()> {
        Ok(kill_process(Pid::from_child(&self.child), Signal::CONT)?)
    }

    pub fn log(&self) -> Result<String> {
        Ok(fs::read_to_string(self.folder.path().join("log"))?)
    }

    pub async fn connect(&self) -> Result<Connection> {
        Connection::open(&self.address).await
    }

    pub async fn sql(&self) -> Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        Ok(AnyConnection::connect(&self.database).await?)
    }

    pub async fn execute(&self, script: String) -> Result<()> {
        sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut self.sql().await?).await?;
        Ok(())
    }

    pub fn cpu_seconds(&self) -> Result<f64> {
        const TICKS_A_SECOND: f64 = 100.0;
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let user_and_system = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
        Ok(user_and_system.sum::<Result<f64, _>>()? / TICKS_A_SECOND)
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    /// Runs `banmen check`.
    pub fn check(&self) -> Result<String> {
        self.command(&["check"])
    }

    /// Runs a command on the server's database, and gives what it printed.
    pub fn command(&self, words: &[&str]) -> Result<String> {
        let output =
            Command::new(&self.binary).args(words).args(["--database", &self.database]).output()?;
        let report = String::from_utf8(output.stdout)?;
        ensure!(output.status.success(), "{report}");
        Ok(report.trim_end().to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
