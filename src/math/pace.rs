//! Finds how many threads are fastest, by trying. More is not always faster: a small model takes longer to share
//! than to compute, and on a busy machine all the threads wait for the one that has lost its core.

/// How long another number of threads is tried for, in seconds.
const TRIAL: f64 = 0.006;
/// The longest wait between trials, in seconds. It keeps them to a small share of the time.
const LONGEST_WAIT: f64 = 64.0 * TRIAL;
/// More threads must save this share of the time, since timings are noisy and other programs want the cores too.
const LEAST_GAIN: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Pace {
    most: usize,
    best: usize,
    /// The number that is on trial, or was last.
    rival: usize,
    /// During a trial, the seconds that `best` took for a unit of work just before it.
    cost_to_beat: Option<f64>,
    wait: f64,
    /// The time taken and the work done since the number of threads last changed.
    seconds: f64,
    work: f64,
}

impl Pace {
    /// Starts on one thread. `most` is at least 2.
    pub fn new(most: usize) -> Self {
        Self { most, best: 1, rival: 1, cost_to_beat: None, wait: TRIAL / 2.0, seconds: 0.0, work: 0.0 }
    }

    /// How many threads the next piece of work should get.
    pub fn threads(&self) -> usize {
        if self.cost_to_beat.is_some() { self.rival } else { self.best }
    }

    /// Takes note of how long that piece took.
    pub fn record(&mut self, work: f64, seconds: f64) {
        self.work += work;
        self.seconds += seconds;
        let cost = self.seconds / self.work;
        match self.cost_to_beat {
            None if self.seconds >= self.wait => self.start_trial(cost),
            Some(cost_to_beat) if self.seconds >= TRIAL => self.end_trial(cost / cost_to_beat),
            _ => return,
        }
        (self.work, self.seconds) = (0.0, 0.0);
    }

    /// The rivals take turns: all the threads, half of them, a quarter, and so on down to one.
    fn start_trial(&mut self, cost: f64) {
        let after = |threads: usize| if threads == 1 { self.most } else { threads / 2 };
        let next = after(self.rival);
        self.rival = if next == self.best { after(next) } else { next };
        self.cost_to_beat = Some(cost);
    }

    fn end_trial(&mut self, relative_cost: f64) {
        let bar = if self.rival > self.best { 1.0 - LEAST_GAIN } else { 1.0 };
        if relative_cost < bar {
            self.best = self.rival;
            self.wait = 4.0 * TRIAL;
        } else {
            self.wait = f64::min(4.0 * self.wait, LONGEST_WAIT);
        }
        self.cost_to_beat = None;
    }
}

#[cfg(test)]
mod tests {
    use super::Pace;

    /// The seconds that 20,000 steps take on an imagined machine, where `cost` gives one step's microseconds.
    fn seconds(pace: &mut Pace, cost: impl Fn(usize) -> f64) -> f64 {
        let mut total = 0.0;
        for _ in 0..20_000 {
            let seconds = cost(pace.threads()) * 1e-6;
            pace.record(1.0, seconds);
            total += seconds;
        }
        total
    }

    #[test]
    fn comes_close_to_the_best_number_of_threads() {
        for (most, best) in [(2, 1), (2, 2), (6, 3), (8, 1), (8, 2), (8, 4), (8, 8), (16, 16)] {
            let total = seconds(&mut Pace::new(most), |threads| 100.0 + 50.0 * threads.abs_diff(best) as f64);
            assert!(total < 2.0 * 1.04, "{total} s where {best} of {most} threads take 2 s");
        }
    }

    #[test]
    fn follows_a_machine_that_gets_busy_and_then_quiet() {
        let quiet = |threads| 400.0 / threads as f64;
        let busy = |threads| 400.0 * threads as f64;
        let mut pace = Pace::new(2);
        assert!(seconds(&mut pace, quiet) < 4.0 * 1.02);
        assert!(seconds(&mut pace, busy) < 8.0 * 1.05);
        assert!(seconds(&mut pace, quiet) < 4.0 * 1.08);
    }
}
