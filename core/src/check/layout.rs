//! Finds white space that a judge would call Presentation Error, in an output that is right.

use super::Check;
use crate::language::Message;

/// The first place where the layout is not the judge's. Lines and columns count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Misplaced {
    pub line: usize,
    pub column: usize,
    pub kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    EmptyLine,
    NoLineEnd,
    NoEmptyLine,
    NoFinalNewline,
    TitleGap,
}

/// CRLF counts as a line end: on the judge, the same program would write LF.
pub fn misplaced<P: Check>(output: &str) -> Option<Misplaced> {
    let mut rest = output.trim_end_matches('\x1a');
    let (mut line, mut column) = (1, 1);
    let gaps: &[&str] = if P::TITLED { &[" ", "\n", "\n\n"] } else { &["\n"] };
    for wanted in [""].iter().chain(gaps.iter().cycle()) {
        let (gap, after) = rest.split_at(rest.len() - rest.trim_start().len());
        let mut found =
            gap.split("\r\n").flat_map(|piece| "\n".chars().chain(piece.chars())).skip(1);
        for expected in wanted.chars().map(Some).chain([None]) {
            let kind = match (expected, found.next()) {
                (None, None) => break,
                (Some('\n'), Some('\n')) => {
                    (line, column) = (line + 1, 1);
                    continue;
                }
                (Some(' '), Some(' ')) => {
                    column += 1;
                    continue;
                }
                (Some(' '), _) => Kind::TitleGap,
                (None, Some('\n')) if column == 1 => Kind::EmptyLine,
                (Some(_), None) if column == 1 => Kind::NoEmptyLine,
                (Some(_), None) => Kind::NoFinalNewline,
                (Some(_), Some(_)) if !gap.contains('\n') && !after.is_empty() => Kind::NoLineEnd,
                _ => Kind::Blank,
            };
            return Some(Misplaced { line, column, kind });
        }
        let word = after.split_whitespace().next()?;
        (rest, column) = (&after[word.len()..], column + word.len());
    }
    None
}

impl Misplaced {
    pub fn message(&self) -> Message {
        let id = match self.kind {
            Kind::Blank => "layout-blank",
            Kind::EmptyLine => "layout-empty-line",
            Kind::NoLineEnd => "layout-no-line-end",
            Kind::NoEmptyLine => "layout-no-empty-line",
            Kind::NoFinalNewline => "layout-no-final-newline",
            Kind::TitleGap => "layout-title-gap",
        };
        Message::new(id).with("line", self.line).with("column", self.column)
    }

    pub fn warning(&self) -> Message {
        Message::new("layout-warning").with("fault", self.message())
    }

    pub fn error(&self) -> Message {
        Message::new("layout-error").with("fault", self.message())
    }
}
