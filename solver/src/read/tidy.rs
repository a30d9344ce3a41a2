//! Packs rows that are exactly in the judge's format, 32 bytes at a time.
//!
//! Comparing a block with the floor and wall characters gives the row's bits and, from what is
//! neither, the few places worth a closer look. At the first row in any doubt this stops and leaves
//! the row, unconsumed, to the careful reader.

use std::io::Read;

use super::{Marks, Row, Scanner};
use crate::format::Cell;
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
    let length = P::FORMAT.alphabet.row_length(grid.width());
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
    let length = P::FORMAT.alphabet.row_length(width);
    grid.store_rows(first_row + (available as u32 / (length as u32 + 1)) as usize);
    let (stride, words) = grid.words_mut();
    let (mut packed, mut start) = (0, 0);
    for (row, words) in
        (first_row..height).zip(words[first_row * stride..].chunks_exact_mut(stride))
    {
        let line_end = match text[..available].get(start + length..) {
            Some([b'\n', ..]) => 1,
            Some([b'\r' | b' ', b'\n', ..]) => 2,
            Some([b' ', b'\r', b'\n', ..]) => 3,
            Some([b'\r', ..]) => 1,
            _ => break,
        };
        let (line, shape) = (&text[start..], Row { index: row, width, height });
        let is_sound = if pack_row::<P>(simd, line, width, words) {
            P::is_sound_row(words, shape, false)
        } else {
            P::is_sound_row(words, shape, true) && note_marks::<P>(simd, line, shape, marks)
        };
        if !is_sound {
            break;
        }
        start += length + line_end;
        packed += 1;
    }
    (packed, start)
}

/// Sets the bits of all cells but walls; true if the row holds only floor and walls.
#[inline(always)]
fn pack_row<P: Puzzle>(simd: Simd, line: &[u8], width: usize, words: &mut [u64]) -> bool {
    let Some((last, full)) = words.split_last_mut() else { return false };
    let (full_text, last_text) = line.split_at(full.len() * 64 * P::FORMAT.alphabet.pitch());
    let (open, mut any_other) = classify_word::<P>(simd, last_text, (width - 1) % 64 + 1, true);
    *last = open;
    for (word, text) in full.iter_mut().zip(full_text.chunks_exact(64 * P::FORMAT.alphabet.pitch()))
    {
        let (open, other) = classify_word::<P>(simd, text, 64, false);
        *word = open;
        any_other |= other;
    }
    any_other == 0
}

/// Notes a row's marks, if all in it that is not floor or wall is a mark seen for the first time.
#[inline(always)]
fn note_marks<P: Puzzle>(simd: Simd, line: &[u8], row: Row, marks: &mut Marks) -> bool {
    if P::FORMAT.alphabet.spaced {
        return false;
    }
    let mut noted = *marks;
    for first in (0..row.width).step_by(64) {
        let (_, other) =
            classify_word::<P>(simd, &line[first..], (row.width - first).min(64), true);
        for column in set_bits(other).map(|bit| first + bit) {
            match P::FORMAT.alphabet.cell(line[column].into()) {
                Some(Cell::Mark(mark)) if noted[mark].is_none() => {
                    noted[mark] = Some(Point::new(row.index, column));
                }
                _ => return false,
            }
        }
    }
    *marks = noted;
    true
}

/// Of the next cells, up to 64: those that are not walls, and those that are not floor either.
#[inline(always)]
fn classify_word<P: Puzzle>(simd: Simd, text: &[u8], cells: usize, ends_row: bool) -> (u64, u64) {
    let mut found = classify_block::<P>(simd, text);
    if cells > BLOCK {
        let high = classify_block::<P>(simd, &text[BLOCK * P::FORMAT.alphabet.pitch()..]);
        for (found, high) in found.iter_mut().zip(high) {
            *found |= high << BLOCK;
        }
    }
    let [walls, floors, separated] = found;
    let (in_row, last_cell) = (u64::MAX >> (64 - cells), u64::from(ends_row) << (cells - 1));
    let tidy =
        (walls | floors) & if P::FORMAT.alphabet.spaced { separated | last_cell } else { u64::MAX };
    (!walls & in_row, !tidy & in_row)
}

/// Of the next 32 cells: the walls, the floor, and those with a space after them.
#[inline(always)]
fn classify_block<P: Puzzle>(simd: Simd, text: &[u8]) -> [u64; 3] {
    let (wall, floor) = (P::FORMAT.alphabet.wall, P::FORMAT.alphabet.floor);
    let blocks = text.as_chunks().0;
    if !P::FORMAT.alphabet.spaced {
        return [simd.find(&blocks[0], wall).into(), simd.find(&blocks[0], floor).into(), 0];
    }
    let mut found = [0; 3];
    for (found, (byte, offset)) in found.iter_mut().zip([(wall, 0), (floor, 0), (b' ', 1)]) {
        let (low, high) = (simd.find(&blocks[0], byte), simd.find(&blocks[1], byte));
        *found = even_bits((u64::from(low) | u64::from(high) << BLOCK) >> offset).into();
    }
    found
}
