//! Writes a set of files as a zip archive.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The files are at the root, as every judge wants. No time is stored, so a seed fixes the bytes.
pub fn zip(files: &[(String, impl AsRef<[u8]>)]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        archive.start_file(path, SimpleFileOptions::default().unix_permissions(0o644))?;
        archive.write_all(text.as_ref())?;
    }
    Ok(archive.finish()?.into_inner())
}
