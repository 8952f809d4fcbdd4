use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::NamedTempFile;

/// The real binary, with no settings from this environment.
pub fn banmen() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_banmen"));
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("BANMEN_"))
    {
        command.env_remove(name);
    }
    command
}

/// A server in a process of its own. Dropping it is a SIGKILL.
pub struct Process {
    child: Child,
    log: NamedTempFile,
    pub greeting: String,
    pub url: String,
}

impl Process {
    pub fn serve(database: &str, flags: &[&str]) -> Process {
        Process::spawn(
            banmen().args(["serve", "--listen", "127.0.0.1:0", "--database", database]).args(flags),
        )
    }

    /// Returns once it is serving.
    pub fn spawn(command: &mut Command) -> Process {
        let log = NamedTempFile::new().unwrap();
        let mut child =
            command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let url = greeting
            .split(' ')
            .find(|word| word.starts_with("http://"))
            .unwrap_or_default()
            .to_owned();
        let process = Process { child, log, greeting, url };
        assert!(!process.url.is_empty(), "it did not start: {}", process.log());
        process
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    /// Sends a signal, such as `TERM`, and waits for the exit.
    pub fn stop(&mut self, signal: &str) -> ExitStatus {
        let kill = format!("kill -s {signal} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.child.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
