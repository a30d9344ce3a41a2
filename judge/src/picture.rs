//! A picture file, whose name says its format.

use std::io::{self, Write};
use std::path::Path;

use mazejudge_core::draw::{Scene, png, svg};

use crate::destination::Destination;
use crate::failure::{Failure, Result};
use crate::files::shown;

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
            _ => return Err(Failure::Other(format!("{} must end in .svg or .png", shown(path)))),
        };
        Ok(Self { destination: Destination::claim(path, overwrite, advice)?, is_svg })
    }

    pub fn write(&self, scenes: &[Scene]) -> Result<()> {
        if self.is_svg && svg::is_larger_than(scenes, LARGE_SVG) {
            // The picture is wanted whether or not the warning can be given.
            let _ = writeln!(
                io::stderr(),
                "mazejudge: warning: the SVG will be over 100 MB; a PNG would be far smaller"
            );
        }
        self.destination.write(|out| {
            if self.is_svg { svg::write(scenes, out) } else { png::write(scenes, out) }
        })
    }
}
