//! Models and checkpoints as safetensors files. `docs/formats.md` describes the layout.

use half::f16;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensorError, SafeTensors};
use serde::{Deserialize, Serialize};

use crate::config::{Config, ModelOptions, Scoring};
use crate::error::{Error, Result, within};
use crate::math::{Layer, Matrix, Part, Shape};
use crate::model::Model;
use crate::table::Encoding;
use crate::train::{FitOptions, Run};

const VERSION: u64 = 2;
/// One entry holds all the metadata. Several would be written in a random order, and equal models would differ.
const METADATA_KEY: &str = "goodness";
const MAX_HEADER_BYTES: u64 = 1 << 20;
/// A checkpoint's extra tensors, by their names' prefix.
const MOMENTS: [(&str, Part); 2] = [("adam.m.", Part::Moments(0)), ("adam.v.", Part::Moments(1))];

/// How many bytes a saved weight takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    F32,
    /// Half the size, and about three significant digits.
    F16,
}

#[derive(Serialize, Deserialize)]
struct Metadata<Settings> {
    version: u64,
    settings: Settings,
    steps: u64,
    #[serde(rename = "classNames", default, skip_serializing_if = "Vec::is_empty")]
    class_names: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    encoding: Option<Encoding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<RunState>,
}

#[derive(Serialize, Deserialize)]
struct RunState {
    options: FitOptions,
    rows: u32,
    step: u64,
    /// Updates that went into Adam's moments.
    updates: u64,
    note: String,
}

impl Model {
    /// The weights and settings, exactly. Adam's moments are left out.
    pub fn save(&self) -> Result<Vec<u8>> {
        self.save_as(Precision::F32)
    }

    pub fn save_as(&self, precision: Precision) -> Result<Vec<u8>> {
        self.write(precision, None)
    }

    /// Opens a model file, or the model in a checkpoint.
    pub fn load(file: &[u8]) -> Result<Self> {
        let (tensors, metadata) = open(file)?;
        Self::read(&tensors, &metadata)
    }

    fn write(&self, precision: Precision, run: Option<RunState>) -> Result<Vec<u8>> {
        let moments = if run.is_some() { &MOMENTS[..] } else { &[] };
        let mut tensors = Vec::new();
        for &(prefix, part) in [("", Part::Weights)].iter().chain(moments) {
            for (index, layer) in self.layers.iter().enumerate() {
                let Matrix { outputs, inputs, weight, bias } = layer.read(part);
                let name = layer_prefix(prefix, index, self.layers.len());
                tensors.push((name.clone() + "weight", vec![outputs, inputs], encode(&weight, precision)?));
                tensors.push((name + "bias", vec![outputs], encode(&bias, precision)?));
            }
        }
        let dtype = if precision == Precision::F16 { Dtype::F16 } else { Dtype::F32 };
        let views =
            tensors.iter().map(|(name, shape, bytes)| Ok((name, TensorView::new(dtype, shape.clone(), bytes)?)));
        let views = views.collect::<std::result::Result<Vec<_>, SafeTensorError>>().map_err(refuse)?;
        let class_names = self.class_names().to_vec();
        let encoding = self.encoding().cloned();
        let metadata =
            Metadata { version: VERSION, settings: self.config, steps: self.steps, class_names, encoding, run };
        let entry = (METADATA_KEY.to_string(), serde_json::to_string(&metadata).map_err(refuse)?);
        let file = safetensors::serialize(views, Some([entry].into_iter().collect())).map_err(refuse)?;
        // A file that could not be opened again must not be written.
        within("The size of a model's names and settings, in bytes,", header_bytes(&file)?, 0..=MAX_HEADER_BYTES)?;
        Ok(file)
    }

    fn read(tensors: &SafeTensors, metadata: &Metadata<ModelOptions>) -> Result<Self> {
        let config = Config::new(&metadata.settings).map_err(refuse)?;
        let shapes = config.shapes();
        // The tensors come first, so settings that claim a huge model allocate nothing.
        let matrices = read_matrices(tensors, "", &shapes)?;
        let mut model = Self::from_layers(config, shapes.into_iter().map(Layer::zeros).collect());
        // The limit leaves room to go on counting, and is what JavaScript can hold.
        model.steps = metadata.steps.min(1 << 52);
        model.set_class_names(metadata.class_names.clone()).map_err(refuse)?;
        if let Some(encoding) = &metadata.encoding {
            model.set_encoding(encoding.clone()).map_err(refuse)?;
        }
        model.set_layers(&matrices).map_err(refuse)?;
        Ok(model)
    }
}

impl Run {
    /// A model file that also holds all that is needed to go on with this run, bit for bit, and the caller's `note`.
    pub fn checkpoint(&self, model: &Model, note: String) -> Result<Vec<u8>> {
        let updates = model.layers[0].updates;
        model.write(
            Precision::F32,
            Some(RunState { options: self.options(), rows: self.rows as u32, step: self.step, updates, note }),
        )
    }

