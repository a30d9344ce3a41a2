//! An edit, and how several are made together.

use std::ops::Range;

/// What an edit does. A person would sooner write an earlier kind, and any repair of a line before
/// an added one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A word of the output, in its right spelling.
    Word,
    /// Another operator, or a negation more or less.
    Operator,
    /// A statement less.
    Deletion,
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
    /// A new statement.
    Addition,
}

/// Text in place of some bytes of the source.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Change {
    /// The bytes that go. It is empty for an insertion.
    pub range: Range<usize>,
    /// The bytes that come.
    pub text: Vec<u8>,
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
        Self { range, text: text.into() }
    }
}

impl Edit {
    /// An edit of these changes, which may come in any order.
    pub fn new(kind: Kind, changes: impl IntoIterator<Item = Change>) -> Self {
        let mut changes = Vec::from_iter(changes);
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        Self { kind, changes }
    }

    /// Whether it changes something, and no byte twice.
    pub(crate) fn is_sound(&self, source: &[u8]) -> bool {
        self.changes.iter().any(|change| source[change.range.clone()] != change.text)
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
        source[..self.changes[0].range.start].iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    /// For an edit of the source with `earlier` made: the same edit of the source itself. There is
    /// none if it changes what they wrote.
    pub fn rebased(&self, earlier: &[Self]) -> Option<Self> {
        let earlier = in_order(earlier);
        let rebase = |change: &Change| {
            let mut range = change.range.clone();
            for made in &earlier {
                if range.end <= made.range.start {
                    break;
                }
                if range.start < made.range.start + made.text.len() {
                    return None;
                }
                let shift = |at: usize| at + made.range.len() - made.text.len();
                range = shift(range.start)..shift(range.end);
            }
            Some(Change { range, ..change.clone() })
        };
        Some(Self {
            kind: self.kind,
            changes: self.changes.iter().map(rebase).collect::<Option<_>>()?,
        })
    }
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
    for Change { range, text } in changes {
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
        let second = edit(13..14, "3").rebased(std::slice::from_ref(&first)).unwrap();
        assert_eq!(apply(b"a = 1; b = 2", &[first.clone(), second]), b"a = 100; b = 3");
        assert_eq!(edit(5..6, "9").rebased(&[first]), None);
    }
}
