//! Everything that the points lab computes: its data sets, and a training session that can be looked into.

mod controls;
mod descent;
mod features;
mod hand;
mod history;
mod maps;
mod passes;
mod score;
mod session;
mod set;
mod setup;
mod shapes;
mod split;
mod status;
mod step;
mod training;
mod verdict;

pub use controls::{Control, Variation};
pub use descent::{Landscape, Viewport};
pub use features::Feature;
pub use hand::{Neuron, Weight};
pub use history::Measure;
pub use maps::{Histogram, Histograms, Node, Plane};
pub use score::Scorecard;
pub use session::Session;
pub use set::{MAX_CLASSES, MAX_POINTS, PointOptions, PointSet};
pub use setup::{Plan, Setup};
pub use shapes::{SHAPES, Shape};
pub use split::{Points, Prediction, hold_out};
pub use status::{Inspection, SessionStatus};
pub use step::{PointUpdate, StepOn};
pub use training::Stop;
pub use verdict::{Basis, Finding, Grade, Verdict};
