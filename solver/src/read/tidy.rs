//! Packs rows that are exactly in the judge's format, 32 bytes at a time.
//!
//! Comparing a block with the floor and wall characters gives the row's bits and, from what is
//! neither, the few places worth a closer look. At the first row in any doubt this stops and leaves
//! the row, unconsumed, to the careful reader.

use std::io::Read;

use super::{Marks, Scanner};
use crate::format::Cell;
use crate::grid::set_bits;
use crate::simd::{BLOCK, Simd};
use crate::{Grid, Point, Puzzle};

/// Rows that are tidy break a rule of the puzzle. None of them is consumed.
pub(super) struct Unsound;

/// Reads tidy rows, and moves `row` past them.
#[inline]
pub(super) fn read_rows<P: Puzzle>(
    scanner: &mut Scanner<impl Read>,
    simd: Simd,
    grid: &mut Grid,
    row: &mut usize,
    marks: &mut Marks,
) -> Result<(), Unsound> {
    let length = P::FORMAT.alphabet.row_length(grid.width());
    loop {
        let (rows, bytes) = pack_window::<P>(simd, scanner.window(), grid, *row, marks)?;
        scanner.consume_lines(rows, bytes);
        *row += rows;
        // The careful reader would have to wait for the rest of a cut row just the same.
        let (text, available) = scanner.window();
        let is_cut = || available <= length && !text[..available].iter().any(is_line_end);
        if *row == grid.height() || rows == 0 || !is_cut() || !scanner.refill() {
            return Ok(());
        }
    }
}

