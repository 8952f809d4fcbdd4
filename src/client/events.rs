//! Reads a stream of server-sent events.

use std::marker::PhantomData;

use reqwest::{RequestBuilder, Response};
use serde::de::DeserializeOwned;

use super::error::Error;
use super::response::send;
use crate::wire::Game;

/// A stream of server-sent events, each a whole game or a whole tournament.
///
/// The stream does not reconnect. To go on after it breaks, open another with [`Events::last_id`].
#[derive(Debug)]
pub struct Events<T = Game> {
    response: Response,
    parser: Parser,
    name: &'static str,
    data: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned> Events<T> {
    /// Reads the events that have `name`.
    pub(super) async fn open(
        name: &'static str,
        mut request: RequestBuilder,
        last_id: Option<&str>,
    ) -> Result<Events<T>, Error> {
        if let Some(id) = last_id {
            request = request.header("Last-Event-ID", id);
        }
        let parser = Parser { last_id: last_id.map(str::to_owned), ..Parser::default() };
        Ok(Events { response: send(request).await?, parser, name, data: PhantomData })
    }

    /// The next event, or `None` when the server has ended the stream.
    ///
    /// Dropping the future loses no event, so it is safe in `select!`.
    pub async fn next(&mut self) -> Result<Option<T>, Error> {
        loop {
            if let Some(data) = self.parser.next_named(self.name) {
                return Ok(Some(serde_json::from_str(&data)?));
            }
            match self.response.chunk().await.map_err(Error::of_http)? {
                Some(bytes) => self.parser.unread.extend(bytes),
                None => return Ok(None),
            }
        }
    }

    /// The id of the last whole event, from which a new stream can resume.
    pub fn last_id(&self) -> Option<&str> {
        self.parser.last_id.as_deref()
    }
}

#[derive(Debug, Default)]
struct Parser {
    unread: Vec<u8>,
    last_id: Option<String>,
    pending: Pending,
}

/// The fields of an event whose closing blank line has not come yet.
#[derive(Debug, Default)]
struct Pending {
    name: String,
    id: Option<String>,
    data: String,
}

impl Parser {
    /// The data of the next whole event that has the name `wanted`. Others are passed over.
    fn next_named(&mut self, wanted: &str) -> Option<String> {
        while let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_end_matches(['\r', '\n']);
            let (field, value) = line.split_once(':').unwrap_or((line, ""));
            let value = value.strip_prefix(' ').unwrap_or(value);
            match field {
                "event" => value.clone_into(&mut self.pending.name),
                "id" => self.pending.id = Some(value.to_owned()),
                "data" => self.pending.data.extend([value, "\n"]),
                _ if line.is_empty() => {
                    let Pending { name, id, data } = std::mem::take(&mut self.pending);
                    self.last_id = id.or(self.last_id.take());
                    if name == wanted {
                        return Some(data);
                    }
                }
                _ => {}
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_read_across_any_chunk_boundary_and_unknown_ones_are_passed_over() {
        let stream =
            ": hi\nid: 1\n\nevent: chat\ndata: x\n\nevent: game\r\nid: 2\r\ndata: é\r\n\r\nid: 3\n";
        let (mut parser, mut games) = (Parser::default(), Vec::new());
        for byte in stream.bytes() {
            parser.unread.push(byte);
            games.extend(parser.next_named("game"));
        }
        assert_eq!(games, ["é\n"]);
        assert_eq!(parser.last_id.as_deref(), Some("2"), "the third event never ended");
    }
}
