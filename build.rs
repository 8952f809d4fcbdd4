//! Lists the web page's files for `api::page` to embed. Also rebuilds when a migration is added,
//! which `sqlx::migrate!` cannot notice by itself.

use std::path::Path;
use std::{env, fs, io};

const SITE: &str = "web/site";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed={SITE}");
    let mut names = files_under("")?;
    names.sort();
    let entries: String = names.iter().map(|name| format!("embed!({name:?}),")).collect();
    let output = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&output).join("site.rs"), format!("[{entries}]"))
}

/// `folder` is empty or ends with a slash. Hidden files, such as an editor's, are left out.
fn files_under(folder: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(Path::new(SITE).join(folder))? {
        let entry = entry?;
        match entry.file_name().to_string_lossy() {
            name if name.starts_with('.') => {}
            name if entry.path().is_dir() => {
                names.extend(files_under(&format!("{folder}{name}/"))?)
            }
            name => names.push(format!("{folder}{name}")),
        }
    }
    Ok(names)
}
