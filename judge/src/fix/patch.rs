//! A fixed source as the user's own file would have it, and how it differs from that.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use mazejudge_core::report::Hunk;
use similar::{ChangeTag, TextDiff};

use crate::text::decode;

/// As `diff -u` shows.
const CONTEXT: usize = 3;

pub struct Patch<'a> {
    /// The user's file, and the fixed source as the compiler got it.
    pub original: &'a [u8],
    pub fixed: &'a [u8],
}

impl Patch<'_> {
    /// In the original's encoding, with its byte-order mark.
    pub fn file(&self) -> Vec<u8> {
        let Some((encoding, mark)) = Encoding::for_bom(self.original) else {
            return self.fixed.into();
        };
        let to_bytes = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        let wide = || decode(self.fixed).encode_utf16().flat_map(to_bytes).collect();
        [self.original[..mark].into(), if encoding == UTF_8 { self.fixed.to_vec() } else { wide() }]
            .concat()
    }

    /// JSON holds only Unicode. So lines in another encoding cannot be context, and there is no diff
    /// if one of them changes.
    pub fn diff(&self, name: &str) -> Option<String> {
        let fixed = self.file();
        let (diff, is_wide) =
            (TextDiff::from_lines(self.original, &fixed[..]), self.original.contains(&0));
        let is_unicode = str::from_utf8(self.original).is_ok();
        let with =
            |context| diff.unified_diff().context_radius(context).header(name, name).to_string();
        let is_exact = |text: &String| is_unicode || !text.contains(char::REPLACEMENT_CHARACTER);
        [CONTEXT, 0].into_iter().map(with).find(is_exact).filter(|_| !is_wide)
    }
}

pub fn hunks(original: &[u8], fixed: &[u8]) -> Vec<Hunk> {
    let diff = TextDiff::from_lines(original, fixed);
    let hunk = |group: Vec<similar::DiffOp>| {
        let lines = |tag| {
            let changes = group.iter().flat_map(|operation| diff.iter_changes(operation));
            let tagged = changes.filter(|change| change.tag() == tag);
            tagged.map(|change| decode(change.value()).trim_end().into()).collect()
        };
        let line = group[0].old_range().start + 1;
        Hunk { line, removed: lines(ChangeTag::Delete), added: lines(ChangeTag::Insert) }
    };
    diff.grouped_ops(0).into_iter().map(hunk).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_its_encoding_and_a_diff_has_only_what_json_can_hold() {
        let wide = Patch { original: b"\xff\xfea\0\n\0", fixed: "é\n".as_bytes() };
        assert_eq!((wide.file(), wide.diff("a.c")), (b"\xff\xfe\xe9\0\n\0".into(), None));
        assert_eq!(
            Patch { original: b"\xef\xbb\xbfa\n", fixed: b"b\n" }.file(),
            b"\xef\xbb\xbfb\n"
        );
        let diff =
            Patch { original: b"// \xd2\xc6\r\na\r\n", fixed: b"// \xd2\xc6\r\nb\r\n" }.diff("a.c");
        assert_eq!(diff.unwrap(), "--- a.c\n+++ a.c\n@@ -2 +2 @@\n-a\r\n+b\r\n");
    }
}
