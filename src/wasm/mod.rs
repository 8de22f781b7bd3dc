//! The JavaScript face of the crate. It converts and calls; it computes nothing.

mod associator;
mod convert;
mod digits;
mod ink;
mod model;
mod points;
mod training;
