//! Makes sure of the memory for a call before the call starts. An allocation that fails in wasm ends the call on the
//! spot: what it had taken is never given back, and the objects that it was using stay locked.

use std::hint::black_box;

use crate::math::{Shape, WIDTH};
use crate::{Config, Error, Model, Result};

const FLOAT: u64 = size_of::<f32>() as u64;
/// Covers the small allocations that are not worth counting.
const SLACK: u64 = 1 << 20;
/// What a new object must leave free, so that those that exist can still work.
const WORKING_ROOM: u64 = 16 << 20;

/// For something that is given back when the call ends.
pub fn to_work(bytes: u64) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    let bytes = usize::try_from(bytes + SLACK).map_err(|_| Error::OutOfMemory)?;
    trial.try_reserve_exact(bytes).map_err(|_| Error::OutOfMemory)?;
    // Or the compiler would leave the allocation out.
    black_box(trial);
    Ok(())
}

/// For an object that lives on.
pub fn to_keep(bytes: u64) -> Result<()> {
    to_work(bytes + WORKING_ROOM)
}

fn layer_bytes(shape: &Shape) -> u64 {
    FLOAT * (shape.inputs() as u64 + 1) * shape.outputs.next_multiple_of(WIDTH) as u64
}

/// The size of a model's weights. Adam's two moments are each as large again.
pub fn weights(config: &Config) -> u64 {
    config.shapes().iter().map(layer_bytes).sum()
}

/// The size of a model as it is now. A layer gets its moments at its first update.
pub fn whole(model: &Model) -> u64 {
    model.layers.iter().map(|layer| layer_bytes(&layer.shape) * if layer.updates > 0 { 3 } else { 1 }).sum()
}

/// The values of a pass over `rows` rows. A sparse number takes the room of two, and lists grow by doubling.
fn pass(model: &Model, rows: usize) -> u64 {
    4 * FLOAT * rows as u64 * model.numbers_a_row() as u64
}

/// For updates on batches of `batch` rows, out of `rows`.
pub fn to_learn(model: &Model, batch: usize, rows: usize) -> Result<()> {
    // The model will refuse such a batch before it needs anything, and say why.
    if model.check_batch_size("", batch).is_err() {
        return Ok(());
    }
    let moments = model.layers.iter().filter(|layer| layer.updates == 0).map(|layer| 2 * layer_bytes(&layer.shape));
    let transposed = model.layers.iter().skip(1).map(|layer| 2 * layer_bytes(&layer.shape));
    let order = 2 * size_of::<u32>() as u64 * rows as u64;
    to_work(moments.chain(transposed).sum::<u64>() + pass(model, batch) + order)
}

/// For scoring `rows` rows, a slice at a time, and keeping `answer` bytes for each.
pub fn to_score(model: &Model, rows: usize, answer: usize) -> Result<()> {
    to_work(pass(model, rows.min(model.rows_a_slice())) + 3 * rows as u64 * answer as u64)
}
