//! A scene as a PNG with a palette, which keeps large mazes small.

use std::io::{self, Write};

use mazejudge_base::language::Language;
use mazejudge_solver::Direction;
use noto_sans_mono_bitmap::get_raster;

use super::ink::{Ink, PALETTE};
use super::paint::{CHARACTER, Canvas, FONT, Pixel, Sheet};
use super::scene::Scene;

/// Each ink comes in this many shades, from itself to black, for the smooth edges of text.
const SHADES: u8 = 8;

/// Its font has only Latin letters, so its captions are in English.
pub fn write(scenes: &[Scene], out: &mut dyn Write) -> io::Result<()> {
    let sheet = Sheet::new(scenes, Language::english());
    let [width, height] = sheet.size;
    let mut image = Image { width, pixels: vec![0; width * height] };
    sheet.paint(&mut image);

    let darken = |channel: u8, shade: u8| {
        (u32::from(channel) * u32::from(SHADES - 1 - shade) / u32::from(SHADES - 1)) as u8
    };
    let shades = |[_, rgb @ ..]: [u8; 4]| {
        (0..SHADES).flat_map(move |shade| rgb.map(|channel| darken(channel, shade)))
    };
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Vec::from_iter(PALETTE.map(u32::to_be_bytes).into_iter().flat_map(shades)));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.pixels)?;
    Ok(writer.finish()?)
}

struct Image {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas for Image {
    fn rectangle(&mut self, [x, y]: Pixel, [width, height]: Pixel, ink: Ink) {
        for row in self.pixels.chunks_mut(self.width).skip(y).take(height) {
            row[x..x + width].fill(ink as u8 * SHADES);
        }
    }

    fn arrowhead(&mut self, [x, y]: Pixel, length: usize, way: Direction, ink: Ink) {
        for back in 1..=length {
            let (corner, size) = match way {
                Direction::North => ([x - back, y + back - 1], [2 * back, 1]),
                Direction::East => ([x - back, y - back], [1, 2 * back]),
                Direction::South => ([x - back, y - back], [2 * back, 1]),
                Direction::West => ([x + back - 1, y - back], [1, 2 * back]),
            };
            self.rectangle(corner, size, ink);
        }
    }

    fn text(&mut self, [left, top]: Pixel, text: &str) {
        for (index, character) in text.chars().enumerate() {
            let Some(glyph) = get_raster(character, FONT.0, FONT.1) else { continue };
            for (y, coverage) in (top..).zip(glyph.rows()) {
                let pixels = &mut self.pixels[y * self.width + left + index * CHARACTER[0]..];
                for (pixel, coverage) in pixels.iter_mut().zip(coverage) {
                    *pixel |= coverage / (u8::MAX / SHADES + 1);
                }
            }
        }
    }
}
