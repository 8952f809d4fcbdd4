//! What every request passes through.

mod chunked;
mod compression;
mod observe;

pub use observe::{cors, observe};
