//! What every request passes through.

mod chunked;
mod compression;
mod observe;
mod prefix;

pub use observe::{cors, observe};
