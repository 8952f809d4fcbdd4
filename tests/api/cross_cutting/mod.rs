//! What must hold on every route.

mod access;
mod bad_input;
mod ended_log;
mod engine_pool;
mod faults;
pub mod field;
pub mod fleet;
mod freshness;
mod limits;
pub mod load;
mod outages;
mod postgres;
mod races;
mod random_run;
mod retries;
mod tournament_faults;
