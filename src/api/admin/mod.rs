//! `/v1/admin`: looking after a club.

pub mod invitations;
pub mod log;
pub mod members;
pub mod results;
