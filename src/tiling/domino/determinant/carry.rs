//! Shrinks K to a small dense matrix with the same determinant, by additions alone.
//!
//! Read the row of a white cell as an equation among its black neighbours. It gives the one below
//! as a signed sum of the other three, so each black cell is a combination of a few *unknowns*:
//! the black cells with no cell above. The white cells with no cell below are left as
//! *constraints* on those. A board of width w with h small holes has about k = w/2 + h of each.
//!
//! Nothing is divided, so this works under any modulus, and over the integers once for all primes.
//! It takes O(n·k) additions for n cells, and leaves O(k³) products for each modulus. The tests
//! compare with brute force and with nested dissection.

use std::array::from_fn;
use std::sync::atomic::{AtomicU64, Ordering};

use super::super::graph::{DOWN, Graph, LEFT, RIGHT, UP};
use super::super::part::Part;
use super::front::{Front, is_odd};
use super::primes::{Primes, Quad};
use super::ring::{MAX_PRODUCTS, Ring};
use super::{Cost, PIVOT_COST};
use crate::arith::threads::try_map;
use crate::{Context, Modulus, Result};

/// The unknowns that are carried side by side. Such groups are independent.
const GROUP: usize = 8;

/// Integers are held in balanced digits, from −2^23 to 2^23 − 1, which need no sign to be extended
/// and serve as residues as they are.
const DIGIT_BITS: u32 = 24;

/// A value is at most twice the largest of the row before, plus the largest of the row before
/// that. So it grows by at most 1 + √2 a row, and this is more than the logarithm of that.
const BITS_PER_ROW: f64 = 1.272;

/// A slot holds the latest black cell of its column. This one stands for every missing cell.
const ZERO_SLOT: u32 = 0;

enum Action {
    /// The next unknown enters this slot.
    Unknown(u32),
    Carry(Sum, u32),
    Constraint(Sum),
}

/// ±(left + right ± above), from these three slots.
struct Sum {
    slots: [u32; 3],
    negative_above: bool,
    negative: bool,
}

pub(super) struct Carry {
    /// Each with the row of the board that it belongs to.
    actions: Vec<(u32, Action)>,
    slots: usize,
    /// For each unknown, the action by which it enters.
    starts: Vec<usize>,
    /// For each constraint, how many unknowns have entered before it.
    widths: Vec<usize>,
    /// Whether the count is minus the determinant of the constraints.
    negative: bool,
}

/// The coefficients of one group of unknowns: for each constraint, its digits from the lowest.
pub(super) struct Columns<T> {
    digits: Vec<[T; GROUP]>,
    ends: Vec<usize>,
}

impl Carry {
    /// Goes down the rows or along the columns, whichever meets fewer unknowns.
    pub(super) fn new(part: &Part) -> Self {
        let graph = part.graph();
        let unknowns = |from| (graph.indices()).filter(move |&cell| is_unknown(graph, cell, from));
        if unknowns(LEFT).count() < unknowns(UP).count() {
            Self::downwards(&part.transposed())
        } else {
            Self::downwards(part)
        }
    }

    fn downwards(part: &Part) -> Self {
        let graph = part.graph();
        let columns = || graph.cells().iter().map(|cell| cell[1]);
        let (first, last) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        let slot = |cell: u32| graph.cell(cell)[1] - first + 1;
        let mut carry = Self {
            actions: Vec::with_capacity(graph.len() / 2),
            slots: (last - first) as usize + 2,
            starts: Vec::new(),
            widths: Vec::new(),
            negative: part.is_negative(),
        };
        let (mut pivots, mut unknowns, mut constraints) = (Vec::new(), Vec::new(), Vec::new());
        let mut cells = 0..0;
        for line in graph.cells().chunk_by(|a, b| a[0] == b[0]) {
            cells = cells.end..cells.end + line.len() as u32;
            let row = line[0][0];
            for black in cells.clone().filter(|&cell| is_unknown(graph, cell, UP)) {
                unknowns.push(part.number(black));
                carry.starts.push(carry.actions.len());
                carry.actions.push((row, Action::Unknown(slot(black))));
            }
            for white in cells.clone().filter(|&cell| graph.is_white(cell)) {
                let source = |direction| graph.neighbour(white, direction).map_or(ZERO_SLOT, slot);
                let sum = |negative| Sum {
                    slots: [LEFT, RIGHT, UP].map(source),
                    negative_above: part.entry(white, UP).is_some_and(|entry| entry.1),
                    negative,
                };
                let action = if let Some((below, negative)) = part.entry(white, DOWN) {
                    pivots.push([part.number(white), part.number(below)]);
                    carry.negative ^= negative;
                    Action::Carry(sum(!negative), slot(below))
                } else {
                    constraints.push(part.number(white));
                    carry.widths.push(unknowns.len());
                    Action::Constraint(sum(false))
                };
                carry.actions.push((row, action));
            }
        }
        pivots.extend(constraints.into_iter().zip(unknowns).map(<[u32; 2]>::from));
        carry.negative ^= is_odd(&pivots);
        carry
    }

