//! Memory that is aligned for vectors of any back end.

use std::ops::Range;

use bytemuck::Pod;

use super::{LANES, Words};
use crate::context::Zeroed;

/// From here on, huge pages save more in faults than a mapping of its own costs.
const MAPPED_WORDS: usize = 1 << 18;

/// A number of vectors, zero at first.
pub(crate) enum Buffer {
    /// Spare words around an aligned range.
    Heap(Vec<u64>, Range<usize>),
    Mapped(Zeroed<u64>),
}

impl Buffer {
    pub(crate) fn new(vectors: usize) -> Self {
        let count = vectors * LANES;
        if count >= MAPPED_WORDS
            && let Ok(words) = Zeroed::new(count)
        {
            return Self::Mapped(words);
        }
        let words = vec![0u64; count + LANES];
        let start = words.as_ptr().addr().wrapping_neg() % size_of::<Words>() / size_of::<u64>();
        Self::Heap(words, start..start + count)
    }

    pub(crate) fn vectors<V: Pod>(&self) -> &[V] {
        bytemuck::cast_slice(match self {
            Self::Heap(words, aligned) => &words[aligned.clone()],
            Self::Mapped(words) => words,
        })
    }

    pub(crate) fn vectors_mut<V: Pod>(&mut self) -> &mut [V] {
        bytemuck::cast_slice_mut(match self {
            Self::Heap(words, aligned) => &mut words[aligned.clone()],
            Self::Mapped(words) => words,
        })
    }
}
