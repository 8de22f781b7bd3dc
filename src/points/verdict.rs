//! How a run went, judged on points that it did not train on.

use std::rc::Rc;

use serde::Serialize;

use super::controls::{Control, Experiment, Split};
use super::score::Scorecard;
use super::session::Session;
use super::split::{FEW, Side, deal};
use super::training::Stop;
use crate::config::Task;
use crate::error::Result;

const FOLDS: usize = 5;
/// With fewer test points than this, one lucky point counts for too much, so every point is tested in turn.
const ENOUGH_TEST_POINTS: usize = 40;
/// A good score is at least this: accuracy or R².
const GOOD: f64 = 0.9;
/// A score this far below the training points' is overfitted.
const GAP: f64 = 0.1;
/// Scores that are closer than this count as the same.
const MARGIN: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Good,
    Caution,
    Poor,
}

/// The points that a verdict's score is measured on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    Test,
    /// Every point, by one of five fresh runs that each left out a fifth.
    CrossValidation,
    /// There are no test points.
    Training,
}

/// What the score shows. The first that fits is given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Finding {
    Diverged,
    /// It does not beat guessing by more than luck would.
    LikeGuessing,
    /// The training points score much better.
    Overfit,
    /// At most half of this class's points are right.
    WeakClass {
        class: usize,
    },
    /// It beats guessing, but is under 90%.
    Middling,
    /// It fits its training points, and nothing was held out.
    Untested,
    Good,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Verdict {
    pub grade: Grade,
    pub finding: Finding,
    pub basis: Basis,
    pub score: Scorecard,
    /// The score on the training points
    pub train: f64,
    /// The number of control runs that were made
    pub controls: usize,
    /// The best of them, if it did better by more than luck would
    pub better: Option<Control>,
}

/// The work towards a verdict: first its own score, then the control runs.
pub(super) struct Judge {
    basis: Basis,
    splits: Vec<Split>,
    waiting: Vec<Experiment>,
    verdict: Option<Verdict>,
}

impl Verdict {
    fn weigh(&mut self, control: Control) {
        self.controls += 1;
        let (own, other) = (&self.score, &control.score);
        // Training points are all there are, so their score has no luck in it.
        let is_clear = self.basis == Basis::Training || other.value > own.range[1];
        // The plainer causes are tried first, and win a close call.
        let is_best = self.better.as_ref().is_none_or(|better| other.value > better.score.value + MARGIN);
        if is_clear && is_best && other.value > own.value + MARGIN && other.value > other.guessing {
            if other.value >= own.value + 2.0 * GAP {
                self.grade = Grade::Poor;
            }
            self.better = Some(control);
        }
    }
}

impl Session {
    /// Whether a run has ended, so that [`Session::judge`] has something to judge.
    pub fn has_ended(&self) -> bool {
        self.training.stop.is_some_and(|stop| stop != Stop::NoPoints)
    }

    /// Works on the ended run's verdict for about `milliseconds`. Gives nothing until it is ready.
    pub fn judge(&mut self, milliseconds: f64) -> Result<Option<Verdict>> {
        if !self.has_ended() {
            return Ok(None);
        }
        let deadline = (self.clock)() + milliseconds;
        let mut judge = self.judge.take().map_or_else(|| self.begin_judging(), Ok)?;
        while let Some(mut experiment) = judge.waiting.pop() {
            if !experiment.advance(&judge.splits)? {
                judge.waiting.push(experiment);
            } else if let Some(score) = experiment.score() {
                match (experiment.change, &mut judge.verdict) {
                    (Some(change), Some(verdict)) => verdict.weigh(Control { change, score }),
                    _ => self.find(&mut judge, score)?,
                }
            }
            if (self.clock)() >= deadline {
                break;
            }
        }
        let verdict = judge.verdict.clone().filter(|_| judge.waiting.is_empty());
        self.judge = Some(judge);
        Ok(verdict)
    }

    fn begin_judging(&self) -> Result<Judge> {
        let is_table = self.setup.table_rows.is_some();
        let can_fold = self.points.targets.len() > FEW && self.training.stop != Some(Stop::Diverged);
        let (basis, splits) = match self.test.len() {
            tests if tests < ENOUGH_TEST_POINTS && can_fold && (tests > 0 || is_table) => {
                (Basis::CrossValidation, self.folds())
            }
            // One or two test points among a handful say nothing.
            tests if tests == 0 || self.points.targets.len() <= FEW => {
                (Basis::Training, vec![(self.train.clone(), self.train.clone())])
            }
            _ => (Basis::Test, vec![(self.train.clone(), self.test.clone())]),
        };
        let mut judge = Judge { basis, splits, waiting: Vec::new(), verdict: None };
        if basis == Basis::CrossValidation {
            judge.waiting.push(Experiment::new(self, None)?);
        } else {
            let score = self.score(&judge.splits[0].1, usize::MAX)?.unwrap_or_default();
            self.find(&mut judge, score)?;
        }
        Ok(judge)
    }

    fn folds(&self) -> Vec<Split> {
        let points = &self.points;
        let fold_of = deal(&points.targets, FOLDS);
        let split = |fold: usize| {
            let mut plan = self.plan.clone();
            // A table's scaling and gap filling are learnt too, so they must not see the fold that tests them.
            if self.setup.table_rows.is_some() {
                let kept: Vec<usize> = (0..fold_of.len()).filter(|&position| fold_of[position] != fold).collect();
                let numbers: Vec<f64> = kept.iter().map(|&position| points.targets[position]).collect();
                let numbers = (plan.config.task == Task::Regression).then_some(&numbers[..]);
                plan.encoding = plan.encoding.refitted(&points.rows(&kept), numbers);
            }
            let side = |is_test| Rc::new(Side::new(points, |position| (fold_of[position] == fold) == is_test, &plan));
            (side(false), side(true))
        };
        (0..FOLDS).map(split).collect()
    }

    /// Says what the score shows. Unless that is good, it lines up the control runs.
    fn find(&self, judge: &mut Judge, score: Scorecard) -> Result<()> {
        let train = self.score(&self.train, usize::MAX)?.unwrap_or_default().value;
        let is_tested = judge.basis != Basis::Training;
        let beats_guessing = if is_tested { score.beats_guessing() } else { score.value > score.guessing + MARGIN };
        let is_overfit = score.value < train - GAP && score.range[1] < train;
        let weak_class = score.by_class.iter().position(|share| share.is_some_and(|share| share <= 0.5));
        let is_truth_table = score.points <= FEW && self.setup.table_rows.is_none();

        let (finding, grade) = match (self.training.stop, weak_class) {
            (Some(Stop::Diverged), _) => (Finding::Diverged, Grade::Poor),
            _ if !beats_guessing => (Finding::LikeGuessing, Grade::Poor),
            _ if is_overfit => (Finding::Overfit, Grade::Caution),
            (_, Some(class)) => (Finding::WeakClass { class }, Grade::Caution),
            _ if score.value < GOOD => (Finding::Middling, Grade::Caution),
            _ if !is_tested && !is_truth_table => (Finding::Untested, Grade::Caution),
            _ => (Finding::Good, Grade::Good),
        };
        if !matches!(finding, Finding::Good | Finding::Untested) {
            for change in self.suspects(is_overfit)?.into_iter().rev() {
                judge.waiting.push(Experiment::new(self, Some(change))?);
            }
        }
        judge.verdict = Some(Verdict { grade, finding, basis: judge.basis, score, train, controls: 0, better: None });
        Ok(())
    }
}
