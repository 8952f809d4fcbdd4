//! Standard input, as the protocols read it.

use std::io::{self, BufRead};

/// The lines of standard input. Bytes that are not UTF-8 are replaced, since a player's name in
/// another encoding must not end the session.
pub fn input_lines() -> impl Iterator<Item = io::Result<String>> {
    let to_text = |line: Vec<u8>| String::from_utf8_lossy(&line).replace('\u{feff}', "");
    io::stdin().lock().split(b'\n').map(move |line| line.map(to_text))
}
