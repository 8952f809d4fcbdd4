//! As little HTTP/1.1 as will do, since the load generator shares the cores with the server.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub struct Connection {
    stream: TcpStream,
    buffer: Vec<u8>,
    /// How often the server said that it was busy, and the request was sent again.
    pub refusals: u64,
    /// If set, each request takes the next number as its `Idempotency-Key`.
    pub last_key: Option<u64>,
}

impl Connection {
    pub async fn open(address: &str) -> Result<Connection> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Connection { stream, buffer: Vec::with_capacity(2048), refusals: 0, last_key: None })
    }

    /// The body of a 2xx answer. `line` is a method and a path.
    pub async fn call(&mut self, line: &str, token: Option<&str>, body: &str) -> Result<&[u8]> {
        loop {
            self.send(line, token, body).await?;
            match self.receive().await? {
                (200..300, start) => return Ok(&self.buffer[start..]),
                (503, _) => self.refusals += 1,
                (_, start) => bail!("{line}: {}", String::from_utf8_lossy(&self.buffer[start..])),
            }
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    }

    /// The text field `name` of a 2xx answer.
    pub async fn field(
        &mut self,
        name: &str,
        line: &str,
        token: Option<&str>,
        body: &str,
    ) -> Result<String> {
        let answer = str::from_utf8(self.call(line, token, body).await?)?;
        let (_, rest) = answer
            .split_once(&format!("\"{name}\":\""))
            .with_context(|| format!("no {name} in {answer}"))?;
        Ok(rest.split('"').next().unwrap_or_default().to_owned())
    }

    pub async fn send(&mut self, line: &str, token: Option<&str>, body: &str) -> Result<()> {
        self.buffer.clear();
        write!(self.buffer, "{line} HTTP/1.1\r\nhost: bench\r\n")?;
        if let Some(token) = token {
            write!(self.buffer, "authorization: Bearer {token}\r\n")?;
        }
        if let Some(key) = &mut self.last_key {
            *key += 1;
            write!(self.buffer, "idempotency-key: {key}\r\n")?;
        }
        write!(self.buffer, "content-length: {}\r\n\r\n{body}", body.len())?;
        self.stream.write_all(&self.buffer).await?;
        self.buffer.clear();
        Ok(())
    }

    /// Reads a stream until `marker` has come.
    pub async fn skip_past(&mut self, marker: &str) -> Result<()> {
        let end = self.read_until(marker).await?;
        self.buffer.drain(..end);
        Ok(())
    }

    /// The status, and where the body starts.
    async fn receive(&mut self) -> Result<(u16, usize)> {
        let start = self.read_until("\r\n\r\n").await?;
        let head = str::from_utf8(&self.buffer[..start])?;
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let (status, length): (u16, usize) =
            (head[9..12].parse()?, length.context("no length")?.parse()?);
        while self.buffer.len() < start + length {
            self.read_more().await?;
        }
        Ok((status, start))
    }

    async fn read_until(&mut self, marker: &str) -> Result<usize> {
        loop {
            let text = self.buffer.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            match text.find(marker) {
                Some(at) => return Ok(at + marker.len()),
                None => self.read_more().await?,
            }
        }
    }

    async fn read_more(&mut self) -> Result<()> {
        ensure!(self.stream.read_buf(&mut self.buffer).await? > 0, "the server hung up");
        Ok(())
    }
}
