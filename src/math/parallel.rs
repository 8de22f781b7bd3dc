//! Shares work among threads where there are any. Results never depend on their number.

#[cfg(not(feature = "threads"))]
pub use single::*;
#[cfg(feature = "threads")]
pub use threaded::*;

/// A kind of work that comes again and again, in pieces that take a time in step with their size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Job {
    Learn,
    Score,
}

mod single {
    #[cfg(not(feature = "threads"))]
    pub fn threads() -> usize {
        1
    }

    #[cfg(not(feature = "threads"))]
    pub fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[cfg(not(feature = "threads"))]
    pub fn paced<R>(_: super::Job, _size: usize, work: impl FnOnce() -> R) -> R {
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
    use std::cell::Cell;
    use std::collections::BTreeMap;
    use std::sync::{Mutex, PoisonError};

    use super::{Job, single};
    use crate::math::pace::Pace;
    use crate::math::team::side_by_side;

    /// Work of a smaller size is done before another thread could wake up.
    const LEAST_SIZE_TO_SHARE: usize = 1 << 16;

    thread_local! {
        /// How many threads the piece of work that is under way may use.
        static ALLOWED: Cell<Option<usize>> = const { Cell::new(None) };
    }

    /// What has been found out about each job, for each size of pool and each power of two in the size of the work.
    static PACES: Mutex<BTreeMap<(Job, usize, u32), Pace>> = Mutex::new(BTreeMap::new());

    pub fn threads() -> usize {
        ALLOWED.get().unwrap_or_else(rayon::current_num_threads)
    }

    /// Does one piece of a job, on the number of threads that has lately been fastest for it. `size` is about the
    /// number of multiplications.
    pub fn paced<R>(job: Job, size: usize, work: impl FnOnce() -> R) -> R {
        if ALLOWED.get().is_some() {
            return work();
        }
        let most = threads();
        if most == 1 || size < LEAST_SIZE_TO_SHARE {
            return with_threads(1, work);
        }
        let paces = || PACES.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (job, most, size.ilog2());
        let threads = paces().entry(key).or_insert_with(|| Pace::new(most)).threads();
        let (result, seconds) = timed(|| with_threads(threads, work));
        paces().entry(key).and_modify(|pace| pace.record(size as f64, seconds));
        result
    }

    fn with_threads<R>(threads: usize, work: impl FnOnce() -> R) -> R {
        ALLOWED.set(Some(threads));
        let result = work();
        ALLOWED.set(None);
        result
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn timed<R>(work: impl FnOnce() -> R) -> (R, f64) {
        let start = std::time::Instant::now();
        (work(), start.elapsed().as_secs_f64())
    }

    #[cfg(target_arch = "wasm32")]
    fn timed<R>(work: impl FnOnce() -> R) -> (R, f64) {
        use crate::wasm::threads::milliseconds;
        let start = milliseconds();
        (work(), (milliseconds() - start) / 1000.0)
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
        let mut results: Vec<Vec<R>> = items.chunks(share).map(|_| Vec::new()).collect();
        side_by_side(items.chunks(share).zip(&mut results), |thread, (items, results)| {
            *results = single::map(items, |index, item| work(thread * share + index, item));
        });
        results.into_iter().flatten().collect()
    }

    pub fn for_each<T: Send>(items: &mut [T], backwards: bool, work: impl Fn(usize, &mut T) + Sync) {
        let share = share(items.len());
        if share == items.len() {
            return single::for_each(items, backwards, work);
        }
        side_by_side(items.chunks_mut(share), |thread, items| {
            single::for_each(items, backwards, |index, item| work(thread * share + index, item));
        });
    }

    #[cfg(test)]
    #[test]
    fn weights_and_scores_do_not_depend_on_the_number_of_threads() {
        use crate::{Augment, Dataset, FitOptions, LearnerKind, Model, ModelOptions};

        let pixels = (0..40 * 784_usize).map(|index| (index * index % 701).saturating_sub(446) as u8).collect();
        let dataset = Dataset::from_bytes(pixels, (0..40).map(|row| row % 10).collect(), 784).unwrap();
        let fit = FitOptions { epochs: Some(2), augment: Some(Augment::Warp), ..Default::default() };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        for (learner, depth) in
            [(LearnerKind::ForwardForward, 1), (LearnerKind::ForwardForward, 2), (LearnerKind::Mlp, 1)]
        {
            let sizes = ModelOptions::new(learner, 784, 10);
            let options = ModelOptions { outputs: Some(300), depth: Some(depth), batch_size: Some(8), ..sizes };
            let train = || {
                let mut model = Model::new(&options).unwrap();
                model.fit(&dataset, &fit).unwrap();
                (model.save().unwrap(), model.goodness(dataset.inputs()).unwrap())
            };
            let on = |threads| pool.install(|| with_threads(threads, train));
            assert!([2, 3, 4].map(on).iter().all(|result| *result == on(1)), "{learner:?} of depth {depth}");
        }
    }
}
