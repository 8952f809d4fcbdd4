//! The whole product from outside: the real server on a real database, through the typed client.

mod page;
mod support;
