//! Everything that the points lab computes: data in the plane, and a training session that can be looked into.

mod diagnosis;
mod features;
mod history;
mod maps;
mod microscope;
mod passes;
mod session;
mod set;
mod shapes;
mod split;
mod status;
mod stepping;

pub use diagnosis::Diagnosis;
pub use features::{Feature, expand};
pub use history::Measure;
pub use maps::{Histogram, Histograms};
pub use microscope::{Inspection, PointUpdate};
pub use session::{Session, Stop};
pub use set::{MAX_CLASSES, MAX_POINTS, PointOptions, PointSet};
pub use shapes::{SHAPES, Shape};
pub use split::hold_out;
pub use status::SessionStatus;
