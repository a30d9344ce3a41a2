//! An edit, and how several are made together.

use std::ops::Range;

/// What an edit does. A person would sooner write an earlier kind, and any repair of a line before
/// an added one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Word,
    Operator,
    Deletion,
    Number,
    KindredName,
    Size,
    Exchange,
    Offset,
    Scale,
    Operand,
    Repeated,
    SimilarName,
    Move,
    Declaration,
    Addition,
}

/// Text in place of some bytes of the source.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Change {
    pub range: Range<usize>,
    pub text: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub kind: Kind,
    /// In the order of the source.
    pub changes: Vec<Change>,
}

impl Change {
    pub fn new(range: Range<usize>, text: impl Into<Vec<u8>>) -> Self {
        Self { range, text: text.into() }
    }
}

impl Edit {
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
        self.changes
            .iter()
            .any(|Change { range, .. }| range.start < bytes.end && bytes.start < range.end)
            && !(self.kind == Kind::Deletion
                && self.changes.iter().any(|Change { range, .. }| {
                    range.start <= bytes.start && bytes.end <= range.end
                }))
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
    let (mut spliced, mut at) = (Vec::new(), bytes.start);
    for Change { range, text } in changes {
        spliced.extend(&source[at..range.start.max(at)]);
        spliced.extend(text);
        at = range.end.min(bytes.end);
    }
    spliced.extend(&source[at..bytes.end]);
    spliced
}
