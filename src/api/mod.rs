//! HTTP in: the routes, their OpenAPI document, and what every request passes through.
//!
//! Imports go one way: from `router` to `openapi`, to the list in `routes`, to the resources, and
//! from those to `answer`, `events` and `request`. A resource has its handlers, the reading of their input and
//! the showing of their output. A handler's doc comment is its text in the OpenAPI document.

mod answer;
mod context;
mod error;
mod events;
mod middleware;
mod openapi;
mod request;
mod router;
mod routes;

// The resources.
mod accounts;
mod admin;
mod games;
mod imports;
mod page;
mod server;
mod stats;
mod study;
mod tournaments;

pub use admin::members::present as present_member;
pub use context::{Context, Settings};
pub use router::app;
