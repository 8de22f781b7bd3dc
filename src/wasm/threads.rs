//! Makes rayon's pool out of workers that share this module's memory. `js/threads/pool.ts` starts them.

use std::io::ErrorKind;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{LazyLock, Mutex};

use rayon::{ThreadBuilder, ThreadPoolBuilder};
use wasm_bindgen::prelude::*;

/// Carries each of the pool's threads to a worker that will run it.
static THREADS: LazyLock<(Sender<ThreadBuilder>, Mutex<Receiver<ThreadBuilder>>)> = LazyLock::new(|| {
    let (sender, receiver) = channel();
    (sender, Mutex::new(receiver))
});

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub(crate) fn milliseconds() -> f64;
}

/// The calling thread is in the pool too. So it never waits for a hand-over, and it does the share of any helper
/// that is late.
#[wasm_bindgen(js_name = startPool, skip_typescript)]
pub fn start_pool(helpers: usize) -> bool {
    let pool = ThreadPoolBuilder::new().num_threads(1 + helpers).use_current_thread();
    let hand_over = |thread| THREADS.0.send(thread).map_err(|_| ErrorKind::BrokenPipe.into());
    pool.spawn_handler(hand_over).build_global().is_ok()
}

/// Makes the calling worker a helper. It never returns.
#[wasm_bindgen(js_name = joinPool, skip_typescript)]
pub fn join_pool() {
    let thread = THREADS.1.lock().ok().and_then(|receiver| receiver.recv().ok());
    if let Some(thread) = thread {
        thread.run();
    }
}
