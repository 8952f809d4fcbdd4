//! The routes outside `/v1`, and what all routes share.

mod compression;
mod http;
mod https;
mod metrics;
mod openapi;
mod page;
mod prefix;
