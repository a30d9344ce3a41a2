//! A picture file, whose name says its format.

use std::path::Path;

use mazejudge_base::language::Language;
use mazejudge_base::report::Drawing;
use mazejudge_runner::io::destination::Destination;
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Result, failure, warn};

/// Few programs open an SVG of more bytes.
const LARGE_SVG: u64 = 100_000_000;

pub struct Picture<'a> {
    destination: Destination<'a>,
    is_svg: bool,
}

impl<'a> Picture<'a> {
    pub fn claim(path: &'a Path, overwrite: bool, advice: &str) -> Result<Self> {
        let is_svg = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => true,
            Some("png") => false,
            _ => return Err(failure!("{} must end in .svg or .png", shown(path))),
        };
        Ok(Self { destination: Destination::claim(path, overwrite, advice)?, is_svg })
    }

    pub fn write(&self, drawing: &dyn Drawing, language: Language) -> Result<()> {
        self.destination.write(|out| {
            if self.is_svg { drawing.write_svg(language, out) } else { drawing.write_png(out) }
        })?;
        if self.is_svg && self.destination.path.metadata().is_ok_and(|file| file.len() > LARGE_SVG)
        {
            warn("mazejudge: warning: the SVG is over 100 MB; a PNG would be far smaller");
        }
        Ok(())
    }
}
