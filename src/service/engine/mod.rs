//! Running searches: on which threads, in which order, and at whose expense.

mod idle;
mod metering;
mod pool;
mod shared_work;

pub use idle::run_when_idle;
pub use pool::{EnginePool, Grant, Priority, yield_to_requests};
pub use shared_work::{Share, SharedWork};
