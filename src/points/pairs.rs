//! The lab's pattern associator. A pattern is a number whose bit i is set where cell i is +1.

use crate::error::{Result, within};
use crate::{Associator, AssociatorOptions};

const MOST_PASSES: usize = 200;

/// An associator that has been taught some pairs.
pub struct PairMemory {
    pub associator: Associator,
    /// The wrong outputs in each pass. The last is 0 if the pairs were learnt.
    pub mistakes: Vec<u32>,
    /// Whether the noisy copies could not all be learnt, so that it went on with the pairs alone.
    pub has_noise_clashed: bool,
    cells: usize,
}

impl PairMemory {
    /// Each pair is an input and its target. `with_noise` adds each input with each one of its cells flipped.
    pub fn teach(pairs: &[[u32; 2]], cells: usize, with_noise: bool) -> Result<Self> {
        let cells = within("cells", cells, 1..=32)?;
        let associator = Associator::new(&AssociatorOptions { inputs: cells, outputs: cells, ..Default::default() })?;
        let mut memory = Self { associator, mistakes: Vec::new(), has_noise_clashed: false, cells };
        if with_noise {
            let flipped = |cell: usize| pairs.iter().map(move |&[input, target]| [input ^ (1 << cell), target]);
            let noisy: Vec<_> = pairs.iter().copied().chain((0..cells).flat_map(flipped)).collect();
            memory.has_noise_clashed = !memory.practise(&noisy)?;
        }
        if !with_noise || memory.has_noise_clashed {
            memory.practise(pairs)?;
        }
        Ok(memory)
    }

    pub fn recall(&self, input: u32) -> Result<u32> {
        let signs = self.associator.recall(&self.signs(input).collect::<Vec<_>>())?;
        Ok(signs.iter().enumerate().map(|(cell, &sign)| u32::from(sign > 0.0) << cell).sum())
    }

    fn signs(&self, pattern: u32) -> impl Iterator<Item = f32> + use<> {
        (0..self.cells).map(move |cell| if (pattern >> cell) & 1 == 1 { 1.0 } else { -1.0 })
    }

    /// Returns whether all were learnt.
    fn practise(&mut self, pairs: &[[u32; 2]]) -> Result<bool> {
        let [inputs, targets]: [Vec<f32>; 2] =
            [0, 1].map(|side| pairs.iter().flat_map(|pair| self.signs(pair[side])).collect());
        self.mistakes.clear();
        while self.mistakes.last() != Some(&0) && self.mistakes.len() < MOST_PASSES {
            self.mistakes.push(self.associator.train(&inputs, &targets)? as u32);
        }
        Ok(self.mistakes.last() == Some(&0))
    }
}
