//! What must hold on every route.

mod bad_input;
mod engine_pool;
mod faults;
mod limits;
mod load;
mod postgres;
mod races;
mod random_run;
mod retries;
