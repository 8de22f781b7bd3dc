//! Everything that the points lab computes: its data sets, and a training session that can be looked into.

mod controls;
mod descent;
mod edits;
mod features;
mod formula;
mod frame;
mod hand;
mod history;
mod lane;
mod line;
mod maps;
mod method;
mod network;
mod pace;
mod pairs;
mod passes;
mod score;
mod session;
mod set;
mod setup;
mod shading;
mod shapes;
mod source;
mod split;
mod status;
mod step;
mod training;
mod verdict;
mod working;

pub use controls::{Control, Variation};
pub use descent::{Landscape, Viewport};
pub use edits::{EditedPoints, Edits, HandPoint, MAX_ADDED, MAX_ERASED};
pub use features::Feature;
pub use formula::{Figure, Formula, Term};
pub use frame::{Frame, Place, Scatter, Unit, points_near};
pub use hand::{Neuron, Weight};
pub use history::Measure;
pub use lane::{AnswerMap, EarlierRun, Lane, Snapshot, UpdateStory};
pub use line::HandLine;
pub use maps::{Histogram, Histograms, Node, Plane};
pub use method::{LearningSettings, Method};
pub use network::{
    Area, Caption, Diagram, DiagramMarks, Flow, Followed, Network, NodeColumn, NodeKind, NodeMaps, NodeSymbol, Phase,
    Saying, Scene, Spot, Tone, Weights,
};
pub use pace::{Pacing, Speed};
pub use pairs::PairMemory;
pub use score::Scorecard;
pub use session::Session;
pub use set::{MAX_CLASSES, MAX_POINTS, PointOptions, PointSet};
pub use setup::{Plan, Setup};
pub use shading::{Segments, Shading};
pub use shapes::{SHAPES, Shape};
pub use source::{DataNames, DataSettings, Speck};
pub use split::{Points, Prediction, hold_out};
pub use status::{Inspection, SessionStatus};
pub use step::{PointUpdate, StepOn};
pub use training::Stop;
pub use verdict::{Basis, Finding, Grade, Verdict};
pub use working::{NeuronWorking, Working};
