//! The letter grids of a whole list, about as fast as memory is copied.
//!
//! Neighbours in a list differ only in their last tiles, so one grid is kept and only those are
//! lettered again. Where the list runs in reading order and has counts, it goes further: the last
//! rows depend only on the frontier and the letters along it, so all their texts for one frontier
//! are made once and then copied. The tests compare both ways with [`Tiling`](crate::tiling::Tiling)'s own text.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::Run;
use crate::arith::Big;
use crate::tiling::grid::neighbours;
use crate::tiling::hashing::{WordMap, hash_of, table_bytes};
use crate::tiling::layout::{LETTERS, first_free_letter};
use crate::tiling::search::{Cursor, Graph, Scan, Step};
use crate::tiling::{Shape, Tiling};
use crate::{Context, Error, Result};

/// The most tilings whose endings are kept together. Larger bundles need fewer look-ups, but far
/// more memory: the endings of 8x8 take 20 MB at 32 and 67 MB at 128.
pub(super) const BUNDLE: u64 = 32;
/// Endings are kept only for grids of at most this many bytes.
const MAX_BUNDLED_TEXT: usize = 4096;
/// All kept endings are forgotten when they pass this size.
const MAX_KEPT_BYTES: usize = 32 << 20;
/// The size of the blocks that are handed on.
const BLOCK: usize = 256 << 10;
/// A slow search hands on what it has at least this often.
const MAX_DELAY: Duration = Duration::from_millis(100);

/// `write` leaves its argument empty, or puts another empty vector in its place.
pub(super) fn write<E: From<Error>>(
    mut run: Run,
    take: u64,
    context: &Context,
    write: &mut dyn FnMut(&mut Vec<u8>) -> Result<(), E>,
) -> Result<(), E> {
    let scan = std::sync::Arc::clone(&run.scan);
    context.require_memory(
        Tiling::BYTES_PER_POSITION * scan.frame.cells().len() as f64,
        "the text of a tiling",
    )?;
    let mut page = Page::new(&scan);
    let mut blocks = Blocks {
        block: Vec::new(),
        is_first: true,
        left: take,
        write,
        context,
    };
    match run.ranks.take() {
        Some((graph, first))
            if !scan.is_transposed && take > BUNDLE && page.text().len() <= MAX_BUNDLED_TEXT =>
        {
            write_bundles(&graph, first, &mut page, &mut blocks)?;
        }
        ranks => {
            let mut sent = Instant::now();
            while blocks.left > 0 && run.advance(context)? {
                page.show(run.paths.path());
                blocks.push(&[], page.text(), 1)?;
                if ranks.is_none() && (blocks.is_first || sent.elapsed() > MAX_DELAY) {
                    blocks.send()?;
                    sent = Instant::now();
                }
            }
        }
    }
    blocks.send()
}

fn write_bundles<E: From<Error>>(
    graph: &Graph,
    first: Big,
    page: &mut Page<'_>,
    blocks: &mut Blocks<'_, E>,
) -> Result<(), E> {
    let (mut cursor, skipped) = Cursor::new(graph, Graph::ROOT, first, BUNDLE);
    let mut skipped = usize::try_from(&skipped).expect("a bundle is small");
    let (mut endings, mut kept) = (Endings::default(), 0);
    loop {
        page.replace_from(kept, &cursor.path()[kept..]);
        let cut = page.cut_at(graph.position(cursor.tip()));
        let texts = endings.of(graph, cursor.tip(), cut, page, blocks.context);
        let (start, rest) = page.text().split_at(cut);
        let texts = &texts[std::mem::take(&mut skipped) * rest.len()..];
        let count = blocks.left.min((texts.len() / rest.len()) as u64) as usize;
        blocks.push(start, &texts[..count * rest.len()], count)?;
        match cursor.advance(graph) {
            Some(same) if blocks.left > 0 => kept = same,
            _ => return Ok(()),
        }
    }
}

