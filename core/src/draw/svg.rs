//! A scene as SVG. Shapes of one colour in a row share a path, which keeps large mazes small.

use std::io::{self, Write};

use mazejudge_solver::Direction;

use super::ink::Ink;
use super::paint::{CHARACTER, Canvas, Layout, Pixel};
use super::scene::Scene;

pub fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let layout = Layout::new(scene);
    let mut svg = Svg::default();
    layout.paint(&mut svg);
    svg.end_path();
    let [width, height] = layout.size;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="monospace" font-size="15">"#
    )?;
    writeln!(out, "{}</svg>", svg.body)
}

#[derive(Default)]
struct Svg {
    body: String,
    /// The colour of the path being written.
    ink: Option<Ink>,
}

impl Svg {
    fn shape(&mut self, ink: Ink, outline: &str) {
        if self.ink != Some(ink) {
            self.end_path();
            let [red, green, blue] = ink.rgb();
            self.body += &format!(r##"<path fill="#{red:02x}{green:02x}{blue:02x}" d=""##);
            self.ink = Some(ink);
        }
        self.body += outline;
    }

    fn end_path(&mut self) {
        if self.ink.take().is_some() {
            self.body += "\"/>\n";
        }
    }
}

/// All outlines run clockwise, so that overlapping ones fill without holes.
impl Canvas for Svg {
    fn rectangle(&mut self, [x, y]: Pixel, [width, height]: Pixel, ink: Ink) {
        self.shape(ink, &format!("M{x} {y}h{width}v{height}h-{width}z"));
    }

    fn arrowhead(&mut self, [x, y]: Pixel, length: usize, way: Direction, ink: Ink) {
        let base = 2 * length;
        let sides = match way {
            Direction::North => format!("l{length} {length}h-{base}"),
            Direction::East => format!("l-{length} {length}v-{base}"),
            Direction::South => format!("l-{length} -{length}h{base}"),
            Direction::West => format!("l{length} -{length}v{base}"),
        };
        self.shape(ink, &format!("M{x} {y}{sides}z"));
    }

    fn text(&mut self, [x, y]: Pixel, text: &str) {
        self.end_path();
        let (baseline, text) =
            (y + CHARACTER[1] * 3 / 4, text.replace('&', "&amp;").replace('<', "&lt;"));
        self.body += &format!("<text x=\"{x}\" y=\"{baseline}\">{text}</text>\n");
    }
}
