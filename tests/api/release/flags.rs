//! Every command and flag in a release's `--help` is still taken, with its default and variable.

use std::collections::BTreeMap;

use super::compare::assert_no_differences;
use super::recording::Release;
use crate::support::banmen;

/// Its default is the number of cores, and so depends on the machine.
const ENGINE_THREADS: &str = "--engine-threads";

/// A flag or a positional argument, as `--help` describes it.
#[derive(Debug)]
struct Argument {
    /// The spellings of a flag, such as `-h` and `--help`. A positional argument has none.
    names: Vec<String>,
    /// What stands for its value, such as `<N>`.
    value: Option<String>,
    /// What is said in square brackets, such as `default` or `env`.
    notes: BTreeMap<String, String>,
}

impl Argument {
    fn parse(entry: &str) -> Argument {
        let heading = entry.lines().next().unwrap().split("  ").next().unwrap();
        let (mut names, mut values): (Vec<_>, Vec<_>) = (heading.split([' ', ',']))
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .partition(|word| word.starts_with('-'));
        let mut notes: BTreeMap<String, String> = (entry.split('[').skip(1))
            .filter_map(|rest| rest.split(']').next()?.split_once(": "))
            .map(|(label, text)| (label.to_owned(), text.trim_end_matches('=').to_owned()))
            .collect();
        let aliases = notes.remove("aliases").or(notes.remove("alias"));
        names.extend(aliases.iter().flat_map(|list| list.split(", ")).map(str::to_owned));
        // Values that have a description each are listed on lines of their own.
        let listed = entry.lines().filter_map(|line| line.strip_prefix("- ")?.split(':').next());
        let listed = Vec::from_iter(listed).join(", ");
        if !listed.is_empty() {
            notes.insert("possible values".to_owned(), listed);
        }
        Argument { names, value: values.pop(), notes }
    }

    /// Ways to give this flag on a command line: each spelling, with each known value.
    fn uses(&self) -> Vec<Vec<&str>> {
        let is_literal = |text: &&String| !text.contains(' ');
        let known = self.notes.get("possible values");
        let known = known.or(self.notes.get("default").filter(is_literal));
        let sample = if self.value.as_deref() == Some("<LIST>") { "127.0.0.1" } else { "1" };
        let values = known.map_or(sample, String::as_str).split(", ");
        let with_values = |name| match self.value {
            Some(_) => values.clone().map(|value| vec![name, value]).collect(),
            None => vec![vec![name]],
        };
        self.names.iter().map(String::as_str).flat_map(with_values).collect()
    }
}

fn arguments(help: &str) -> Vec<Argument> {
    let mut entries: Vec<String> = Vec::new();
    for line in help.lines() {
        let text = line.trim_start();
        let is_heading = (1..=6).contains(&(line.len() - text.len()));
        match entries.last_mut() {
            _ if is_heading && text.starts_with(['-', '<', '[']) => entries.push(text.to_owned()),
            Some(entry) => entry.extend(["\n", text]),
            None => {}
        }
    }
    entries.iter().map(|entry| Argument::parse(entry)).collect()
}

/// The flags that the usage line demands, and how many values.
fn required(help: &str) -> (Vec<&str>, usize) {
    let usage = help.lines().find(|line| line.starts_with("Usage:")).unwrap().split(' ');
    let flags = usage.clone().filter(|word| word.starts_with("--")).collect();
    (flags, usage.filter(|word| word.starts_with('<')).count())
}

/// What today's help page of a command no longer offers.
fn differences(released_help: &str, help: &str) -> Vec<String> {
    let mut differences = Vec::new();
    let ((were_required, value_count), (flags, values)) = (required(released_help), required(help));
    if values > value_count || flags.iter().any(|flag| !were_required.contains(flag)) {
        differences.push("more is required".to_owned());
    }
    let today = arguments(help);
    let mut positional = today.iter().filter(|argument| argument.names.is_empty());
    for was in arguments(released_help) {
        let name = was.names.last().or(was.value.as_ref()).unwrap();
        let is = match was.names.is_empty() {
            true => positional.next(),
            false => today.iter().find(|is| was.names.iter().all(|name| is.names.contains(name))),
        };
        let Some(is) = is else {
            differences.push(format!("{name} is gone"));
            continue;
        };
        if was.value.is_some() != is.value.is_some() {
            differences.push(format!("{name} has gained or lost its value"));
        }
        let labels = if name == ENGINE_THREADS { &["env"][..] } else { &["env", "default"] };
        for &label in labels {
            if was.notes.get(label).is_some_and(|note| is.notes.get(label) != Some(note)) {
                differences.push(format!("{name} has another {label}"));
            }
        }
    }
    differences
}

#[test]
fn every_released_flag_is_accepted_and_keeps_its_default_and_variable() {
    let mut found = Vec::new();
    for release in Release::all() {
        let pages = release.text("help.txt");
        assert!(pages.contains("$ banmen player disable --help"), "subcommands are recorded");
        for page in pages.split("$ banmen ").skip(1) {
            let (command, released_help) = page.split_once("--help\n").unwrap();
            // The flags before `--help` are checked, and the command does not run.
            let help_after = |flags: &[&str]| {
                let mut banmen = banmen();
                banmen.args(command.split_whitespace()).args(flags).arg("--help");
                let output = banmen.output().unwrap();
                output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
            };
            let help = help_after(&[]).unwrap_or_else(|| panic!("`banmen {command}` is gone"));
            let mut lost = differences(released_help, &help);
            for flags in arguments(released_help).iter().flat_map(Argument::uses) {
                if help_after(&flags).is_none() {
                    lost.push(format!("{} is refused", flags.join(" ")));
                }
            }
            assert!(help_after(&["--no-such-flag"]).is_none(), "`--help` hides a wrong flag");
            found.extend(lost.iter().map(|what| format!("banmen {command}{what}")));
        }
    }
    assert_no_differences(&found);
}

#[test]
fn a_changed_flag_is_noticed_and_a_new_one_is_not() {
    let released = "Usage: banmen play [OPTIONS] [KIND]\n\n\
        Arguments:\n  [KIND]  Which [default: othello]\n\n\
        Options:\n      --game <ID>  Join [env: BANMEN_GAME=] [aliases: --join]\n      \
        --format <F>\n          How\n\n          [default: text]\n";
    let after = |old, new| differences(released, &released.replace(old, new));
    assert_eq!(after("Options:\n", "Options:\n      --new  New\n"), [""; 0]);
    assert_eq!(after("--format", "--style"), ["--format is gone"]);
    assert_eq!(after(" [aliases: --join]", ""), ["--join is gone"]);
    assert_eq!(after("BANMEN_GAME", "BANMEN_ID"), ["--join has another env"]);
    assert_eq!(after("default: text", "default: json"), ["--format has another default"]);
    assert_eq!(after("othello", "bingo"), ["[KIND] has another default"]);
    assert_eq!(after("--format <F>", "--format"), ["--format has gained or lost its value"]);
    assert_eq!(after("[OPTIONS]", "[OPTIONS] --format <F>"), ["more is required"]);
}
