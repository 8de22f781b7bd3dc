//! Which training images `--validation` holds out.

use anyhow::{Result, ensure};
use goodness::Dataset;

use crate::console::say;

/// The images to train on, and `count` to score on: the last ones, if those are a fair sample of the classes.
pub fn hold_out(all: &Dataset, count: usize) -> Result<(Dataset, Dataset)> {
    let labels = all.labels();
    ensure!((1..labels.len()).contains(&count), "--validation must be from 1 to {}", labels.len() - 1);
    let mut rows: Vec<usize> = (0..labels.len()).collect();
    if is_grouped(labels) || has_uneven_end(labels, count) {
        say("The images are not in a random order, so the last of each class are held out.");
        let places = places_in_class(labels);
        rows.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
    }
    let (kept, held) = rows.split_at(labels.len() - count);
    Ok((all.select(kept)?, all.select(held)?))
}

fn class_sizes(labels: &[u8]) -> [f64; 256] {
    let mut sizes = [0.0; 256];
    for &label in labels {
        sizes[usize::from(label)] += 1.0;
    }
    sizes
}

/// Whether the label changes from row to row less than half as often as it would after a shuffle.
fn is_grouped(labels: &[u8]) -> bool {
    let rows = labels.len() as f64;
    let expected = rows - class_sizes(labels).iter().map(|size| size * size / rows).sum::<f64>();
    let changes = labels.windows(2).filter(|pair| pair[0] != pair[1]).count();
    (changes as f64) < expected / 2.0
}

/// Whether some class is further from its share of the last `count` rows than chance explains.
fn has_uneven_end(labels: &[u8], count: usize) -> bool {
    let at_end = class_sizes(&labels[labels.len() - count..]);
    class_sizes(labels).iter().zip(at_end).any(|(size, found)| {
        let expected = size * count as f64 / labels.len() as f64;
        (found - expected).abs() > 4.0 * expected.sqrt() + 1.0
    })
}

/// How far through its own class each row comes, from 0 to 1.
fn places_in_class(labels: &[u8]) -> Vec<f64> {
    let (sizes, mut seen) = (class_sizes(labels), [0.0; 256]);
    let place = |&label: &u8| {
        let class = usize::from(label);
        seen[class] += 1.0;
        (seen[class] - 0.5) / sizes[class]
    };
    labels.iter().map(place).collect()
}
