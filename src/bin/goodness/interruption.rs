//! Ctrl-C, `kill` and a closed terminal ask a run to stop, so that it can save itself first.

use std::sync::atomic::{AtomicBool, Ordering};

static ASKED: AtomicBool = AtomicBool::new(false);

/// Holds what became of the run.
#[derive(Debug, thiserror::Error)]
#[error("interrupted; {0}")]
pub struct Interrupted(pub String);

pub fn catch() {
    // If no handler can be set, a signal still ends the program, at the last checkpoint.
    let _ = ctrlc::set_handler(|| ASKED.store(true, Ordering::Relaxed));
}

pub fn is_asked() -> bool {
    ASKED.load(Ordering::Relaxed)
}