    /// The digits of a value that is made in `row`, from unknowns that entered from `start` on.
    fn digits(&self, start: usize, row: u32) -> usize {
        let rows = row - self.actions[start].0 + 1;
        (f64::from(rows) * BITS_PER_ROW + 2.0) as usize / DIGIT_BITS as usize + 1
    }

    fn most_digits(&self) -> usize {
        self.digits(0, self.actions[self.actions.len() - 1].0)
    }

    pub(super) fn cost(&self, exact: bool) -> Cost {
        let size = self.starts.len();
        let digits = if exact {
            self.most_digits() as f64
        } else {
            2.0
        };
        let entries = self.widths.iter().sum::<usize>() as f64;
        let carried: usize = (self.starts.iter().map(|start| self.actions.len() - start)).sum();
        // A pivot's row ends with the unknowns that had entered before it.
        let updates = (self.widths.iter().enumerate())
            .map(|(row, width)| (size - row) as f64 * (width - row) as f64);
        let passes = size as f64 * (4.0 * size as f64 + PIVOT_COST);
        Cost {
            once: carried as f64 * digits,
            each: updates.sum::<f64>() + entries * digits + passes,
            shared_bytes: (entries + (self.slots * GROUP) as f64) * 8.0 * digits
                + 8.0 * (size * size / GROUP) as f64,
            entries: Front::<Modulus>::bytes(size, size) / 8.0,
        }
    }

    /// The constraints as exact integers.
    pub(super) fn integers(&self, context: &Context) -> Result<Vec<Columns<i32>>> {
        let digits = |start, row| self.digits(start, row);
        self.carry_all(digits, 1, context, |sum, [left, right, above], result| {
            let negate = |x: i32, negative: bool| (x ^ -i32::from(negative)) + i32::from(negative);
            let mut carries = [0; GROUP];
            let operands = left.iter().zip(right).zip(above);
            for (digit, ((left, right), above)) in result.iter_mut().zip(operands) {
                let totals: [i32; GROUP] = from_fn(|i| {
                    let total = left[i] + right[i] + negate(above[i], sum.negative_above);
                    negate(total, sum.negative) + carries[i]
                });
                carries = totals.map(|total| (total + (1 << (DIGIT_BITS - 1))) >> DIGIT_BITS);
                *digit = from_fn(|i| totals[i] - (carries[i] << DIGIT_BITS));
            }
            debug_assert_eq!(carries, [0; GROUP]);
        })
    }

    /// The count modulo four primes, unless they are unlucky.
    pub(super) fn count_modulo_primes(
        &self,
        integers: &[Columns<i32>],
        primes: Primes,
        context: &Context,
    ) -> Result<Option<Quad>> {
        let base = primes.reduce(Quad::splat(f64::from(1 << DIGIT_BITS)));
        let next = |&power: &Quad| Some(primes.mul(power, base));
        let powers = std::iter::successors(Some(primes.unit(false)), next);
        let powers: Vec<Quad> = powers.take(self.most_digits()).collect();
        self.determinant(
            primes,
            integers,
            context,
            #[inline(always)]
            |ring, digits| {
                let mut sums = [Quad::default(); GROUP];
                for (digits, powers) in digits.chunks(MAX_PRODUCTS).zip(powers.chunks(MAX_PRODUCTS))
                {
                    for (digits, &power) in digits.iter().zip(powers) {
                        for (sum, &digit) in sums.iter_mut().zip(digits) {
                            *sum = ring.add_product(*sum, Quad::splat(digit.into()), power);
                        }
                    }
                    for sum in &mut sums {
                        *sum = ring.reduce(*sum);
                    }
                }
                sums
            },
        )
    }

