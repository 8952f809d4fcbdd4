//! What must hold on every route.

mod access;
mod bad_input;
mod ended_log;
mod engine_pool;
mod faults;
mod field;
mod fleet;
mod limits;
mod load;
mod outages;
mod postgres;
mod races;
mod random_run;
mod retries;
mod tournament_faults;
