//! A program written against the Rust API of format 1. It names every documented item, so a change
//! that would stop a user's program from compiling stops this one. It must never need an edit.

/// Compiles only if each of the types has all of the traits.
macro_rules! implements {
    ($($type:ty),+: $($traits:tt)+) => {
        const _: fn() = || {
            fn check<T: $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// Compiles only if the struct has these public fields, of exactly these types.
macro_rules! fields {
    ($type:ty { $($field:ident: $value:ty),+ $(,)? }) => {
        const _: fn(&mut $type) = |it| {
            $(let _: &mut $value = &mut it.$field;)+
        };
    };
}

mod client;
mod rules;
mod server;
mod wire;
mod words;

/// What every public type has without asking, and could lose through a private field.
trait Plain: std::fmt::Debug + Send + Sync + Unpin + 'static {}

impl<T: std::fmt::Debug + Send + Sync + Unpin + 'static> Plain for T {}
