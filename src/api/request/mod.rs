//! Reading a request: who sent it, its body, its parameters and its headers.

mod access;
mod address;
pub mod body;
mod call;
pub mod check;
pub mod documented;
pub mod fields;
mod paging;
mod query;

pub use access::{Access, Anyone, Identity, Public};
pub use address::client_ip;
pub use body::Upload;
pub use call::Call;
pub use paging::Paging;
pub use query::{Format, FormatOnly, LIST_PARAMETER, Nothing, Params};
