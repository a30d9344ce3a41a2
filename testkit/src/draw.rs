//! Every kind of drawing shows the case's walls and marks.

use std::io::Cursor;

use arbitrary::{Result, Unstructured};
use mazejudge_base::language::Language;
use mazejudge_core::draw::{self, Scene};
use mazejudge_core::puzzles::Judged;

use super::cases::{Subject, on_any_puzzle};

const WALL: u32 = 0x404040;
const MARK: u32 = 0xf0e442;

/// A decoded PNG.
pub struct Picture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    palette: Vec<u8>,
    pixels: Vec<u8>,
}

impl Picture {
    /// Reads a PNG back.
    pub fn decode(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().expect("a PNG");
        let mut pixels = vec![0; reader.output_buffer_size().expect("a modest size")];
        let frame = reader.next_frame(&mut pixels).expect("a whole PNG");
        let palette = reader.info().palette.as_deref().expect("a palette").to_vec();
        Self { width: frame.width, height: frame.height, palette, pixels }
    }

    /// How many pixels have this colour.
    pub fn area(&self, colour: u32) -> usize {
        let matches: Vec<bool> =
            self.palette.chunks(3).map(|rgb| rgb == &colour.to_be_bytes()[1..]).collect();
        self.pixels.iter().filter(|&&pixel| matches[usize::from(pixel)]).count()
    }
}

/// Runs this check on a puzzle and a case that the bytes pick.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    on_any_puzzle!(every_drawing, bytes)
}

fn every_drawing<P: Subject + Judged>(bytes: &mut Unstructured) -> Result<()> {
    let case = P::arbitrary(bytes)?;
    let scene = case.scene();
    let drawn = |write: fn(&[Scene], &mut dyn std::io::Write) -> std::io::Result<()>| {
        let mut out = Vec::new();
        write(std::slice::from_ref(&scene), &mut out).expect("memory can be written");
        out
    };
    let walls = case.grid().points().filter(|&at| !case.grid().is_open(at)).count();

    let text =
        String::from_utf8(drawn(|scenes, out| draw::text::write(scenes, Language::english(), out)))
            .expect("text");
    // The legend has one of each symbol that is drawn.
    let hashes = text.matches('#').count() - usize::from(walls > 0);
    assert!(hashes >= walls && hashes.is_multiple_of(walls), "{text}");
    assert!(text.matches(scene.marks[0].letter).count() >= 2, "{text}");

    let svg =
        String::from_utf8(drawn(|scenes, out| draw::svg::write(scenes, Language::english(), out)))
            .expect("text");
    assert_eq!(svg.contains("#404040"), walls > 0, "{case}");
    assert!(scene.marks.iter().all(|mark| svg.contains(&format!(">{}</text>", mark.letter))));

    let picture = Picture::decode(&drawn(draw::png::write));
    assert!(svg.contains(&format!(r#"viewBox="0 0 {} {}""#, picture.width, picture.height)));
    assert!(picture.area(MARK) >= 200 * scene.marks.len(), "{case}");
    // A cell has at least 36 pixels, and marks may hide a few cells.
    assert!(picture.area(WALL) >= 16 * walls.saturating_sub(60), "{case}");
    assert!(walls > 0 || picture.area(WALL) == 0, "{case}");
    Ok(())
}