/// Gives the number of rows and their bytes. It is apart from the input's type, so that it is
/// compiled once for each puzzle.
#[inline(never)]
fn pack_window<P: Puzzle>(
    simd: Simd,
    (text, available): (&[u8], usize),
    grid: &mut Grid,
    first: usize,
    marks: &mut Marks,
) -> Result<(usize, usize), Unsound> {
    vectorised!(simd, |simd| {
        let (rows, bytes) = match grid.width().div_ceil(BLOCK) {
            1 => pack_rows::<P, 1>(simd, text, available, grid, first, marks),
            2 => pack_rows::<P, 2>(simd, text, available, grid, first, marks),
            _ => pack_rows::<P, 0>(simd, text, available, grid, first, marks),
        };
        if rows > 0 && !P::are_sound_rows(grid, first..first + rows, marks) {
            marks.iter_mut().for_each(|mark| *mark = mark.filter(|at| at.row < first));
            return Err(Unsound);
        }
        Ok((rows, bytes))
    })
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The bytes between one row's last cell and the next row, as they read in a word.
#[derive(Clone, Copy)]
struct LineEnd {
    length: usize,
    bytes: u32,
    mask: u32,
}

impl LineEnd {
    #[inline(always)]
    fn starting(text: &[u8]) -> Option<Self> {
        let (length, bytes) = match text {
            [b'\n', ..] => (1, *b"\n\0\0\0"),
            &[first @ (b'\r' | b' '), b'\n', ..] => (2, [first, b'\n', 0, 0]),
            [b' ', b'\r', b'\n', ..] => (3, *b" \r\n\0"),
            [b'\r', ..] => (1, *b"\r\0\0\0"),
            _ => return None,
        };
        Some(Self { length, bytes: u32::from_le_bytes(bytes), mask: (1 << (8 * length)) - 1 })
    }

    #[inline(always)]
    fn starts(self, text: &[u8]) -> bool {
        text.first_chunk().is_some_and(|&word| u32::from_le_bytes(word) & self.mask == self.bytes)
    }
}

/// Packs the rows that end as the first does, and returns their number and their bytes. A row is
/// `BLOCKS` blocks of cells long, unless that is 0; knowing it saves short rows half their time.
#[inline(always)]
fn pack_rows<P: Puzzle, const BLOCKS: usize>(
    simd: Simd,
    text: &[u8],
    available: usize,
    grid: &mut Grid,
    first_row: usize,
    marks: &mut Marks,
) -> (usize, usize) {
    // This changes nothing, but tells the compiler how long a short row can be.
    let width = match BLOCKS {
        0 => grid.width(),
        _ => (BLOCKS - 1) * BLOCK + (grid.width() - 1) % BLOCK + 1,
    };
    let length = P::FORMAT.alphabet.row_length(width);
    let Some(line_end) = text[..available].get(length..).and_then(LineEnd::starting) else {
        return (0, 0);
    };
    let pitch = length + line_end.length;
    let mut rows = grid.height() - first_row;
    if rows * pitch > available {
        rows = available / pitch;
    }
    grid.store_rows(first_row + rows);
    let stride = if BLOCKS == 0 { grid.words_per_row() } else { 1 };
    let span = stride * 64 * P::FORMAT.alphabet.pitch() + size_of::<u32>();
    let mut rest = text;
    let words = grid.words_mut()[first_row * stride..][..rows * stride].chunks_exact_mut(stride);
    for (packed, words) in words.enumerate() {
        let line = &rest[..span];
        let is_tidy = line_end.starts(&line[length..])
            && (pack_row::<P, BLOCKS>(simd, line, width, words) || {
                cold_path();
                note_marks::<P>(simd, line, first_row + packed, width, marks)
            });
        if !is_tidy {
            return (packed, packed * pitch);
        }
        rest = &rest[pitch..];
    }
    (rows, rows * pitch)
}

/// Tells the compiler to keep its registers for the other branch.
#[cold]
fn cold_path() {}

/// Sets the bits of all cells but walls; true if the row holds only floor and walls.
#[inline(always)]
fn pack_row<P: Puzzle, const BLOCKS: usize>(
    simd: Simd,
    line: &[u8],
    width: usize,
    words: &mut [u64],
) -> bool {
    let alphabet = &P::FORMAT.alphabet;
    let Some((last, full)) = words.split_last_mut() else { return false };
    let (full_text, last_text) = line.split_at(full.len() * 64 * alphabet.pitch());
    let mut all_plain = u64::MAX;
    for (word, text) in full.iter_mut().zip(full_text.chunks_exact(64 * alphabet.pitch())) {
        let (walls, plain) = classify_word::<P>(simd, text, true);
        *word = !walls;
        all_plain &= plain;
    }
    let last_cell = (width - 1) % 64;
    let is_long = if BLOCKS == 0 { last_cell >= BLOCK } else { BLOCKS == 2 };
    let (mut walls, mut plain) = classify_word::<P>(simd, last_text, is_long);
    if alphabet.spaced {
        // The last cell need not have a space after it.
        let byte = last_text[2 * last_cell];
        walls |= u64::from(byte == alphabet.wall) << last_cell;
        plain |= u64::from(byte == alphabet.wall || byte == alphabet.floor) << last_cell;
    }
    let in_row = u64::MAX >> (63 - last_cell);
    *last = !walls & in_row;
    all_plain & (plain | !in_row) == u64::MAX
}

/// Notes a row's marks, if all in it that is not floor or wall is a mark seen for the first time.
#[inline(always)]
fn note_marks<P: Puzzle>(
    simd: Simd,
    line: &[u8],
    row: usize,
    width: usize,
    marks: &mut Marks,
) -> bool {
    if P::FORMAT.alphabet.spaced {
        return false;
    }
    let mut noted = *marks;
    for first in (0..width).step_by(BLOCK) {
        let (_, plain) = classify_block::<P>(simd, &line[first..]);
        let in_row = (1 << (width - first).min(BLOCK)) - 1;
        for column in set_bits(!plain & in_row).map(|bit| first + bit) {
            match P::FORMAT.alphabet.cell(line[column].into()) {
                Some(Cell::Mark(mark)) if noted[mark].is_none() => {
                    noted[mark] = Some(Point::new(row, column));
                }
                _ => return false,
            }
        }
    }
    *marks = noted;
    true
}

/// [`classify_block`] for one block, or for two.
#[inline(always)]
fn classify_word<P: Puzzle>(simd: Simd, text: &[u8], is_long: bool) -> (u64, u64) {
    let (walls, plain) = classify_block::<P>(simd, text);
    if !is_long {
        return (walls, plain);
    }
    let high = classify_block::<P>(simd, &text[BLOCK * P::FORMAT.alphabet.pitch()..]);
    (walls | high.0 << BLOCK, plain | high.1 << BLOCK)
}

/// Of the next 32 cells: the walls, and those that are wall or floor. Where cells are spaced, a
/// cell with no space after it is neither.
#[inline(always)]
fn classify_block<P: Puzzle>(simd: Simd, text: &[u8]) -> (u64, u64) {
    let mut wall = P::FORMAT.alphabet.wall;
    let mut floor = P::FORMAT.alphabet.floor;
    let blocks = text.as_chunks().0;
    let mut cells = blocks[0];
    if P::FORMAT.alphabet.spaced {
        cells = simd.narrow(&[cells, blocks[1]], [floor, b' ']);
        wall ^= floor;
        floor = 0;
    }
    let walls = simd.find(&cells, wall);
    (walls.into(), (walls | simd.find(&cells, floor)).into())
}
