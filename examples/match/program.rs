//! An Othello program in another process, driven through the Go Text Protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, anyhow, bail};

pub struct Program {
    process: Child,
    input: Option<ChildStdin>,
    output: Lines<BufReader<ChildStdout>>,
}

impl Program {
    /// Starts the program. `command` is split at spaces; no shell reads it.
    pub fn start(command: &str) -> Result<Program> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().context("a command must follow `gtp:`")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command:?}"))?;
        let output = BufReader::new(process.stdout.take().context("it has no output")?).lines();
        let mut program = Program { input: process.stdin.take(), process, output };
        program.ask("boardsize 8")?;
        Ok(program)
    }

    /// Sends a command that the program must accept, and gives the first line of the response.
    pub fn ask(&mut self, command: &str) -> Result<String> {
        self.offer(command)?.map_err(|why| anyhow!("the program refused `{command}`: {why:?}"))
    }

    /// Sends a command, and gives the answer or the refusal. Any other output is skipped.
    pub fn offer(&mut self, command: &str) -> Result<Result<String, String>> {
        let input = self.input.as_mut().context("it has no input")?;
        input.write_all(format!("{command}\n").as_bytes())?;
        for line in &mut self.output {
            match line?.split_at_checked(1) {
                Some(("=", answer)) => return Ok(Ok(answer.trim().to_owned())),
                Some(("?", why)) => return Ok(Err(why.trim().to_owned())),
                _ => {}
            }
        }
        bail!("the program ended without answering `{command}`")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // The program may have ended already, and then there is nothing left to do.
        let _ = self.ask("quit");
        self.input = None;
        let _ = self.process.wait();
    }
}
