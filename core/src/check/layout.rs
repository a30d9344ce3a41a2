//! Finds white space that a judge would call Presentation Error, in an output that is right.

use mazejudge_base::language::Message;
use mazejudge_base::message;

use super::Check;

/// The first place where the layout is not the judge's. Lines and columns count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Misplaced {
    /// The line of the output.
    pub line: usize,
    /// The column, in bytes.
    pub column: usize,
    /// What is wrong there.
    pub kind: LayoutFault,
}

/// A way for white space to be wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LayoutFault {
    /// A space or a tab that should not be there.
    Blank,
    /// An empty line that should not be there.
    EmptyLine,
    /// Two things share a line.
    NoLineEnd,
    /// The empty line after an answer is missing.
    NoEmptyLine,
    /// The last line has no end.
    NoFinalNewline,
    /// The words of a title are not one space apart.
    TitleGap,
}

/// The first fault of layout in an output whose words are right.
pub fn misplaced<P: Check>(output: &str) -> Option<Misplaced> {
    // A title has a space in it, and its answer an empty line after it.
    let gaps: &[&str] = if P::TITLE.is_some() { &[" ", "\n", "\n\n"] } else { &["\n"] };
    let mut rest = output.trim_end_matches('\x1a');
    let mut cursor = Cursor { line: 1, column: 1 };
    // Nothing stands before the first word.
    for wanted in [""].iter().chain(gaps.iter().cycle()) {
        let (gap, after) = rest.split_at(rest.len() - rest.trim_start().len());
        if let Err(kind) = cursor.pass_gap(gap, wanted, after.is_empty()) {
            return Some(Misplaced { line: cursor.line, column: cursor.column, kind });
        }
        let word = after.split_whitespace().next()?;
        cursor.column += word.len();
        rest = &after[word.len()..];
    }
    None
}

struct Cursor {
    line: usize,
    column: usize,
}

impl Cursor {
    /// Moves over the white space between two words, as far as it is what the judge wants.
    fn pass_gap(&mut self, gap: &str, wanted: &str, is_last: bool) -> Result<(), LayoutFault> {
        // CRLF counts as a line end: on the judge, the same program would write LF.
        let mut found =
            gap.split("\r\n").flat_map(|piece| "\n".chars().chain(piece.chars())).skip(1);
        let mut wanted = wanted.chars();
        let joins_two_lines = !gap.contains('\n') && !is_last;
        loop {
            let is_line_start = self.column == 1;
            match (wanted.next(), found.next()) {
                (None, None) => return Ok(()),
                (Some('\n'), Some('\n')) => *self = Self { line: self.line + 1, column: 1 },
                (Some(' '), Some(' ')) => self.column += 1,
                (Some(' '), _) => return Err(LayoutFault::TitleGap),
                (None, Some('\n')) if is_line_start => return Err(LayoutFault::EmptyLine),
                (Some(_), None) if is_line_start => return Err(LayoutFault::NoEmptyLine),
                (Some(_), None) => return Err(LayoutFault::NoFinalNewline),
                (Some(_), Some(_)) if joins_two_lines => return Err(LayoutFault::NoLineEnd),
                _ => return Err(LayoutFault::Blank),
            }
        }
    }
}

impl Misplaced {
    /// The sentence that names the place and the fault.
    pub fn message(&self) -> Message {
        let id = match self.kind {
            LayoutFault::Blank => "layout-blank",
            LayoutFault::EmptyLine => "layout-empty-line",
            LayoutFault::NoLineEnd => "layout-no-line-end",
            LayoutFault::NoEmptyLine => "layout-no-empty-line",
            LayoutFault::NoFinalNewline => "layout-no-final-newline",
            LayoutFault::TitleGap => "layout-title-gap",
        };
        message!(id).with("line", self.line).with("column", self.column)
    }

    /// The same, for a judge that may forgive it.
    pub fn warning(&self) -> Message {
        message!("layout-warning").with("fault", self.message())
    }

    /// The same, for a judge that does not.
    pub fn error(&self) -> Message {
        message!("layout-error").with("fault", self.message())
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::maze::Maze;
    use mazejudge_solver::push::Warehouse;

    use super::LayoutFault::*;
    use super::*;

    fn at(line: usize, column: usize, kind: LayoutFault) -> Option<Misplaced> {
        Some(Misplaced { line, column, kind })
    }

    #[test]
    fn each_answer_has_a_line_to_itself() {
        assert_eq!(misplaced::<Maze>("2\r\nINF\n"), None);
        assert_eq!(misplaced::<Maze>("2\nINF"), at(2, 4, NoFinalNewline));
        assert_eq!(misplaced::<Maze>("2 INF\n"), at(1, 2, NoLineEnd));
        assert_eq!(misplaced::<Maze>("2 \nINF\n"), at(1, 2, Blank));
        assert_eq!(misplaced::<Maze>("2 "), at(1, 2, Blank));
        assert_eq!(misplaced::<Maze>("2\n\nINF\n"), at(2, 1, EmptyLine));
    }

    #[test]
    fn a_titled_answer_has_an_empty_line_after_it() {
        assert_eq!(misplaced::<Warehouse>("Maze #1\nE\n\n"), None);
        assert_eq!(misplaced::<Warehouse>("Maze #1\nE\n"), at(3, 1, NoEmptyLine));
        assert_eq!(misplaced::<Warehouse>("Maze\n#1\nE\n\n"), at(1, 5, TitleGap));
        assert_eq!(misplaced::<Warehouse>("Maze #1 E\n\n"), at(1, 8, NoLineEnd));
    }
}
