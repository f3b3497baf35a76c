//! A map from fingerprints in which the latest entry for a key hides the earlier ones, and entries
//! are taken back latest first.
//!
//! Each entry links to the one before it in its bucket and then never changes, so copies of the map
//! can share their entries. An ordinary hash table would have to be copied whole.

use crate::{fingerprint::Fingerprint, paged::Paged};

const NONE: u32 = u32::MAX;
/// The most entries for each bucket, on average. Fewer buckets make a copy cheaper, but their
/// longer chains make a lookup slower.
const MAX_LOAD: usize = 2;

#[derive(Clone, Debug)]
struct Entry<V> {
    key: Fingerprint,
    value: V,
}

#[derive(Clone, Debug)]
pub(crate) struct FingerprintMap<V> {
    entries: Paged<Entry<V>>,
    /// For each entry, the one before it in its bucket, and the low bits of its own key. Those are
    /// enough to find its bucket, and to rule out nearly every other key without reading the entry.
    links: Paged<(u32, u32)>,
    /// The latest entry in each bucket. The number of buckets is a power of two, or 0.
    buckets: Vec<u32>,
}

impl<V> Default for FingerprintMap<V> {
    fn default() -> Self {
        Self { entries: Paged::default(), links: Paged::default(), buckets: Vec::new() }
    }
}

impl<V: Clone> FingerprintMap<V> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The value of the entry at `index`. Entries are numbered from 0 in the order of pushing.
    pub fn at(&self, index: u32) -> &V {
        &self.entries[index as usize].value
    }

    /// The index of the latest entry for a key.
    pub fn find(&self, key: Fingerprint) -> Option<u32> {
        let mut index = *self.buckets.get(self.bucket(key.low_bits()))?;
        while index != NONE {
            let (earlier, low_bits) = self.links[index as usize];
            if low_bits == key.low_bits() && self.entries[index as usize].key == key {
                return Some(index);
            }
            index = earlier;
        }
        None
    }

    pub fn push(&mut self, key: Fingerprint, value: V) {
        if self.len() >= MAX_LOAD * self.buckets.len() {
            self.buckets = vec![NONE; (2 * self.buckets.len()).max(64)];
            std::mem::take(&mut self.links).iter().for_each(|&(_, low_bits)| self.link(low_bits));
        }
        self.entries.push(Entry { key, value });
        self.link(key.low_bits());
    }

    pub fn pop(&mut self) -> Option<Fingerprint> {
        let (earlier, low_bits) = self.links.pop()?;
        let bucket = self.bucket(low_bits);
        self.buckets[bucket] = earlier;
        self.entries.pop().map(|entry| entry.key)
    }

    pub fn own_bytes(&self) -> usize {
        self.entries.own_bytes() + self.links.own_bytes() + size_of_val(&self.buckets[..])
    }

    fn bucket(&self, low_bits: u32) -> usize {
        low_bits as usize & self.buckets.len().wrapping_sub(1)
    }

    fn link(&mut self, low_bits: u32) {
        let bucket = self.bucket(low_bits);
        let earlier = std::mem::replace(&mut self.buckets[bucket], self.links.len() as u32);
        self.links.push((earlier, low_bits));
    }
}