/// For a vertex and the letters around it, the rest of the text of each tiling through it.
#[derive(Default)]
struct Endings {
    /// By the hash of a key. A look-up is bound by its cache misses, so the key itself lies in
    /// `texts`, at the start of this range. Of two keys with one hash, the later is kept.
    known: WordMap<u64, Range<u32>>,
    texts: Vec<u8>,
    key: Vec<u8>,
}

impl Endings {
    /// `page` shows a path to `vertex`, and its text is final before `cut`.
    fn of(
        &mut self,
        graph: &Graph,
        vertex: u32,
        cut: usize,
        page: &mut Page<'_>,
        context: &Context,
    ) -> &[u8] {
        self.key.clear();
        self.key.extend(vertex.to_le_bytes());
        self.key
            .extend_from_slice(&page.text()[cut.saturating_sub(page.line)..]);
        let hash = hash_of(&self.key);
        if let Some(range) = self.known.get(&hash) {
            let range = range.start as usize..range.end as usize;
            if self.texts[range.clone()].starts_with(&self.key) {
                return &self.texts[range][self.key.len()..];
            }
        }
        let bytes = self.texts.len() + table_bytes(&self.known);
        if bytes > MAX_KEPT_BYTES || !context.fits(2.0 * bytes as f64) {
            self.known = WordMap::default();
            self.texts.clear();
        }
        let (start, depth) = (self.texts.len(), page.shown.len());
        self.texts.extend_from_slice(&self.key);
        let (mut cursor, _) = Cursor::new(graph, vertex, Big::default(), 0);
        let mut kept = Some(0);
        while let Some(same) = kept {
            page.replace_from(depth + same, &cursor.path()[same..]);
            self.texts.extend_from_slice(&page.text()[cut..]);
            kept = cursor.advance(graph);
        }
        page.erase_from(depth);
        self.known
            .insert(hash, start as u32..self.texts.len() as u32);
        &self.texts[start + self.key.len()..]
    }
}

/// Gathers grids into blocks.
struct Blocks<'a, E> {
    block: Vec<u8>,
    is_first: bool,
    /// The grids still wanted.
    left: u64,
    write: &'a mut dyn FnMut(&mut Vec<u8>) -> Result<(), E>,
    context: &'a Context,
}

impl<E: From<Error>> Blocks<'_, E> {
    /// Adds `count` grids with the same start, whose endings follow each other in `endings`.
    #[inline]
    fn push(&mut self, start: &[u8], endings: &[u8], count: usize) -> Result<(), E> {
        let (first, ending) = (self.block.len(), endings.len() / count);
        let (grid, end) = (
            start.len() + ending,
            first + count * start.len() + endings.len(),
        );
        self.block.extend_from_slice(start);
        self.block.extend_from_slice(&endings[..ending]);
        // A few long copies of the first grid cost less than a short one for each start.
        while self.block.len() < end {
            let length = (self.block.len() - first).min(end - self.block.len());
            self.block.extend_from_within(first..first + length);
        }
        let grids = self.block[first + grid..].chunks_exact_mut(grid);
        for (grid, ending) in grids.zip(endings[ending..].chunks_exact(ending)) {
            grid[start.len()..].copy_from_slice(ending);
        }
        self.left -= count as u64;
        if self.block.len() >= BLOCK {
            self.send()
        } else {
            Ok(())
        }
    }

    fn send(&mut self) -> Result<(), E> {
        // Each grid comes with the blank line above it, which the first does without.
        if !self.block.is_empty() && std::mem::take(&mut self.is_first) {
            self.block.remove(0);
        }
        self.context.check_cancelled()?;
        (self.write)(&mut self.block)
    }
}

/// A letter grid on which tiles are laid in reading order, and taken back in reverse.
struct Page<'a> {
    scan: &'a Scan,
    /// The rows, each with its line feed, between two more lines so that every cell has neighbours.
    bytes: Vec<u8>,
    line: usize,
    stencils: Vec<Stencil>,
    shown: Vec<Stamp>,
    /// Room to sort the next tiling in.
    next: Vec<Stamp>,
}

/// The bytes of a shape and those beside it, counted from its first; negative numbers wrap.
struct Stencil {
    cells: Vec<usize>,
    around: Vec<usize>,
}

