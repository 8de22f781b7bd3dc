//! Shares work among threads where there are any. Results never depend on their number.

#[cfg(not(feature = "threads"))]
pub use single::*;
#[cfg(feature = "threads")]
pub use threaded::*;

mod single {
    #[cfg(not(feature = "threads"))]
    pub fn threads() -> usize {
        1
    }

    #[cfg(not(feature = "threads"))]
    pub fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    pub fn map<T, R>(items: &[T], work: impl Fn(usize, &T) -> R) -> Vec<R> {
        items.iter().enumerate().map(|(index, item)| work(index, item)).collect()
    }

    pub fn for_each<T>(items: &mut [T], backwards: bool, work: impl Fn(usize, &mut T)) {
        for count in 0..items.len() {
            let index = if backwards { items.len() - 1 - count } else { count };
            work(index, &mut items[index]);
        }
    }
}

#[cfg(feature = "threads")]
mod threaded {
    use rayon::prelude::*;

    use super::single;

    pub fn threads() -> usize {
        rayon::current_num_threads()
    }

    /// Runs `work` on a thread of the pool, from where handing out a task takes microseconds.
    pub fn enter<R: Send>(work: impl FnOnce() -> R + Send) -> R {
        rayon::scope(|_| work())
    }

    /// Items for each thread. Even shares keep a panel with the same core, and so in the same cache, every step.
    fn share(items: usize) -> usize {
        items.div_ceil(threads())
    }

    pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(usize, &T) -> R + Sync) -> Vec<R> {
        let share = share(items.len());
        if share == items.len() {
            return single::map(items, work);
        }
        let shares = items.par_chunks(share).enumerate();
        let results: Vec<Vec<R>> = shares
            .map(|(thread, items)| single::map(items, |index, item| work(thread * share + index, item)))
            .collect();
        results.into_iter().flatten().collect()
    }

    pub fn for_each<T: Send>(items: &mut [T], backwards: bool, work: impl Fn(usize, &mut T) + Sync) {
        let share = share(items.len());
        if share == items.len() {
            return single::for_each(items, backwards, work);
        }
        items.par_chunks_mut(share).enumerate().for_each(|(thread, items)| {
            single::for_each(items, backwards, |index, item| work(thread * share + index, item));
        });
    }
}
