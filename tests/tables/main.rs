//! Tables: reading them as people save them, and learning from them.

mod learning;
mod reading;
