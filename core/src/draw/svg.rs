//! A scene as SVG. Shapes of one colour in a row share a path, which keeps large mazes small.

use std::fmt::Arguments;
use std::io::{self, Write};

use mazejudge_base::language::Language;
use mazejudge_solver::Direction;

use super::ink::{Ink, PALETTE};
use super::paint::{CHARACTER, Canvas, Pixel, Sheet};
use super::scene::Scene;

/// Writes as it paints, so a picture of any size takes little memory.
pub fn write(scenes: &[Scene], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let sheet = Sheet::new(scenes, language);
    let [width, height] = sheet.size;
    let mut svg = Svg { out, ink: None, written: Ok(()) };
    svg.put(format_args!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"monospace\" font-size=\"15\">\n"
    ));
    sheet.paint(&mut svg);
    svg.end_path();
    svg.put(format_args!("</svg>\n"));
    svg.written
}

struct Svg<'a> {
    out: &'a mut dyn Write,
    /// The colour of the path being written.
    ink: Option<Ink>,
    /// Nothing more is written after an error.
    written: io::Result<()>,
}

impl Svg<'_> {
    fn put(&mut self, text: Arguments<'_>) {
        if self.written.is_ok() {
            self.written = self.out.write_fmt(text);
        }
    }

    fn shape(&mut self, ink: Ink, outline: Arguments<'_>) {
        if self.ink != Some(ink) {
            self.end_path();
            self.put(format_args!(r##"<path fill="#{:06x}" d=""##, PALETTE[ink as usize]));
            self.ink = Some(ink);
        }
        self.put(outline);
    }

    fn end_path(&mut self) {
        if self.ink.take().is_some() {
            self.put(format_args!("\"/>\n"));
        }
    }
}

/// All outlines run clockwise, so that overlapping ones fill without holes.
impl Canvas for Svg<'_> {
    fn rectangle(&mut self, [x, y]: Pixel, [width, height]: Pixel, ink: Ink) {
        self.shape(ink, format_args!("M{x} {y}h{width}v{height}h-{width}z"));
    }

    fn arrowhead(&mut self, [x, y]: Pixel, length: usize, way: Direction, ink: Ink) {
        let base = 2 * length;
        let sides = match way {
            Direction::North => format!("l{length} {length}h-{base}"),
            Direction::East => format!("l-{length} {length}v-{base}"),
            Direction::South => format!("l-{length} -{length}h{base}"),
            Direction::West => format!("l{length} -{length}v{base}"),
        };
        self.shape(ink, format_args!("M{x} {y}{sides}z"));
    }

    fn text(&mut self, [x, y]: Pixel, text: &str) {
        self.end_path();
        let baseline = y + CHARACTER[1] * 3 / 4;
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        self.put(format_args!("<text x=\"{x}\" y=\"{baseline}\">{text}</text>\n"));
    }
}
