//! Running searches: on which threads, in which order, and at whose expense.

mod metering;
mod pool;
mod shared_work;

pub use pool::{EnginePool, Priority, yield_to_requests};
pub use shared_work::{Share, SharedWork};
