//! A fixed source as the user's own file would have it, and how it differs from that.

use diffy::{DiffOptions, Line};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use mazejudge_runner::io::text::decode;

use crate::outcome::Hunk;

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
        let is_wide = self.original.contains(&0);
        let with = |context| {
            let mut options = DiffOptions::new();
            options.set_original_filename(name.to_owned()).set_modified_filename(name.to_owned());
            let patch = options.set_context_len(context).create_patch_bytes(self.original, &fixed);
            String::from_utf8(patch.to_bytes()).ok()
        };
        with(CONTEXT).or_else(|| with(0)).filter(|_| !is_wide)
    }
}

pub fn hunks(original: &[u8], fixed: &[u8]) -> Vec<Hunk> {
    let patch = DiffOptions::new().set_context_len(0).create_patch_bytes(original, fixed);
    let convert = |hunk: &diffy::Hunk<[u8]>| {
        let mut removed = Vec::new();
        let mut added = Vec::new();
        for line in hunk.lines() {
            match line {
                Line::Delete(code) => removed.push(decode(code).trim_end().into()),
                Line::Insert(code) => added.push(decode(code).trim_end().into()),
                Line::Context(_) => {}
            }
        }
        // An empty range has the number of the line before it.
        let line = hunk.old_range().start() + usize::from(removed.is_empty());
        Hunk { line, removed, added }
    };
    patch.hunks().iter().map(convert).collect()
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

    #[test]
    fn a_hunk_has_its_first_line_or_the_one_that_it_goes_before() {
        let found = hunks(b"a\nb\nc\nd\n", b"new\na\nB\nc\nnew\nd\n");
        let shapes = found.iter().map(|hunk| (hunk.line, hunk.removed.len(), hunk.added.len()));
        assert_eq!(Vec::from_iter(shapes), [(1, 0, 1), (2, 1, 1), (4, 0, 1)]);
    }
}