    /// Opens a [`checkpoint`](Self::checkpoint), with its note. Go on with the same data.
    pub fn resume(file: &[u8]) -> Result<(Model, Self, String)> {
        let (tensors, metadata) = open(file)?;
        let mut model = Model::read(&tensors, &metadata)?;
        let state = metadata.run.ok_or_else(|| refuse("it is a finished model, with no run to resume"))?;
        let mut run = Self::plan(&model, state.rows.max(1) as usize, &state.options).map_err(refuse)?;
        if state.step > run.progress().total_steps || state.updates > model.steps {
            return Err(refuse("its counts of steps disagree"));
        }
        run.step = state.step;
        let shapes: Vec<Shape> = model.layers.iter().map(|layer| layer.shape).collect();
        for (prefix, part) in MOMENTS {
            for (layer, matrix) in model.layers.iter_mut().zip(read_matrices(&tensors, prefix, &shapes)?) {
                let squares = matches!(part, Part::Moments(1));
                if matrix.weight.iter().chain(&matrix.bias).any(|&value| !value.is_finite() || (squares && value < 0.0))
                {
                    return Err(refuse("its optimiser's state is damaged"));
                }
                layer.write(part, &matrix);
                layer.updates = state.updates;
            }
        }
        Ok((model, run, state.note))
    }
}

fn refuse(cause: impl std::fmt::Display) -> Error {
    Error::unreadable("model file", cause)
}

/// A single layer's tensors are plain `weight` and `bias`, as `torch.nn.Linear` expects.
fn layer_prefix(prefix: &str, index: usize, layers: usize) -> String {
    if layers == 1 { prefix.into() } else { format!("{prefix}layers.{index}.") }
}

fn encode(values: &[f32], precision: Precision) -> Result<Vec<u8>> {
    match (precision, values.iter().find(|value| value.abs() > f16::MAX.to_f32())) {
        (Precision::F32, _) => Ok(values.iter().flat_map(|value| value.to_le_bytes()).collect()),
        (Precision::F16, None) => Ok(values.iter().flat_map(|&value| f16::from_f32(value).to_le_bytes()).collect()),
        (Precision::F16, Some(value)) => Err(Error::invalid("A weight saved as F16", "within ±65504", value)),
    }
}

fn header_bytes(file: &[u8]) -> Result<u64> {
    match file.split_first_chunk() {
        Some((length, [b'{', ..])) => Ok(u64::from_le_bytes(*length)),
        _ => Err(refuse("it is not a safetensors file")),
    }
}

fn open(file: &[u8]) -> Result<(SafeTensors<'_>, Metadata<ModelOptions>)> {
    if header_bytes(file)? > MAX_HEADER_BYTES {
        return Err(refuse("it declares a header of over 1 MiB"));
    }
    let explain = |error| match error {
        SafeTensorError::InvalidHeaderLength | SafeTensorError::MetadataIncompleteBuffer => {
            refuse("it is cut short, or not the size that it declares")
        }
        error => refuse(format!("it is damaged ({error})")),
    };
    let (_, header) = SafeTensors::read_metadata(file).map_err(explain)?;
    let text = header.metadata().as_ref().and_then(|entries| entries.get(METADATA_KEY));
    let text = text.ok_or_else(|| refuse("it is a safetensors file, but not one saved by Goodness"))?;

    // The version is read alone, because a newer file may have settings that this release does not know.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let damaged = |error| refuse(format!("its settings are damaged ({error})"));
    let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
    if version > VERSION {
        return Err(refuse(format!(
            "it has format version {version}, from a newer Goodness; this one reads up to {VERSION}"
        )));
    }
    let mut metadata: Metadata<ModelOptions> = serde_json::from_str(text).map_err(damaged)?;
    if version == 1 && metadata.settings.depth > Some(1) {
        // Version 1 had no other way to score a deep network.
        metadata.settings.scoring = Some(Scoring::LaterLayers);
    }
    Ok((SafeTensors::deserialize(file).map_err(explain)?, metadata))
}

fn read_matrices(tensors: &SafeTensors, prefix: &str, shapes: &[Shape]) -> Result<Vec<Matrix>> {
    let read = |(index, shape): (usize, &Shape)| {
        let (outputs, inputs, name) = (shape.outputs, shape.inputs(), layer_prefix(prefix, index, shapes.len()));
        let weight = read_tensor(tensors, &format!("{name}weight"), &[outputs, inputs])?;
        Ok(Matrix { outputs, inputs, weight, bias: read_tensor(tensors, &format!("{name}bias"), &[outputs])? })
    };
    shapes.iter().enumerate().map(read).collect()
}

fn read_tensor(tensors: &SafeTensors, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
    let tensor = tensors.tensor(name).map_err(|_| refuse(format!("it has no tensor named {name}")))?;
    if tensor.shape() != shape {
        return Err(refuse(format!("its {name} has shape {:?}, but its settings call for {shape:?}", tensor.shape())));
    }
    match tensor.dtype() {
        Dtype::F32 => Ok(tensor.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()),
        Dtype::F16 => Ok(tensor.data().as_chunks().0.iter().map(|&bytes| f16::from_le_bytes(bytes).to_f32()).collect()),
        other => Err(refuse(format!("its {name} is {other}, not F32 or F16"))),
    }
}
