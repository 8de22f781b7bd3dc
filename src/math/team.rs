//! Hands shares of work to rayon's threads, and keeps them awake between shares. Left alone, an idle thread soon
//! sleeps, and waking it can take as long as its share of a training step.

use std::cell::Cell;
use std::sync::Arc;

use rayon::Yield;

/// How often a helper looks for its next share before it may sleep: a few tenths of a millisecond.
const LOOKS: u32 = 8192;

thread_local! {
    static IS_LINGERING: Cell<bool> = const { Cell::new(false) };
}

/// Does the first share on this thread, and the others on any that are free.
pub fn side_by_side<T: Send>(shares: impl Iterator<Item = T>, work: impl Fn(usize, T) + Sync) {
    let (caller, work) = (rayon::current_thread_index(), &work);
    // Each unfinished share holds a copy.
    let token = Arc::new(());
    let mut shares = shares.enumerate();
    let first = shares.next();
    rayon::in_place_scope(|scope| {
        for (index, share) in shares {
            let token = Arc::clone(&token);
            scope.spawn(move |_| {
                work(index, share);
                drop(token);
                let helper = rayon::current_thread_index();
                if helper != caller && !IS_LINGERING.get() {
                    rayon::spawn(move || linger(helper));
                }
            });
        }
        if let Some((index, share)) = first {
            work(index, share);
        }
        for _ in 0..LOOKS {
            // Yielding also takes back a share that no helper has begun.
            if Arc::strong_count(&token) == 1 || rayon::yield_now().is_none() {
                break;
            }
        }
    });
}

fn linger(helper: Option<usize>) {
    // Another thread may have taken this job.
    if rayon::current_thread_index() != helper || IS_LINGERING.replace(true) {
        return;
    }
    let mut looks = 0;
    while looks < LOOKS {
        looks = if rayon::yield_now() == Some(Yield::Executed) { 0 } else { looks + 1 };
    }
    IS_LINGERING.set(false);
}
