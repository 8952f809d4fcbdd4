//! Splits the value of `--engine` into a program and its arguments.

use anyhow::Context;

/// Stands in for a backslash that is no escape. No argument of a process can hold it.
const BACKSLASH: char = '\0';

/// Splits as a shell does, but keeps the backslashes of a Windows path.
pub fn split(line: &str) -> anyhow::Result<Vec<String>> {
    words(line, cfg!(windows)).context("--engine has a quote that is not closed")
}

/// On Windows a backslash never escapes. Elsewhere it does not escape a letter or a digit, so that
/// a path can be passed to Wine.
fn words(line: &str, is_windows: bool) -> Option<Vec<String>> {
    let (mut masked, mut rest) = (String::new(), line.chars().peekable());
    while let Some(character) = rest.next() {
        match character {
            '\\' if is_windows => masked.push(BACKSLASH),
            '\\' => match rest.next_if(|next| !next.is_alphanumeric()) {
                Some(escaped) => masked.extend([character, escaped]),
                None => masked.push(BACKSLASH),
            },
            _ => masked.push(character),
        }
    }
    Some(shlex::split(&masked)?.iter().map(|word| word.replace(BACKSLASH, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let line = r#"\\nas\edax.exe -eval "C:\My Games\" ..\_book 'D:\a b'"#;
        let expected = [r"\\nas\edax.exe", "-eval", r"C:\My Games\", r"..\_book", r"D:\a b"];
        assert_eq!(words(line, true).unwrap(), expected);
    }

    #[test]
    fn elsewhere_a_backslash_escapes_anything_but_a_letter_or_a_digit() {
        let line = r#"wine C:\edax\4.exe my\ book \"a\\b '\\n\'"#;
        let expected = ["wine", r"C:\edax\4.exe", "my book", r#""a\b"#, r"\\n\"];
        assert_eq!(words(line, false).unwrap(), expected);
        assert_eq!(words("edax 'open", false), None);
    }
}
