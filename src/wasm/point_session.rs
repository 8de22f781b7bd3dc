//! One learner of the points lab, for its worker. Where a call takes `quickly`, that measures less.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert;
use crate::points::{
    EarlierRun, Followed, Frame, Histograms, Inspection, Landscape, Lane, Neuron, NeuronWorking, NodeMaps, Pacing,
    Plane, Points, SessionStatus, Setup, Shading, Snapshot, StepOn, Verdict, Viewport, Weight, Working,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// One learner training on points, with a history to go back through, and its last few runs on the same points.
#[wasm_bindgen]
pub struct PointSession(Lane);

#[wasm_bindgen]
impl PointSession {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>) -> Result<Self, JsError> {
        Ok(Self(Lane::new(&setup.to_rust()?, now)?))
    }

    /// Starts afresh with no points. The present run is kept to compare with, if it has got anywhere.
    pub fn restart(&mut self, setup: Ts<Setup>) -> Result<(), JsError> {
        Ok(self.0.restart(&setup.to_rust()?)?)
    }

    /// Replaces the points and keeps the weights. `held_out` is 1 for each test point.
    #[wasm_bindgen(js_name = setPoints)]
    pub fn set_points(&mut self, values: Vec<f64>, targets: Vec<f64>, held_out: &[u8]) -> Result<(), JsError> {
        Ok(self.0.set_points(Points { values, targets, held_out: held_out.iter().map(|&mark| mark != 0).collect() })?)
    }

    /// Says what the maps show.
    #[wasm_bindgen(js_name = setFrame)]
    pub fn set_frame(&mut self, frame: Ts<Frame>) -> Result<(), JsError> {
        self.0.frame = Some(frame.to_rust()?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setWeights)]
    pub fn set_weights(&mut self, weights: Vec<Ts<Weight>>, values: &[f32]) -> Result<(), JsError> {
        let values: Vec<_> = convert::from_js(&weights)?.into_iter().zip(values.iter().copied()).collect();
        Ok(self.0.session.set_weights(&values)?)
    }

    /// Gets ready to train: after a stop, for another run.
    pub fn resume(&mut self) {
        self.0.session.resume();
    }

    /// Trains until `steps` are made, `milliseconds` have passed or there is a reason to stop.
    pub fn advance(&mut self, steps: u32, milliseconds: f64) -> Result<(), JsError> {
        Ok(self.0.session.advance(steps, milliseconds)?)
    }

    pub fn look(&self, quickly: bool) -> Result<Ts<Snapshot>, JsError> {
        Ok(self.0.snapshot(quickly)?.into_ts()?)
    }

    /// Trains for one slice. With `resumes`, a session that has stopped by itself starts another run.
    pub fn train(&mut self, pacing: Ts<Pacing>, resumes: bool) -> Result<Ts<Snapshot>, JsError> {
        Ok(self.0.train(pacing.to_rust()?, resumes)?.into_ts()?)
    }

    /// Makes the run's next update, on a whole batch.
    #[wasm_bindgen(js_name = trainOnce)]
    pub fn train_once(&mut self) -> Result<Ts<Snapshot>, JsError> {
        self.resume();
        self.advance(1, f64::INFINITY)?;
        self.look(false)
    }

    /// Trains at full speed, and reports only once the run is over.
    pub fn finish(&mut self, milliseconds: f64) -> Result<Option<Ts<SessionStatus>>, JsError> {
        self.advance(u32::MAX, milliseconds)?;
        let status = self.0.session.stop().map(|_| self.0.session.status(usize::MAX)).transpose()?;
        Ok(status.as_ref().map(Ts::from_rust).transpose()?)
    }

    /// Trains on one point.
    pub fn step(&mut self, on: Ts<StepOn>) -> Result<Ts<Snapshot>, JsError> {
        Ok(self.0.step(on.to_rust()?)?.into_ts()?)
    }

    /// Goes to one of the moments on the curve.
    pub fn seek(&mut self, moment: usize) -> Result<Ts<Snapshot>, JsError> {
        self.0.session.seek(moment)?;
        self.look(false)
    }

    #[wasm_bindgen(js_name = switchNeuron)]
    pub fn switch_neuron(&mut self, neuron: Ts<Neuron>, on: bool) -> Result<Ts<Snapshot>, JsError> {
        self.0.session.switch(neuron.to_rust()?, on)?;
        self.look(false)
    }

    /// Works on the verdict of a run that has ended. Gives nothing until it is ready.
    pub fn judge(&mut self, milliseconds: f64) -> Result<Option<Ts<Verdict>>, JsError> {
        Ok(self.0.session.judge(milliseconds)?.as_ref().map(Ts::from_rust).transpose()?)
    }

    /// Newest first.
    #[wasm_bindgen(js_name = earlierRuns)]
    pub fn earlier_runs(&self) -> Result<Vec<Ts<EarlierRun>>, JsError> {
        convert::to_js(&self.0.earlier_runs())
    }

    /// The last single step, worked out for one of the `neurons` in each layer.
    pub fn working(&self, neurons: &[usize]) -> Result<Option<Ts<Working>>, JsError> {
        Ok(self.0.working(neurons).as_ref().map(Ts::from_rust).transpose()?)
    }

    pub fn inspect(&self, row: &[f64]) -> Result<Ts<Inspection>, JsError> {
        Ok(self.0.session.inspect(row)?.into_ts()?)
    }

    /// A point's way through the network. Here and below, Forward-Forward is shown `label`.
    pub fn flow(&self, row: &[f64], label: usize) -> Result<Ts<Followed>, JsError> {
        Ok(self.0.session.flow(row, label)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = neuronWorking)]
    pub fn neuron_working(
        &self,
        neuron: Ts<Neuron>,
        label: usize,
        row: Option<Vec<f64>>,
    ) -> Result<Ts<NeuronWorking>, JsError> {
        Ok(self.0.session.neuron_working(neuron.to_rust()?, row.as_deref(), label)?.into_ts()?)
    }

    /// A small map for each node that the diagram shows on these `pages`.
    #[wasm_bindgen(js_name = nodeMaps)]
    pub fn node_maps(&self, label: usize, pages: &[usize], quickly: bool) -> Result<Ts<NodeMaps>, JsError> {
        Ok(self.0.node_maps(label, pages, quickly)?.into_ts()?)
    }

    /// A large map of one neuron's output.
    #[wasm_bindgen(js_name = neuronMap)]
    pub fn neuron_map(&self, neuron: Ts<Neuron>, label: usize, quickly: bool) -> Result<Ts<Shading>, JsError> {
        Ok(self.0.neuron_map(neuron.to_rust()?, label, quickly)?.into_ts()?)
    }

    /// The scores in `size` × `size` cells of the plane: `[row][column][class]`, top row first.
    #[wasm_bindgen(js_name = scoreMap)]
    pub fn score_map(&self, plane: Ts<Plane>, size: usize) -> Result<Vec<f32>, JsError> {
        Ok(self.0.session.score_map(&plane.to_rust()?, size)?)
    }

    pub fn histograms(&self) -> Result<Ts<Histograms>, JsError> {
        Ok(self.0.session.histograms()?.into_ts()?)
    }

    /// The loss over two weights.
    pub fn landscape(
        &self,
        across: Ts<Weight>,
        up: Ts<Weight>,
        quickly: bool,
        window: Option<Ts<Viewport>>,
    ) -> Result<Option<Ts<Landscape>>, JsError> {
        let landscape = self.0.landscape([across.to_rust()?, up.to_rust()?], convert::optional(window)?, quickly)?;
        Ok(landscape.as_ref().map(Ts::from_rust).transpose()?)
    }

    /// The model as a safetensors file.
    pub fn save(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.session.save()?)
    }
}
