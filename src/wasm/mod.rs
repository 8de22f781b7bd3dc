//! The JavaScript face of the crate. It converts and calls; it computes nothing.

mod associator;
mod convert;
mod digits;
mod ink;
mod memory;
mod mnist;
mod model;
mod point_session;
mod points;
mod project;
mod symbols;
mod table;
#[cfg(feature = "threads")]
pub(crate) mod threads;
mod training;
