//! The JavaScript face of the crate.

mod digits;
mod ink;
mod points;
