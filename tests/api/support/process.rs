use std::io::{BufRead, BufReader, Write, read_to_string};
use std::process::{Child, ChildStdout, Command, ExitStatus, Output, Stdio};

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

/// Runs the binary to its end, and returns whether it succeeded and all that it printed.
pub async fn run(arguments: &[&str]) -> (bool, String) {
    let mut command = banmen();
    command.args(arguments);
    let output = tokio::task::spawn_blocking(move || command.output()).await.unwrap().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Runs the binary to its end, with `input` as standard input.
pub fn run_with_input(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    spawn_with_input(banmen().args(arguments), input.as_ref()).wait_with_output().unwrap().into()
}

/// How a command ended, and what it wrote to standard output and standard error.
pub struct Ran {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Ran { succeeded: output.status.success(), out, err }
    }
}

/// Starts `command` with `input` as the whole of its standard input, and captures what it prints.
pub fn spawn_with_input(command: &mut Command, input: &[u8]) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child
}

/// A server in a process of its own. Dropping it is a SIGKILL.
pub struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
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
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut greeting).unwrap();
        let url = greeting
            .split(' ')
            .find(|word| word.starts_with("http://"))
            .unwrap_or_default()
            .to_owned();
        let process = Process { child, output, log, greeting, url };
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

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// What it wrote to standard output after the greeting.
    pub fn stop_and_read(mut self) -> String {
        self.stop("TERM");
        read_to_string(&mut self.output).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
