//! The bit grid that all puzzles share.

use std::fmt;

use crate::Point;

/// A rectangle of cells, each open or blocked, packed 64 to a word. It displays as a line for each
/// row, with `.` for open and `#` for blocked; a width pads each line.
///
/// ```
/// use mazejudge_solver::{Grid, Point};
///
/// let mut grid = Grid::blocked(3, 2);
/// grid.set_open(Point::new(1, 2), true);
/// assert!(grid.is_open(Point::new(1, 2)));
/// assert!(!grid.is_open(Point::new(9, 9)));
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    height: usize,
    /// Row after row, each starting a new word. A set bit is open; bits past the width are clear.
    words: Vec<u64>,
}

impl Grid {
    /// A grid with every cell blocked.
    pub fn blocked(width: usize, height: usize) -> Self {
        Self { width, height, words: vec![0; width.div_ceil(64) * height] }
    }

    /// A grid that is open where `is_open` says so. It is asked once a cell, in reading order.
    pub fn from_fn(width: usize, height: usize, mut is_open: impl FnMut(Point) -> bool) -> Self {
        let mut grid = Self::blocked(width, height);
        for point in grid.points() {
            grid.set_open(point, is_open(point));
        }
        grid
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every cell, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Point { row, column }))
    }

    /// Whether a cell is open. Everything outside the grid is blocked.
    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        self.contains(at) && self.words[self.word_index(at)] >> (at.column % 64) & 1 == 1
    }

    /// Opens or blocks a cell.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    #[inline]
    pub fn set_open(&mut self, at: Point, open: bool) {
        assert!(self.contains(at), "{at} is outside the grid");
        let index = self.word_index(at);
        let bit = at.column % 64;
        self.words[index] = self.words[index] & !(1 << bit) | u64::from(open) << bit;
    }

    /// Whether a cell is inside the grid.
    #[inline]
    pub fn contains(&self, at: Point) -> bool {
        at.row < self.height && at.column < self.width
    }

    #[inline]
    fn word_index(&self, at: Point) -> usize {
        at.row * self.words_per_row() + at.column / 64
    }

    #[inline]
    pub(crate) fn words_per_row(&self) -> usize {
        self.width.div_ceil(64)
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row()..][..self.words_per_row()]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let words = self.words_per_row();
        &mut self.words[row * words..][..words]
    }

    /// The open cells of a row, by column.
    pub(crate) fn open_columns(&self, row: usize) -> impl Iterator<Item = usize> {
        let words = self.row(row).iter().enumerate();
        words.flat_map(|(index, &word)| set_bits(word).map(move |bit| index * 64 + bit))
    }

    /// Takes a new size but stores no row yet, so that a header alone claims no memory.
    pub(crate) fn begin(&mut self, width: usize, height: usize) {
        self.width = width;
        self.height = height;
        self.words.clear();
    }

    /// Adds blocked rows until the first `rows` rows, or all, are stored.
    #[inline]
    pub(crate) fn store_rows(&mut self, rows: usize) {
        let words = rows.min(self.height) * self.words_per_row();
        if self.words.len() < words {
            self.words.resize(words, 0);
        }
    }

    /// Becomes empty, with room for a grid of this size.
    pub(crate) fn reserve(&mut self, width: usize, height: usize) {
        self.begin(0, 0);
        self.words.reserve(width.div_ceil(64) * height);
    }

    /// Becomes a blocked grid of this size, in the same memory if that suffices.
    pub(crate) fn reset(&mut self, width: usize, height: usize) {
        self.begin(width, height);
        self.store_rows(height);
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height).try_for_each(|row| {
            let symbol = |column| if self.is_open(Point { row, column }) { '.' } else { '#' };
            f.pad(&(0..self.width).map(symbol).collect::<String>())?;
            f.write_str("\n")
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_lines(f, "Grid", self)
    }
}

/// Writes a value as its name and the lines of its text.
pub(crate) fn debug_lines(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    value: &impl fmt::Display,
) -> fmt::Result {
    write!(f, "{name} ")?;
    f.debug_list().entries(value.to_string().lines()).finish()
}

/// A word of a row, moved so that each cell's bit tells about its neighbour to the east.
#[inline(always)]
pub(crate) fn east_neighbours(row: &[u64], word: usize) -> u64 {
    row[word] >> 1 | row.get(word + 1).map_or(0, |next| next << 63)
}

/// A word of a row, moved so that each cell's bit tells about its neighbour to the west.
#[inline(always)]
pub(crate) fn west_neighbours(row: &[u64], word: usize) -> u64 {
    row[word] << 1 | row.get(word.wrapping_sub(1)).map_or(0, |previous| previous >> 63)
}

/// The positions of a word's set bits, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// Makes a scratch buffer at least `length` long; its content is not kept. Fresh zeroed memory is
/// mapped only when touched, so room kept for a strategy that never runs is next to free.
pub(crate) fn reserve_zeroed<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) {
    if buffer.len() < length {
        *buffer = vec![T::default(); length];
    }
}

/// Empties a list, and makes room for `length` items in it.
pub(crate) fn reserve_empty<T>(list: &mut Vec<T>, length: usize) {
    list.clear();
    list.reserve(length);
}
