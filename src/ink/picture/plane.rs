//! Grey images, and the few filters that finding ink needs.

/// A grey image, row by row.
#[derive(Debug, Clone, PartialEq)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<u8>,
}

impl Plane {
    pub(super) fn blank(width: usize, height: usize) -> Self {
        Self { width, height, values: vec![0; width * height] }
    }

    pub(super) fn long_side(&self) -> usize {
        self.width.max(self.height)
    }

    /// Combines two images of one size, pixel by pixel.
    pub(super) fn zip(&self, other: &Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        Self { values: self.values.iter().zip(&other.values).map(|(&a, &b)| combine(a, b)).collect(), ..*self }
    }

    pub(super) fn transposed(&self) -> Self {
        let mut turned = Self::blank(self.height, self.width);
        for (y, row) in self.values.chunks(self.width).enumerate() {
            for (x, &value) in row.iter().enumerate() {
                turned.values[x * self.height + y] = value;
            }
        }
        turned
    }

    /// Each pixel becomes the brightest within `reach` pixels across and down.
    pub(super) fn brightest(&self, reach: [usize; 2]) -> Self {
        let (mut now, mut before) = (self.clone(), self.clone());
        for (reach, stride, run) in [(reach[0], 1, self.width), (reach[1], self.width, self.values.len())] {
            // Each round doubles the reach, so a wide window costs little more than a narrow one.
            let mut reached = 0;
            while reached < reach {
                let step = (reached + 1).min(reach - reached);
                let shift = (step * stride).min(run);
                before.values.copy_from_slice(&now.values);
                for (now, before) in now.values.chunks_mut(run).zip(before.values.chunks(run)) {
                    brighten(now, &before[shift..]);
                    brighten(&mut now[shift..], before);
                }
                reached += step;
            }
        }
        now
    }

    pub(super) fn darkest(&self, reach: [usize; 2]) -> Self {
        self.inverted().brightest(reach).inverted()
    }

    fn inverted(&self) -> Self {
        self.zip(self, |value, _| !value)
    }

    /// Paints over everything dark that is narrower than twice `reach`, and leaves wider things as they are.
    pub(super) fn closed(&self, reach: [usize; 2]) -> Self {
        self.brightest(reach).darkest(reach)
    }

    /// Averages each pixel with its neighbours.
    pub(super) fn blurred(&self, rounds: usize) -> Self {
        let down = |plane: Self| {
            let mut blurred = plane.clone();
            let row = |y: usize| &plane.values[y.min(plane.height - 1) * plane.width..][..plane.width];
            for (y, out) in blurred.values.chunks_mut(plane.width).enumerate() {
                for ((value, &above), &below) in out.iter_mut().zip(row(y.saturating_sub(1))).zip(row(y + 1)) {
                    *value = ((u16::from(above) + 2 * u16::from(*value) + u16::from(below) + 2) / 4) as u8;
                }
            }
            blurred
        };
        let pass = |plane: &Self| (0..rounds).fold(plane.transposed(), |plane, _| down(plane));
        pass(&pass(self))
    }

    /// How much darker each pixel is than the paper around it, for strokes up to twice `reach` wide.
    ///
    /// Light multiplies, so dividing by the paper's brightness makes ink in a shadow as strong as ink in the sun.
    pub(super) fn ink(&self, reach: usize) -> Self {
        let paper = self.closed([reach; 2]);
        // The 80 keeps the noise in a very dark corner from being magnified.
        let ink = paper.zip(self, |paper, value| (f32::from(paper - value) * 335.0 / (f32::from(paper) + 80.0)) as u8);
        let grain = quantile(ink.values.iter().step_by(5).copied(), 0.4);
        ink.zip(&ink, |value, _| value.saturating_sub(grain))
    }

    /// The darkest ink in an ink image.
    pub(super) fn peak(&self) -> u8 {
        self.values.iter().copied().max().unwrap_or(0)
    }

    /// Ends each stroke of an ink image where it has fallen to half its own darkness, so that faint and bold strokes
    /// both keep their width.
    pub(super) fn strokes(&self, thickness: f64) -> Self {
        let crests = self.brightest([(0.6 * thickness).max(2.0) as usize; 2]);
        self.zip(&crests, |ink, crest| if ink >= crest / 2 { ink } else { 0 })
    }

    /// Scaled so that `full` becomes white.
    pub(super) fn brightened(&self, full: u8) -> Self {
        self.zip(self, |value, _| (255.0 * f32::from(value) / f32::from(full)) as u8)
    }

    /// The level below which an ink image shows only the paper's grain and the camera's noise.
    pub(super) fn noise(&self) -> u8 {
        let steps = self.values.windows(4).step_by(5).map(|run| run[0].abs_diff(run[3]));
        quantile(steps, 0.6).saturating_mul(3).saturating_add(4)
    }
}

fn brighten(values: &mut [u8], others: &[u8]) {
    values.iter_mut().zip(others).for_each(|(value, &other)| *value = other.max(*value));
}

/// The value that this share of the values does not exceed.
pub(super) fn quantile(values: impl Iterator<Item = u8>, share: f64) -> u8 {
    let mut counts = [0_u32; 256];
    values.for_each(|value| counts[usize::from(value)] += 1);
    let mut left = share * f64::from(counts.iter().sum::<u32>());
    let passes = |&count: &u32| {
        left -= f64::from(count);
        left <= 0.0
    };
    counts.iter().position(passes).unwrap_or(255) as u8
}
