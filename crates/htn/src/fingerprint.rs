//! 128-bit digests of states and task networks, the same on every target.
//!
//! A set's digest is the sum of its members' digests, so it is kept up to date in constant time as
//! members come and go. Equal digests are taken to mean equal things.

use std::ops::{AddAssign, SubAssign};

use crate::{TaskRef, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(u64, u64);

/// A bijection in which every input bit affects every output bit.
fn scramble(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

impl Fingerprint {
    /// The digest of `self` followed by `other`. Its two halves are mixed separately, so that a
    /// processor can work on both at once.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(
            scramble((self.0.rotate_left(41) ^ other.0).wrapping_add(0x9e37_79b9_7f4a_7c15)),
            scramble(self.1.rotate_left(23).wrapping_sub(other.1) ^ 0xc2b2_ae3d_27d4_eb4f),
        )
    }

    #[inline]
    pub fn word(self, word: u64) -> Self {
        self.with(Self(word, word))
    }

    /// A number that looks random, but depends on these two alone.
    pub fn pseudo_random(a: u64, b: u64) -> u32 {
        Self::default().word(a).word(b).0 as u32
    }

    /// Enough of the digest to choose a bucket by.
    pub fn low_bits(self) -> u32 {
        self.0 as u32
    }

    pub fn value(self, value: Value) -> Self {
        // A given fact or argument always holds the same kind of value, so the kind is not hashed.
        self.word(match value {
            Value::Bool(truth) => truth.into(),
            Value::Number(number) => number.millionths().cast_unsigned(),
            Value::Object(object) => object.0.into(),
        })
    }

    pub fn call(task: TaskRef, args: &[Value]) -> Self {
        let named = Self::default().word(match task {
            TaskRef::Compound(id) => u64::from(id.0) << 2,
            TaskRef::Action(id) => u64::from(id.0) << 2 | 1,
        });
        args.iter().fold(named, |so_far, &arg| so_far.value(arg))
    }

    /// Mixes in a subtask's position in a partially ordered method. The 2 in the low bits keeps it
    /// distinct from a [call](Self::call), which has 0 or 1 there.
    pub fn branch(self, method: u32, position: usize) -> Self {
        self.word(u64::from(method) << 2 | 2).word(position as u64)
    }
}

impl AddAssign for Fingerprint {
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1));
    }
}

impl SubAssign for Fingerprint {
    fn sub_assign(&mut self, other: Self) {
        *self = Self(self.0.wrapping_sub(other.0), self.1.wrapping_sub(other.1));
    }
}
