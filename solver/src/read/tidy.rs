//! Packs rows that are exactly in the judge's format, 32 bytes at a time.
//!
//! Comparing a block with the floor and wall characters gives the row's bits and, from what is
//! neither, the few places worth a closer look. At the first row in any doubt this stops and leaves
//! the row, unconsumed, to the careful reader.

use std::io::Read;

use super::syntax::Cell;
use super::{Marks, Scanner};
use crate::grid::set_bits;
use crate::simd::{BLOCK, Simd, even_bits};
use crate::{Grid, Point, Puzzle};

/// Reads tidy rows from `first_row` on, and says how many there were.
pub(super) fn read_rows<P: Puzzle>(
    scanner: &mut Scanner<impl Read>,
    simd: Simd,
    grid: &mut Grid,
    first_row: usize,
    marks: &mut Marks,
) -> usize {
    let length = P::ALPHABET.row_length(grid.width());
    let mut row = first_row;
    loop {
        let (text, available) = scanner.window();
        let (rows, bytes) = simd.run(
            #[inline(always)]
            |simd| pack_rows::<P>(simd, text, available, grid, row, marks),
        );
        scanner.consume_lines(rows, bytes);
        row += rows;
        // The careful reader would have to wait for the rest of a cut row just the same.
        let (text, available) = scanner.window();
        let is_cut = || available <= length && !text[..available].iter().any(is_line_end);
        if row == grid.height() || rows == 0 || !is_cut() || !scanner.refill() {
            return row - first_row;
        }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Returns the rows packed and the bytes that they took.
#[inline(always)]
fn pack_rows<P: Puzzle>(
    simd: Simd,
    text: &[u8],
    available: usize,
    grid: &mut Grid,
    first_row: usize,
    marks: &mut Marks,
) -> (usize, usize) {
    let (width, height) = (grid.width(), grid.height());
    let length = P::ALPHABET.row_length(width);
    grid.store_rows(first_row + (available as u32 / (length as u32 + 1)) as usize);
    let (mut row, mut start) = (first_row, 0);
    while row < height {
        let line_end = match text[..available].get(start + length..) {
            Some([b'\n', ..]) => 1,
            Some([b'\r' | b' ', b'\n', ..]) => 2,
            Some([b' ', b'\r', b'\n', ..]) => 3,
            Some([b'\r', ..]) => 1,
            _ => break,
        };
        let line = &text[start..];
        if pack_row::<P>(simd, line, width, grid.row_mut(row)) {
            if !P::is_sound_row(grid, row, false) {
                break;
            }
        } else if !note_marks::<P>(simd, line, grid, row, marks) {
            break;
        }
        row += 1;
        start += length + line_end;
    }
    (row - first_row, start)
}

/// Sets the bits of all cells but walls; true if the row holds only floor and walls.
#[inline(always)]
fn pack_row<P: Puzzle>(simd: Simd, line: &[u8], width: usize, words: &mut [u64]) -> bool {
    let mut any_other = 0;
    for (index, word) in words.iter_mut().enumerate() {
        let (open, other) = classify_word::<P>(simd, line, width, index);
        *word = open;
        any_other |= other;
    }
    any_other == 0
}

/// Accepts a packed row if all in it that is not floor or wall is a mark seen for the first time.
#[inline(always)]
fn note_marks<P: Puzzle>(
    simd: Simd,
    line: &[u8],
    grid: &Grid,
    row: usize,
    marks: &mut Marks,
) -> bool {
    let mut noted = *marks;
    for index in 0..grid.words_per_row() {
        for bit in set_bits(classify_word::<P>(simd, line, grid.width(), index).1) {
            let column = index * 64 + bit;
            match P::ALPHABET.cell(line[column * P::ALPHABET.pitch()].into()) {
                Some(Cell::Mark(mark)) if !P::ALPHABET.spaced && noted[mark].is_none() => {
                    noted[mark] = Some(Point { row, column });
                }
                _ => return false,
            }
        }
    }
    let is_sound = P::is_sound_row(grid, row, true);
    if is_sound {
        *marks = noted;
    }
    is_sound
}

/// For one word of a row: the cells that are not walls, and those that are not floor either.
#[inline(always)]
fn classify_word<P: Puzzle>(simd: Simd, line: &[u8], width: usize, word: usize) -> (u64, u64) {
    let cells = (width - word * 64).min(64);
    let last_cell = if word * 64 + cells == width { 1 << (cells - 1) } else { 0 };
    let text = &line[word * 64 * P::ALPHABET.pitch()..];
    let mut found = classify_block::<P>(simd, text);
    if cells > BLOCK {
        let high = classify_block::<P>(simd, &text[BLOCK * P::ALPHABET.pitch()..]);
        for (found, high) in found.iter_mut().zip(high) {
            *found |= high << BLOCK;
        }
    }
    let [walls, floors, separated] = found;
    let in_row = u64::MAX >> (64 - cells);
    let tidy = (walls | floors) & if P::ALPHABET.spaced { separated | last_cell } else { u64::MAX };
    (!walls & in_row, !tidy & in_row)
}

/// Of the next 32 cells: the walls, the floor, and those with a space after them.
#[inline(always)]
fn classify_block<P: Puzzle>(simd: Simd, text: &[u8]) -> [u64; 3] {
    let (wall, floor) = (P::ALPHABET.wall, P::ALPHABET.floor);
    let blocks = text.as_chunks().0;
    if !P::ALPHABET.spaced {
        return [simd.find(&blocks[0], wall).into(), simd.find(&blocks[0], floor).into(), 0];
    }
    let mut found = [0; 3];
    for (found, (byte, offset)) in found.iter_mut().zip([(wall, 0), (floor, 0), (b' ', 1)]) {
        let (low, high) = (simd.find(&blocks[0], byte), simd.find(&blocks[1], byte));
        *found = even_bits((u64::from(low) | u64::from(high) << BLOCK) >> offset).into();
    }
    found
}