/// The byte of a tile's first cell, and the id of its shape.
type Stamp = (u32, u32);

/// For each letter a bit of its own, and for any other byte none.
const LETTER_BITS: [u64; 256] = {
    let (mut bits, mut index) = ([0; 256], 0);
    while index < LETTERS.len() {
        bits[LETTERS[index] as usize] = 1 << index;
        index += 1;
    }
    bits
};

impl<'a> Page<'a> {
    fn new(scan: &'a Scan) -> Self {
        let line = scan.frame.columns() + 1;
        let mut bytes = vec![b'.'; (scan.frame.rows() + 2) * line];
        bytes.chunks_mut(line).for_each(|row| row[line - 1] = b'\n');
        let stencils = scan
            .tiles
            .shapes()
            .iter()
            .map(|shape| Stencil::new(shape, line))
            .collect();
        Self {
            scan,
            bytes,
            line,
            stencils,
            shown: Vec::new(),
            next: Vec::new(),
        }
    }

    /// A line feed, and then the grid.
    #[inline]
    fn text(&self) -> &[u8] {
        &self.bytes[self.line - 1..self.bytes.len() - self.line]
    }

    /// Where in the text a position of a scan in reading order lies. Some text always follows.
    fn cut_at(&self, position: u32) -> usize {
        let (row, column) = self.scan.untrimmed(position as usize);
        (row * self.line + column + 1).min(self.text().len() - 1)
    }

    fn stamp(&self, step: Step) -> Stamp {
        let at = self.scan.placement(step);
        (
            ((at.row + 1) * self.line + at.column) as u32,
            at.shape as u32,
        )
    }

    /// Shows a whole tiling.
    fn show(&mut self, path: &[Step]) {
        let mut next = std::mem::take(&mut self.next);
        next.clear();
        next.extend(path.iter().map(|&step| self.stamp(step)));
        next.sort_unstable_by_key(|&(first, _)| first);
        let kept = self
            .shown
            .iter()
            .zip(&next)
            .take_while(|(old, new)| old == new)
            .count();
        self.erase_from(kept);
        next[kept..].iter().for_each(|&stamp| self.lay(stamp));
        self.next = next;
    }

    /// Keeps the first tiles, and goes on with `steps` of a scan in reading order.
    fn replace_from(&mut self, kept: usize, steps: &[Step]) {
        self.erase_from(kept);
        steps.iter().for_each(|&step| self.lay(self.stamp(step)));
    }

    #[inline]
    fn erase_from(&mut self, kept: usize) {
        for (first, shape) in self.shown.drain(kept..) {
            for offset in &self.stencils[shape as usize].cells {
                self.bytes[first as usize + offset] = b'.';
            }
        }
    }

    #[inline]
    fn lay(&mut self, (first, shape): Stamp) {
        let (stencil, bytes) = (&self.stencils[shape as usize], &mut self.bytes[..]);
        let beside = stencil
            .around
            .iter()
            .map(|offset| bytes[offset.wrapping_add(first as usize)]);
        let taken = beside.fold(0, |taken, letter| taken | LETTER_BITS[usize::from(letter)]);
        let letter = LETTERS[first_free_letter(taken)];
        stencil
            .cells
            .iter()
            .for_each(|offset| bytes[first as usize + offset] = letter);
        self.shown.push((first, shape));
    }
}

impl Stencil {
    fn new(shape: &Shape, line: usize) -> Self {
        // Shifted, to leave room above and to the left.
        let first = (1, shape.first_column() + 1);
        let cells: Vec<_> = shape.cells_at(first.0, first.1).collect();
        let mut around: Vec<_> = cells.iter().flat_map(|&cell| neighbours(cell)).collect();
        around.retain(|cell| cells.binary_search(cell).is_err());
        let offset = |&(row, column): &(usize, usize)| {
            (row * line + column).wrapping_sub(first.0 * line + first.1)
        };
        Self {
            cells: cells.iter().map(offset).collect(),
            around: around.iter().map(offset).collect(),
        }
    }
}
