//! Reading a request: who sent it, its body, its parameters and its headers.

mod access;
mod address;
mod base_url;
pub mod body;
mod call;
pub mod check;
pub mod documented;
pub mod fields;
mod paging;
mod query;

pub use access::{Access, Anyone, Identity, Outsider, Public};
pub use address::client_ip;
pub use base_url::{base_url, prefix_in};
pub use body::Upload;
pub use call::Call;
pub use paging::Paging;
pub use query::{Format, FormatOnly, LIST_PARAMETER, Nothing, Params};
