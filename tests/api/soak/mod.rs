//! Long runs of everything at once. They are short unless a variable asks for more.

mod accounts;
mod generated;
mod kills;
mod known;
mod templates;

/// The number in the environment's `variable`.
fn size(variable: &str, default: usize) -> usize {
    std::env::var(variable).map_or(default, |size| size.parse().unwrap())
}
