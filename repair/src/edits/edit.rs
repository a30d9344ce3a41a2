//! An edit, and how several are made together.

use std::collections::BTreeSet;
use std::ops::Range;

/// What an edit does. A person would sooner write an earlier kind, and any repair of a line before
/// an added one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// What the output itself shows: another text or format, or a print less.
    Output,
    /// Standard input in place of a file.
    StandardInput,
    /// A word of the output, in its right spelling.
    Word,
    /// A statement less. Another edit that works as well often just leaves it with nothing to do.
    Deletion,
    /// Another operator, or a negation more or less.
    Operator,
    /// What beginners write by mistake, such as a `;` after an `if`.
    Slip,
    /// Several bounds of one test, each moved by one.
    Bounds,
    /// Two tests in place of one, each with its own jump.
    Split,
    /// A number that is one more, one less, or has the other sign.
    Number,
    /// A name that is declared together with this one.
    KindredName,
    /// The size of the whole array, for `memset`.
    Size,
    /// Two things in each other's place.
    Exchange,
    /// One more or less, or another number altogether.
    Offset,
    /// Four times as much.
    Scale,
    /// An operand less.
    Operand,
    /// The same small change, wherever the same code stands.
    Repeated,
    /// A name that looks like this one, or stands near it.
    SimilarName,
    /// A statement in another place.
    Move,
    /// A larger array, or a wider type.
    Declaration,
    /// Another type, with the formats that go with it.
    Type,
    /// A new statement, or more cells in a test.
    Addition,
    /// Several changes of the search, which help only together.
    Rewrite,
    /// Any other of the program's variables.
    AnyName,
    /// An operand more, or any other operator.
    Term,
    /// Any simple statement more, or in any other place.
    Statement,
    /// A test more.
    Condition,
}

/// Text in place of some bytes of the source.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Change {
    /// The bytes that go. It is empty for an insertion.
    pub range: Range<usize>,
    /// The bytes that come.
    pub text: Vec<u8>,
    /// Changes of one edit that have the same number stand or fall together.
    pub part: usize,
}

/// Changes that are made together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    /// What it does.
    pub kind: Kind,
    /// In the order of the source.
    pub changes: Vec<Change>,
}

impl Change {
    /// A change of these bytes to this text.
    pub fn new(range: Range<usize>, text: impl Into<Vec<u8>>) -> Self {
        Self { range, text: text.into(), part: 0 }
    }

    /// An insertion at this byte.
    pub fn at(place: usize, text: impl Into<Vec<u8>>) -> Self {
        Self::new(place..place, text)
    }
}

impl Edit {
    /// An edit of these changes, which may come in any order.
    pub fn new(kind: Kind, changes: impl IntoIterator<Item = Change>) -> Self {
        let mut changes = Vec::from_iter(changes);
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        Self { kind, changes }
    }

    /// Its parts, any of which may not be needed.
    pub fn parts(&self) -> Vec<Self> {
        let numbers: BTreeSet<usize> = self.changes.iter().map(|change| change.part).collect();
        let part = |number| self.changes.iter().filter(move |change| change.part == number);
        numbers.into_iter().map(|number| Self::new(self.kind, part(number).cloned())).collect()
    }

    /// What is left of it without another's changes, if anything is.
    pub fn without(&self, other: &Self) -> Option<Self> {
        let left = self.changes.iter().filter(|change| !other.changes.contains(change));
        Some(Self::new(self.kind, left.cloned())).filter(|edit| !edit.changes.is_empty())
    }

