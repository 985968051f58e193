//! Counts tilings one by one, on all threads.
//!
//! If some piece is used exactly once, it is laid first, in one place out of each class of
//! symmetric places, and the tilings around it count once for each place in the class. The time
//! grows with the size of the tree, and the memory is constant.

use std::sync::atomic::{AtomicU64, Ordering};

use super::rules::{Moves, Node, Rules};
use super::walk::{Stop, Walk};
use super::{Scan, Step, Symmetry, tree};
use crate::arith::threads::{parallel_if, try_map};
use crate::{Context, Result};

/// Smaller trees take less time than starting threads, or finding symmetries, would.
pub(super) const SMALL_TREE: f64 = 100_000.0;

/// The tiles that a walk tries between two looks at the context.
pub(super) const STEPS_AT_ONCE: u64 = 1 << 20;

/// `nodes` is the estimated size of the tree.
pub(super) fn count<const N: usize>(
    scan: &Scan,
    rules: &Rules<N>,
    nodes: f64,
    context: &Context,
) -> Result<u64> {
    let is_large = nodes > SMALL_TREE;
    let cases: Vec<(Rules<N>, u64)> = match is_large.then(|| openings(scan)).flatten() {
        Some(openings) => (openings
            .into_iter()
            .map(|(step, weight)| (rules.after(scan, step), weight)))
        .collect(),
        None => vec![(rules.clone(), 1)],
    };
    let mut tasks = Vec::new();
    for (rules, weight) in &cases {
        let branches = tree::branches(rules, tree::tasks_for(nodes).div_ceil(4 * cases.len()));
        tasks.extend(
            branches
                .into_iter()
                .map(|branch| (rules, branch.node, weight)),
        );
    }
    let done = AtomicU64::new(0);
    let counts = parallel_if(is_large, context, || {
        try_map(&tasks, |&(rules, node, weight)| {
            let count = count_below(rules, node, context)?;
            context.step(
                "search",
                done.fetch_add(1, Ordering::Relaxed) + 1,
                tasks.len() as u64,
            )?;
            Ok(count * weight)
        })
    })?;
    Ok(counts.into_iter().sum())
}

/// The first of each class of places for a piece that is used once, with the size of the class.
fn openings(scan: &Scan) -> Option<Vec<(Step, u64)>> {
    /// Each opening repeats the search up to where its tile lies, which on a long board costs
    /// more than symmetry saves.
    const MAX_AREA: usize = 256;
    let group = (scan.grid.area() <= MAX_AREA).then(|| Symmetry::group(scan))?;
    let places = |piece: usize| -> Vec<Step> {
        let shapes = (0..scan.shapes.len()).filter(|&shape| scan.piece_of(shape) == piece);
        shapes.flat_map(|shape| scan.steps_of(shape)).collect()
    };
    let single =
        (scan.tiles.pieces().iter().enumerate()).filter(|(_, piece)| piece.copies == Some(1));
    let (piece, places) = single
        .map(|(piece, _)| (piece, places(piece)))
        .min_by_key(|(_, places)| places.len())?;

    let opening = |&step: &Step| {
        // Symmetries that turn the piece into another are of no use here.
        let images = group.iter().map(|symmetry| symmetry.step(scan, step));
        let mut class: Vec<Step> = images
            .filter(|image| scan.piece_of(image.shape as usize) == piece)
            .collect();
        class.sort_unstable();
        class.dedup();
        (class[0] == step).then_some((step, class.len() as u64))
    };
    let openings: Vec<_> = places.iter().filter_map(opening).collect();
    (openings.len() < places.len()).then_some(openings)
}

fn count_below<const N: usize>(rules: &Rules<N>, root: Node<N>, context: &Context) -> Result<u64> {
    if root.position == rules.end() {
        return Ok(1);
    }
    let (mut walk, mut count, mut steps) = (Walk::new(rules, root, 0), 0, STEPS_AT_ONCE);
    loop {
        match walk.run(rules, &mut steps) {
            Stop::Found => count += 1,
            Stop::Finished => return Ok(count),
            Stop::OutOfSteps => {
                context.check_cancelled()?;
                steps = STEPS_AT_ONCE;
            }
        }
    }
}
