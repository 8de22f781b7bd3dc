//! Rows of numbers with the zeros left out.

use std::ops::Range;

use fearless_simd::{f32x16, prelude::*, u8x64};

/// A number that is not zero, and its place in the row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub index: u32,
    pub value: f32,
}

#[derive(Clone, Debug)]
pub struct Sparse {
    entries: Vec<Entry>,
    /// Row `r` is `entries[bounds[r]..bounds[r + 1]]`.
    bounds: Vec<u32>,
}

/// What each byte means: 0 to 255 stand for 0 to 1.
const BYTE_VALUES: [f32; 256] = {
    let (mut values, mut byte) = ([0.0; 256], 0);
    while byte < 256 {
        values[byte] = byte as f32 / 255.0;
        byte += 1;
    }
    values
};

impl Sparse {
    /// No rows yet, and room for `entries`.
    pub fn with_capacity(entries: usize) -> Self {
        Self { entries: Vec::with_capacity(entries), bounds: vec![0] }
    }

    pub fn from_floats(values: &[f32], width: usize) -> Self {
        let mut sparse = Self::with_capacity(values.len());
        values.chunks(width).for_each(|row| sparse.push_floats(row));
        sparse
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Entry] {
        &self.entries[self.bounds[row] as usize..self.bounds[row + 1] as usize]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Entry]> {
        self.rows_in(0..self.len())
    }

    #[inline(always)]
    pub fn rows_in(&self, rows: Range<usize>) -> impl Iterator<Item = &[Entry]> {
        self.bounds[rows.start..=rows.end]
            .windows(2)
            .map(|bounds| &self.entries[bounds[0] as usize..bounds[1] as usize])
    }

    /// One row with its zeros put back.
    pub fn dense_row(&self, row: usize, width: usize) -> Vec<f32> {
        let mut values = vec![0.0; width];
        self.row(row).iter().for_each(|entry| values[entry.index as usize] = entry.value);
        values
    }

    pub fn push_entries(&mut self, entries: impl IntoIterator<Item = Entry>) {
        self.entries.extend(entries);
        self.end_row();
    }

    pub fn push_bytes(&mut self, row: &[u8]) {
        with_simd!(simd => self.push_row(
            row,
            #[inline(always)] |chunk| u8x64::from_slice(simd, chunk).simd_ne(0).to_bitmask(),
            |byte| BYTE_VALUES[usize::from(byte)],
        ));
    }

    pub fn push_floats(&mut self, row: &[f32]) {
        with_simd!(simd => self.push_row(
            row,
            #[inline(always)] |chunk| {
                let mut lit = 0;
                for (quarter, values) in chunk.as_chunks::<16>().0.iter().enumerate() {
                    lit |= f32x16::from_slice(simd, values).simd_ne(0.0).to_bitmask() << (16 * quarter);
                }
                lit
            },
            |value| value,
        ));
    }

    /// Tests 64 numbers at once, then visits only the bits that `lit_bits` set.
    #[inline(always)]
    fn push_row<T: Copy + Default>(
        &mut self,
        row: &[T],
        lit_bits: impl Fn(&[T; 64]) -> u64,
        value: impl Fn(T) -> f32 + Copy,
    ) {
        let (whole, rest) = row.as_chunks::<64>();
        let mut last = [T::default(); 64];
        last[..rest.len()].copy_from_slice(rest);
        for number in 0..=whole.len() {
            let chunk = whole.get(number).unwrap_or(&last);
            let mut lit = lit_bits(chunk);
            self.entries.extend((0..lit.count_ones()).map(move |_| {
                let place = lit.trailing_zeros() % 64;
                lit &= lit - 1;
                Entry { index: 64 * number as u32 + place, value: value(chunk[place as usize]) }
            }));
        }
        self.end_row();
    }

    fn end_row(&mut self) {
        self.bounds.push(self.entries.len() as u32);
    }

    /// Changes each entry and says whether to keep it, by a function that `for_row` makes anew for each row.
    pub fn map_rows<Change: Fn(Entry) -> (Entry, bool)>(mut self, mut for_row: impl FnMut() -> Change) -> Self {
        let (entries, mut start, mut kept) = (&mut self.entries[..], 0, 0);
        for end in &mut self.bounds[1..] {
            let change = for_row();
            for place in start..*end as usize {
                let (entry, keep) = change(entries[place]);
                entries[kept] = entry;
                kept += usize::from(keep);
            }
            start = std::mem::replace(end, kept as u32) as usize;
        }
        self.entries.truncate(kept);
        self
    }

    /// Gives each row length 1. A row of zeros has no entries, so it stays as it is.
    pub fn normalised(mut self) -> Self {
        for bounds in self.bounds.windows(2) {
            let row = &mut self.entries[bounds[0] as usize..bounds[1] as usize];
            let length = row.iter().map(|entry| entry.value * entry.value).sum::<f32>().sqrt();
            let shrink = 1.0 / (length + 1e-8);
            row.iter_mut().for_each(|entry| entry.value *= shrink);
        }
        self
    }

    /// For each column, those of `rows` that light it, with their values times `scale`.
    pub fn transposed(&self, rows: &[u32], width: usize, scale: f32) -> Self {
        // A counting sort. `bounds[column + 1]` counts the column, then becomes its next free place, then its end.
        let mut bounds = vec![0; width + 1];
        let places = &mut bounds[1..];
        for &row in rows {
            self.row(row as usize).iter().for_each(|entry| places[entry.index as usize] += 1);
        }
        let total = places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        // Callers go on to add the rows of the label inputs and of the bias.
        let mut entries = Vec::with_capacity(total as usize + 3 * rows.len());
        entries.resize(total as usize, Entry::default());
        for &row in rows {
            for entry in self.row(row as usize) {
                let place = &mut places[entry.index as usize];
                entries[*place as usize] = Entry { index: row, value: entry.value * scale };
                *place += 1;
            }
        }
        Self { entries, bounds }
    }
}
