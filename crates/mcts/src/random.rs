//! Random numbers that are the same on every target: a named generator, drawn 32 bits at a time.

use rand_pcg::{
    Pcg32,
    rand_core::{RngCore, SeedableRng},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    /// From 0 up to but not including `bound`; 0 if that is 0.
    ///
    /// The mapping is spelt out because shared links must replay after a library upgrade.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// From 0 up to but not including 1.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (1u64 << 32) as f64
    }

    /// The next draw, without making it. It stands for the generator's state.
    pub fn peek(&self) -> u32 {
        self.0.clone().next_u32()
    }
}
