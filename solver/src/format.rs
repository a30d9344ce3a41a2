//! Each judge's input format and limits, as data. The reader, the writer, the validators and the
//! statements all take them from here.

use std::fmt;

/// One puzzle's input, as its judge sets it.
#[derive(Debug)]
pub struct Format {
    pub header: HeaderOrder,
    pub alphabet: Alphabet,
    /// The judge's limit on width and height.
    pub judge_side: usize,
    /// Whether `0 0` ends the judge's input.
    pub terminated: bool,
    /// Whether a second judge has a dialect of its own.
    pub has_dialects: bool,
}

impl Format {
    /// What follows the last case of a file.
    pub fn terminator(&self, dialect: Dialect) -> &'static str {
        if self.terminated && dialect == Dialect::Uva { "0 0\n" } else { "" }
    }
}

/// Which judge's form of the input.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Uva,
    Luogu,
}

impl Dialect {
    pub const ALL: [Self; 2] = [Self::Uva, Self::Luogu];

    pub fn name(self) -> &'static str {
        ["uva", "luogu"][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Uva => "Many cases, headings as words, and `0 0` at the end",
            Self::Luogu => "One case, its heading as a letter",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dialect| dialect.name() == name)
    }

    /// One case in this dialect.
    pub fn display(self, case: &impl fmt::Display) -> impl fmt::Display {
        InDialect(self, case)
    }
}

struct InDialect<'a, P>(Dialect, &'a P);

impl<P: fmt::Display> fmt::Display for InDialect<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Dialect::Uva => write!(f, "{}", self.1),
            Dialect::Luogu => write!(f, "{:#}", self.1),
        }
    }
}

/// Which side a header gives first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeaderOrder {
    WidthHeight,
    RowsColumns,
}

impl HeaderOrder {
    /// Turns a width and a height into a header's two numbers, or those back into these.
    pub fn arrange(self, first: usize, second: usize) -> [usize; 2] {
        match self {
            Self::WidthHeight => [first, second],
            Self::RowsColumns => [second, first],
        }
    }
}

/// The characters of a row.
#[derive(Debug)]
pub struct Alphabet {
    pub wall: u8,
    pub floor: u8,
    /// Open cells that each case has exactly once; three at the most.
    pub marks: &'static [Mark],
    /// Whether the judge puts a space between cells.
    pub spaced: bool,
}

/// What one character of a row stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Wall,
    Floor,
    Mark(usize),
}

impl Alphabet {
    /// The bytes from one cell to the next in a tidy row.
    pub const fn pitch(&self) -> usize {
        if self.spaced { 2 } else { 1 }
    }

    /// The bytes of a tidy row, without its line end.
    pub const fn row_length(&self, width: usize) -> usize {
        (width - 1) * self.pitch() + 1
    }

    /// Every character that a row may have.
    pub fn symbols(&self) -> String {
        let mut plain = [self.wall, self.floor];
        plain.sort_unstable();
        plain.into_iter().chain(self.marks.iter().map(|mark| mark.symbol)).map(char::from).collect()
    }

    #[inline]
    pub fn cell(&self, character: char) -> Option<Cell> {
        match u8::try_from(character).ok()?.to_ascii_uppercase() {
            byte if byte == self.wall => Some(Cell::Wall),
            byte if byte == self.floor => Some(Cell::Floor),
            byte => self.marks.iter().position(|mark| mark.symbol == byte).map(Cell::Mark),
        }
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}{}", char::from(self.floor), char::from(self.wall))?;
        self.marks.iter().try_for_each(|mark| write!(f, "{}", char::from(mark.symbol)))?;
        write!(f, "`")
    }
}

/// A letter in the grid.
#[derive(Debug)]
pub struct Mark {
    pub symbol: u8,
    pub name: fn() -> crate::Phrase,
}
