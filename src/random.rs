//! Seeded randomness. Each use draws from a stream of its own, so a run can stop and resume with no saved generator.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;

/// A named generator, so that a seed means the same on every platform.
pub type Random = Xoshiro128PlusPlus;

/// The generator for the `index`th use of a kind, such as `stream(seed, "shuffle", epoch)`.
pub fn stream(seed: u32, purpose: &str, index: u64) -> Random {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let parts = purpose.bytes().map(u64::from).chain([u64::from(seed), index]);
    Random::seed_from_u64(parts.fold(0, |mixed, part| (mixed ^ part).wrapping_mul(GOLDEN_RATIO).rotate_left(32)))
}
