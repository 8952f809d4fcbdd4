//! From the fields of requests about accounts to the domain's types.

use std::fmt::Display;

use crate::api::error::{ApiError, Result};
use crate::domain::{Label, Name, Password};
use crate::wire::Secret;

pub fn name(text: &str) -> Result<Name> {
    text.parse().map_err(refuse("name"))
}

pub fn label(text: Option<&str>) -> Result<Option<Label>> {
    text.map(str::parse).transpose().map_err(refuse("label"))
}

pub fn new_password(text: &Secret) -> Result<Password> {
    Password::chosen(text.reveal()).map_err(refuse("password"))
}

pub fn tried_password(text: &Secret) -> Password {
    Password::attempt(text.reveal())
}

fn refuse<Why: Display>(field: &str) -> impl FnOnce(Why) -> ApiError {
    move |why| ApiError::invalid(format!("`{field}` {why}"))
}