    /// Whether it changes something, and no byte twice. Text in another encoding cannot be copied
    /// once it has been decoded, so it must have none.
    pub(crate) fn is_sound(&self, source: &[u8]) -> bool {
        let is_garbled = |change: &Change| {
            change.text.utf8_chunks().any(|it| it.valid().contains(char::REPLACEMENT_CHARACTER))
        };
        !self.changes.iter().any(is_garbled)
            && self.changes.iter().any(|change| source[change.range.clone()] != change.text)
            && self.changes.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start)
    }

    /// Whether it changes these bytes, other than by deleting them all.
    pub(crate) fn alters(&self, bytes: &Range<usize>) -> bool {
        let ranges = || self.changes.iter().map(|change| &change.range);
        let overlaps = ranges().any(|range| range.start < bytes.end && bytes.start < range.end);
        let covers = ranges().any(|range| range.start <= bytes.start && bytes.end <= range.end);
        overlaps && !(self.kind == Kind::Deletion && covers)
    }

    /// The first line that it changes, from 1.
    pub fn line(&self, source: &[u8]) -> usize {
        self.lines(source).next().unwrap_or(1)
    }

    /// The line where each of its changes starts.
    pub fn lines(&self, source: &[u8]) -> impl Iterator<Item = usize> {
        self.changes.iter().map(|change| {
            source[..change.range.start].iter().filter(|&&byte| byte == b'\n').count() + 1
        })
    }

    /// For an edit of `edited`, which is a source with `earlier` made: all those edits, as edits of the
    /// source itself. Where it changes what they wrote, it takes their place.
    pub fn after(&self, earlier: &[Self], edited: &[u8]) -> Vec<Self> {
        let written = written_by(earlier);
        let mut absorbed = Vec::new();
        let mut groups: Vec<(Range<usize>, Vec<&Change>)> = Vec::new();
        for change in &self.changes {
            let mut span = change.range.clone();
            while let Some((made, own)) =
                written.iter().find(|(made, own)| touch(own, &span) && !absorbed.contains(made))
            {
                absorbed.push(*made);
                span = span.start.min(own.start)..span.end.max(own.end);
            }
            match groups.last_mut() {
                Some((last, changes))
                    if last.end >= span.start
                        && written.iter().any(|(_, own)| touch(own, last)) =>
                {
                    last.end = last.end.max(span.end);
                    changes.push(change);
                }
                _ => groups.push((span, vec![change])),
            }
        }
        let changes = groups.into_iter().map(|(span, changes)| Change {
            range: unwritten(&span, &written),
            part: changes[0].part,
            text: splice(edited, span, changes),
        });
        let absorbed = Self::new(self.kind, absorbed.iter().copied().cloned());
        earlier
            .iter()
            .filter_map(|edit| edit.without(&absorbed))
            .chain([Self::new(self.kind, changes)])
            .collect()
    }

    /// Several edits that do not overlap as one, of which each is a part.
    pub fn joined(kind: Kind, edits: &[&Self]) -> Self {
        let numbered = edits.iter().enumerate().flat_map(|(part, edit)| {
            edit.changes.iter().map(move |change| Change { part, ..change.clone() })
        });
        Self::new(kind, numbered)
    }

    pub fn touches(&self, other: &Self) -> bool {
        self.changes.iter().any(|own| {
            other.changes.iter().any(|theirs| {
                own.range.start < theirs.range.end && theirs.range.start < own.range.end
                    || own.range == theirs.range
            })
        })
    }
}

fn touch(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start <= other.end && other.start <= one.end
}

/// Each change of these edits, with the bytes that it has written in the edited source.
fn written_by(edits: &[Edit]) -> Vec<(&Change, Range<usize>)> {
    let mut growth = 0;
    let mut written = Vec::new();
    for change in in_order(edits) {
        let start = change.range.start.wrapping_add_signed(growth);
        written.push((change, start..start + change.text.len()));
        growth += change.text.len() as isize - change.range.len() as isize;
    }
    written
}

/// The bytes of the source itself that a span of the edited one stands for. It cuts no change in two.
fn unwritten(span: &Range<usize>, written: &[(&Change, Range<usize>)]) -> Range<usize> {
    let mut range = span.start as isize..span.end as isize;
    for (change, own) in written.iter().filter(|(_, own)| own.end <= span.end) {
        let growth = own.len() as isize - change.range.len() as isize;
        range.end -= growth;
        range.start -= if own.end < span.start { growth } else { 0 };
    }
    range.start as usize..range.end as usize
}

fn in_order(edits: &[Edit]) -> Vec<&Change> {
    let mut changes: Vec<_> = edits.iter().flat_map(|edit| &edit.changes).collect();
    changes.sort_by_key(|change| (change.range.start, change.range.end));
    changes
}

/// The source with edits that do not overlap.
pub fn apply(source: &[u8], edits: &[Edit]) -> Vec<u8> {
    splice(source, 0..source.len(), in_order(edits))
}

/// Some bytes of the source, with changes that reach into them, in order.
pub(crate) fn splice<'a>(
    source: &[u8],
    bytes: Range<usize>,
    changes: impl IntoIterator<Item = &'a Change>,
) -> Vec<u8> {
    let mut spliced = Vec::new();
    let mut at = bytes.start;
    for Change { range, text, .. } in changes {
        spliced.extend(&source[at..range.start.max(at)]);
        spliced.extend(text);
        at = range.end.min(bytes.end);
    }
    spliced.extend(&source[at..bytes.end]);
    spliced
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(range: Range<usize>, text: &str) -> Edit {
        Edit::new(Kind::Number, [Change::new(range, text)])
    }

    #[test]
    fn an_edit_of_an_edited_source_is_traced_back_to_the_original() {
        let first = edit(4..5, "100");
        assert_eq!(apply(b"a = 1; b = 2", std::slice::from_ref(&first)), b"a = 100; b = 2");
        let edited = b"a = 100; b = 2";
        let both = edit(13..14, "3").after(std::slice::from_ref(&first), edited);
        assert_eq!(apply(b"a = 1; b = 2", &both), b"a = 100; b = 3");
        assert_eq!(edit(5..6, "9").after(&[first], edited), [edit(4..5, "190")]);
    }
}
