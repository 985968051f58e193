//! Reads pictures of boards and pieces.

use std::io::Read;

use super::{Grid, Shape};
use crate::Result;
use crate::text::Lines;

pub(crate) fn read_board(
    source: impl Read,
    cell: Option<char>,
    _note: &mut dyn FnMut(String),
) -> Result<Grid> {
    let (mut lines, mut rows) = (Lines::new(source), Vec::<Vec<bool>>::new());
    while let Some(line) = lines.next_line()? {
        rows.push(
            line.text
                .chars()
                .map(|mark| mark == cell.unwrap_or('#'))
                .collect(),
        );
    }
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    Ok(Grid::from_fn(rows.len(), columns, |row, column| {
        rows[row].get(column) == Some(&true)
    }))
}

pub(crate) fn read_pieces(source: impl Read, note: &mut dyn FnMut(String)) -> Result<Vec<Shape>> {
    Ok(vec![Shape::new(
        read_board(source, None, note)?.positions(),
    )])
}