    pub(super) fn count_modulo(&self, modulus: Modulus, context: &Context) -> Result<Option<u64>> {
        let combine = |sum: &Sum, [left, right, above]: [&[[u64; GROUP]]; 3], result: &mut [_]| {
            let mut total = from_fn(|i| modulus.add(left[0][i], right[0][i]));
            total = match sum.negative_above {
                true => from_fn(|i| modulus.sub(total[i], above[0][i])),
                false => from_fn(|i| modulus.add(total[i], above[0][i])),
            };
            result[0] = total.map(|total| modulus.neg_if(sum.negative, total));
        };
        let residues = self.carry_all(|_, _| 1, modulus.unit(false), context, combine)?;
        self.determinant(modulus, &residues, context, |_, digits| digits[0])
    }

    /// Carries each group of unknowns, on all threads if a pool is running.
    fn carry_all<T: Copy + Default + PartialEq + Send + Sync>(
        &self,
        digits: impl Fn(usize, u32) -> usize + Sync,
        one: T,
        context: &Context,
        combine: impl Fn(&Sum, [&[[T; GROUP]]; 3], &mut [[T; GROUP]]) + Sync,
    ) -> Result<Vec<Columns<T>>> {
        let starts: Vec<usize> = self.starts.iter().copied().step_by(GROUP).collect();
        let (done, zeros) = (AtomicU64::new(0), [T::default(); GROUP]);
        try_map(&starts, |&start| {
            let total = starts.len() as u64;
            context.step("unknowns", done.fetch_add(1, Ordering::Relaxed), total)?;
            let stride = digits(start, self.actions[self.actions.len() - 1].0);
            let (mut slots, mut result) = (vec![zeros; self.slots * stride], vec![zeros; stride]);
            let (mut entered, mut row, mut length) = (0, u32::MAX, 0);
            let is_before = |&width: &usize| self.starts[width - 1] < start;
            let mut columns = Columns {
                digits: Vec::new(),
                ends: vec![0; self.widths.partition_point(is_before)],
            };
            for (this_row, action) in &self.actions[start..] {
                if row != *this_row {
                    (row, length) = (*this_row, digits(start, *this_row));
                }
                let span = |slot: u32| slot as usize * stride..slot as usize * stride + length;
                let result = &mut result[..length];
                if let Action::Carry(sum, _) | Action::Constraint(sum) = action {
                    combine(sum, sum.slots.map(|slot| &slots[span(slot)]), result);
                }
                match *action {
                    Action::Unknown(slot) => {
                        slots[span(slot)].fill(zeros);
                        if entered < GROUP {
                            slots[span(slot).start][entered] = one;
                        }
                        entered += 1;
                    }
                    Action::Carry(_, slot) => slots[span(slot)].copy_from_slice(result),
                    Action::Constraint(_) => {
                        let highest = result.iter().rposition(|digit| *digit != zeros);
                        columns
                            .digits
                            .extend(&result[..highest.map_or(0, |at| at + 1)]);
                        columns.ends.push(columns.digits.len());
                    }
                }
            }
            Ok(columns)
        })
    }

    /// `residues` reduces the digits of a group of entries that are not all zero.
    fn determinant<R: Ring, T>(
        &self,
        ring: R,
        matrix: &[Columns<T>],
        context: &Context,
        residues: impl Fn(R, &[[T; GROUP]]) -> [R::Element; GROUP],
    ) -> Result<Option<R::Element>> {
        let size = self.starts.len();
        let mut front = Front::new(ring, from_fn(|_| (0..size as u32).collect()), size);
        ring.enter(
            #[inline(always)]
            |ring| {
                for row in 0..size {
                    for (entries, columns) in front.row_mut(row).chunks_mut(GROUP).zip(matrix) {
                        let start = row.checked_sub(1).map_or(0, |before| columns.ends[before]);
                        let digits = &columns.digits[start..columns.ends[row]];
                        if !digits.is_empty() {
                            entries.copy_from_slice(&residues(ring, digits)[..entries.len()]);
                        }
                    }
                }
            },
        );
        front.eliminate(size, size, context)?;
        let determinant = front.finish(0);
        Ok(determinant.map(|(determinant, _)| ring.neg_if(self.negative, determinant)))
    }
}

/// Whether this is a black cell with no neighbour on the side that the carry comes `from`.
fn is_unknown(graph: &Graph, cell: u32, from: usize) -> bool {
    !graph.is_white(cell) && graph.neighbour(cell, from).is_none()
}
