//! A sweep over the nodes of a search, position by position, that merges equal states.
//!
//! Time and memory grow with the number of different states and not with the number of tilings.
//! How many there will be shows only on the way, so the sweep forecasts that as it goes.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use super::bits::WordMap;
use super::rules::{Moves, Node, State};
use super::scan::Line;
use crate::arith::Big;
use crate::text::wording::roughly;
use crate::{Context, Error, Modulus, Result};
use malachite_base::num::logic::traits::SignificantBits;

/// A sweep of more states than this would take days.
const MAX_STATES: f64 = 1e12;

/// The widest layer, and the most memory, of a sweep that is only a first try.
const QUICK_STATES: usize = 2048;
const QUICK_BYTES: f64 = (128 << 20) as f64;

/// How hard to try before giving up with [`ErrorKind::TooLarge`](crate::ErrorKind::TooLarge).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::tiling) enum Effort {
    /// For as long as the layers stay narrow.
    Quick,
    /// Up to the memory budget.
    Full,
}

type Layer<const N: usize, V> = WordMap<State<N>, V>;

/// A value for each state that has been reached and not yet left.
pub(super) struct Layers<'a, const N: usize, V> {
    /// The layers from `position` on.
    ahead: VecDeque<Layer<N, V>>,
    position: usize,
    lines: &'a [Line],
    effort: Effort,
    /// The width at which the last forecast was made.
    forecast_at: usize,
    context: &'a Context,
}

/// The memory that a sweep's user needs beside the layers.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// So far.
    pub(super) kept: f64,
    /// For good, for each state to come.
    pub(super) kept_per_state: f64,
    /// On the heap, for each value in the layers.
    pub(super) per_value: f64,
}

impl<'a, const N: usize, V> Layers<'a, N, V> {
    /// The states to expand between two calls of [`Layers::check`].
    pub(super) const BATCH: usize = 1024;

    pub(super) fn new(lines: &'a [Line], effort: Effort, context: &'a Context) -> Self {
        Self {
            ahead: VecDeque::new(),
            position: 0,
            lines,
            effort,
            forecast_at: 0,
            context,
        }
    }

    /// `node` lies after every layer that has been taken.
    #[inline]
    pub(super) fn entry(&mut self, node: Node<N>) -> Entry<'_, State<N>, V> {
        let index = node.position - self.position;
        if index >= self.ahead.len() {
            self.ahead.resize_with(index + 1, Layer::default);
        }
        self.ahead[index].entry(node.state)
    }

    /// Takes the first layer that has states, with its position.
    pub(super) fn pop(&mut self) -> Option<(usize, Layer<N, V>)> {
        loop {
            let layer = self.ahead.pop_front()?;
            self.position += 1;
            if !layer.is_empty() {
                return Some((self.position - 1, layer));
            }
        }
    }

    /// Reports progress, and stops a sweep that is past its means or is bound to get there.
    /// `width` is the size of the layer at hand.
    pub(super) fn check(&mut self, width: usize, usage: Usage) -> Result<()> {
        let end = self.lines.last().map_or(0, |line| line.end);
        self.context
            .step("patterns", self.position.min(end) as u64, end as u64)?;
        // A table is at least half empty after it has grown, and stands beside its old self then.
        let per_state = 4.0 * (size_of::<(State<N>, V)>() + 1) as f64 + usage.per_value;
        let live = width + self.ahead.iter().map(Layer::len).sum::<usize>();
        let mut bytes = usage.kept + live as f64 * per_state;
        if self.effort == Effort::Quick
            && (live > 4 * QUICK_STATES || width > QUICK_STATES || bytes > QUICK_BYTES)
        {
            return Err(Error::too_large("this is too large for a quick sweep"));
        }
        if width > self.forecast_at + self.forecast_at / 4 {
            self.forecast_at = width;
            let (widest, total) = self.forecast(width);
            if total > MAX_STATES {
                let (total, limit) = (roughly(total), roughly(MAX_STATES));
                let cause = format!(
                    "a sweep of this board would meet about {total} patterns, and the limit is {limit}"
                );
                return Err(Error::too_large(cause).hint(WAY_OUT));
            }
            bytes = bytes.max(usage.kept + widest * per_state + total * usage.kept_per_state);
        }
        (self.context.require_memory(bytes, "a sweep of this board"))
            .map_err(|error| error.hint(WAY_OUT))
    }

    /// Cautious guesses, from the `width` of this layer, at the widest layer and at all the
    /// states to come. The width grows exponentially with the length of the frontier.
    fn forecast(&self, width: usize) -> (f64, f64) {
        /// Narrower layers say too little about the rate of growth.
        const TELLING_WIDTH: usize = 1 << 14;
        let index = self.lines.partition_point(|line| line.end < self.position);
        let Some((line, later)) = self.lines[index..].split_first() else {
            return (0.0, 0.0);
        };
        let passed = line.cells.saturating_sub(line.end - self.position);
        let frontier = passed.max(self.lines[..index].last().map_or(0, |line| line.cells));
        let longest = later.iter().map(|line| line.cells).max().unwrap_or(0);
        let growth = if width < TELLING_WIDTH {
            1.0
        } else {
            0.6 * longest as f64 / (frontier + 1) as f64
        };
        let widest = (width as f64).powf(growth.max(1.0));
        let as_wide = later
            .iter()
            .map(|line| line.cells)
            .filter(|&cells| cells >= frontier);
        (
            widest,
            widest + width as f64 * as_wide.sum::<usize>() as f64 / 4.0,
        )
    }
}

pub(super) const WAY_OUT: &str = "give a narrower board or fewer pieces, or raise --memory";

/// The number of paths from the root to the end, or its residue.
pub(super) fn count<const N: usize>(
    moves: &impl Moves<N>,
    lines: &[Line],
    modulus: Option<Modulus>,
    effort: Effort,
    context: &Context,
) -> Result<Big> {
    let mut layers = Layers::<N, Big>::new(lines, effort, context);
    if let Some(root) = moves.root() {
        layers.entry(root).or_insert(1u8.into());
    }
    let mut total = Big::default();
    while let Some((position, layer)) = layers.pop() {
        let width = layer.len();
        for (index, (state, mut ways)) in layer.into_iter().enumerate() {
            if let Some(modulus) = modulus.filter(|modulus| ways >= modulus.get()) {
                ways = modulus.reduce(&ways).into();
            }
            if index % Layers::<N, Big>::BATCH == 0 {
                layers.check(
                    width,
                    Usage {
                        per_value: heap_bytes(&ways),
                        ..Usage::default()
                    },
                )?;
            }
            if position == moves.end() {
                total += ways;
            } else {
                moves.for_each(&Node { position, state }, |_, child| {
                    *layers.entry(child).or_default() += &ways
                });
            }
        }
    }
    Ok(total)
}

/// About what a number takes beside its own place.
pub(super) fn heap_bytes(number: &Big) -> f64 {
    match number.significant_bits() {
        0..=64 => 0.0,
        bits => 32.0 + bits as f64 / 8.0,
    }
}
