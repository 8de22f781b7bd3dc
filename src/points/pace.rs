//! How fast a run is shown. Training goes in slices, and the page draws the learner after each.

use serde::Deserialize;

use super::session::Session;
use super::training::Stop;

const SLICE_MILLISECONDS: f64 = 16.0;
/// Nobody sees the snapshots of a hidden tab, so it takes few and spends the time on training.
const HIDDEN_SLICE_MILLISECONDS: f64 = 250.0;
/// How often Train looks for points while there are none.
const IDLE_MILLISECONDS: f64 = 100.0;
/// A map that flips more often than this flickers.
const CALM_MILLISECONDS: f64 = 350.0;
const MOST_LATENESS: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Full,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pacing {
    pub speed: Speed,
    /// Whether the tab is out of sight
    pub is_hidden: bool,
    pub is_race: bool,
    /// Whether the user has asked for less motion
    pub is_calm: bool,
}

impl Pacing {
    fn speed(self) -> Speed {
        if self.is_hidden { Speed::Full } else { self.speed }
    }

    /// The most milliseconds of training in a slice.
    pub(super) fn length(self) -> f64 {
        let length = if self.is_hidden { HIDDEN_SLICE_MILLISECONDS } else { SLICE_MILLISECONDS };
        // Racers may have to share cores, and shorter slices keep all their maps moving.
        if self.is_race { length / 2.0 } else { length }
    }

    /// The least milliseconds from the start of one slice to the start of the next.
    pub(super) fn interval(self, session: &Session) -> f64 {
        let usual = match self.speed() {
            _ if session.stop() == Some(Stop::NoPoints) => return IDLE_MILLISECONDS,
            Speed::Full => return 0.0,
            Speed::Normal => SLICE_MILLISECONDS,
            Speed::Slow => 10.0 * SLICE_MILLISECONDS,
        };
        // A perceptron is through a handful of points in no time, and its map can flip at every step.
        match session.training.is_perceptron() {
            true if self.is_calm => CALM_MILLISECONDS,
            true => (1400.0 / session.points.targets.len() as f64).clamp(usual, CALM_MILLISECONDS),
            false => usual,
        }
    }

    /// The most steps in a slice that starts `elapsed` milliseconds after the last. Slices grow as a run goes on:
    /// early steps change the most, so they get the most time.
    pub(super) fn steps(self, session: &Session, elapsed: f64) -> u32 {
        let growth = match self.speed() {
            Speed::Slow => 0.01,
            Speed::Normal => 0.02,
            Speed::Full => return u32::MAX,
        };
        // A slow device shows fewer moments of a run, and takes no longer over it.
        let lateness = (elapsed / self.interval(session)).clamp(1.0, MOST_LATENESS);
        ((f64::from(session.training.run_step) + 1.0) * growth * lateness).ceil() as u32
    }
}
