//! A scene as characters. Colour is only added to them, so they say as much without it.

use std::collections::HashSet;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use mazejudge_solver::{Direction, Point};

use super::scene::{Frame, Scene, SpotKind, Trail};

const fn ink(colour: u8) -> Style {
    Ansi256Color(colour).on_default()
}

// The nearest of a terminal's 256 colours to the pictures' own.
const WALL: Style =
    Ansi256Color(244).on_default().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(240))));
const FAINT: Style = ink(244);
const BROAD: Style = ink(74).bold();
const THIN: Style = ink(166).bold();
const MARK: Style =
    Ansi256Color(16).on_default().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(227)))).bold();

type Glyph = (char, Style);
const BLANK: Glyph = (' ', Style::new());
const WALL_GLYPH: Glyph = ('#', WALL);
const THIN_GLYPH: Glyph = ('*', THIN);
const FAULT_GLYPH: Glyph = ('!', MARK);
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
/// Drawings stand side by side as far as they fit in so many columns.
const PAGE: usize = 100;

type Line = Vec<Glyph>;

/// Writes with colour codes; an `anstream` stream strips them where they are not wanted.
pub fn write(scenes: &[Scene], out: &mut dyn Write) -> io::Result<()> {
    match scenes {
        // One scene may be huge, so it is not held.
        [scene] => lines(scene).try_for_each(|line| write_line(out, &line)),
        _ => side_by_side(scenes.iter().map(|scene| lines(scene).collect()), 6)
            .iter()
            .try_for_each(|line| write_line(out, line)),
    }?;
    write_legend(scenes, out)
}

fn lines(scene: &Scene) -> impl Iterator<Item = Line> {
    let places = scene.places();
    let rows =
        (0..if scene.frames.is_empty() { places.height() } else { 0 }).flat_map(move |row| {
            let points = (0..places.width()).map(|column| Point { row, column });
            let below = || points.clone().flat_map(|at| below_corner(scene, at)).collect();
            match scene.on_corners {
                false => [Some(points.flat_map(|at| cell(scene, at)).collect()), None],
                true => [
                    Some(points.clone().flat_map(|at| corner(scene, at)).collect()),
                    (row < scene.grid.height()).then(below),
                ],
            }
        });
    let frames = side_by_side(scene.frames.iter().map(|frame| frame_lines(scene, frame)), 3);
    scene.summary.iter().map(|line| plain(line)).chain(rows.flatten()).chain(frames)
}

fn plain(text: &str) -> Line {
    text.chars().map(|character| (character, Style::new())).collect()
}

fn frame_lines(scene: &Scene, frame: &Frame) -> Vec<Line> {
    let cell = |at: Point| {
        let mark = frame.marks.iter().find(|mark| mark.at == at).map(|mark| (mark.letter, MARK));
        let step = frame
            .steps
            .iter()
            .rfind(|step| step.0 == at)
            .map(|&(_, way)| (ARROWS[way as usize], THIN));
        let ground = if scene.grid.is_open(at) { ('.', FAINT) } else { WALL_GLYPH };
        [mark.or(step).unwrap_or(ground), if frame.fault == Some(at) { FAULT_GLYPH } else { BLANK }]
    };
    let row =
        |row| (0..scene.grid.width()).flat_map(|column| cell(Point { row, column })).collect();
    [plain(&frame.title)].into_iter().chain((0..scene.grid.height()).map(row)).collect()
}

/// Blocks of lines from left to right, in as many bands as it takes.
fn side_by_side(blocks: impl Iterator<Item = Vec<Line>>, gap: usize) -> Vec<Line> {
    let (mut page, mut top, mut left): (Vec<Line>, _, _) = (Vec::new(), 0, 0);
    for block in blocks {
        let width = block.iter().map(Vec::len).max().unwrap_or(0);
        if left > 0 && left + width > PAGE {
            (top, left) = (page.len() + 1, 0);
        }
        page.resize(page.len().max(top + block.len()), Line::new());
        for (line, part) in page[top..].iter_mut().zip(block) {
            line.resize(left, BLANK);
            line.extend(part);
        }
        left += width + gap;
    }
    page
}

fn write_line(out: &mut dyn Write, glyphs: &[Glyph]) -> io::Result<()> {
    let end = glyphs.iter().rposition(|&glyph| glyph != BLANK).map_or(0, |last| last + 1);
    for run in glyphs[..end].chunk_by(|one, other| one.1 == other.1) {
        let (text, style): (String, _) = (run.iter().map(|glyph| glyph.0).collect(), run[0].1);
        write!(out, "{style}{text}{style:#}")?;
    }
    writeln!(out)
}

/// Two characters, one for each trail.
fn cell(scene: &Scene, at: Point) -> [Glyph; 2] {
    if !scene.grid.is_open(at) {
        return [WALL_GLYPH; 2];
    }
    let broad = scene.broad.as_ref().and_then(|trail| arrow(trail, at));
    let thin = scene.thin.as_ref().is_some_and(|trail| trail.visits(at));
    let floor = if thin { BLANK } else { ('.', FAINT) };
    [symbol(scene, at).or(broad).unwrap_or(floor), if thin { THIN_GLYPH } else { BLANK }]
}

fn arrow(trail: &Trail, at: Point) -> Option<Glyph> {
    let mut ways = trail.ways_out(at);
    let way = ways.next()?;
    Some((if ways.next().is_some() { '+' } else { ARROWS[way as usize] }, BROAD))
}

fn symbol(scene: &Scene, at: Point) -> Option<Glyph> {
    let mark = scene.marks.iter().find(|mark| mark.at == at).map(|mark| (mark.letter, MARK));
    mark.or_else(|| {
        scene.spots.iter().rfind(|spots| spots.places.is_open(at)).map(|spots| spot(spots.kind))
    })
}

fn spot(kind: SpotKind) -> Glyph {
    match kind {
        SpotKind::Barred => ('x', FAINT),
        SpotKind::Stop => ('o', THIN),
        SpotKind::Turn => ('@', BROAD),
        SpotKind::Fault => FAULT_GLYPH,
    }
}

/// The edge from a corner to the next, drawn as `line` if the thin trail runs along it.
fn edge(scene: &Scene, at: Point, way: Direction, line: char) -> Glyph {
    if scene.thin.as_ref().is_some_and(|trail| trail.joins(at, way)) { (line, THIN) } else { BLANK }
}

/// A corner, and the edge east of it.
fn corner(scene: &Scene, at: Point) -> [Glyph; 4] {
    let on_trail = scene.thin.as_ref().is_some_and(|trail| trail.visits(at));
    let glyph = symbol(scene, at).unwrap_or(if on_trail { THIN_GLYPH } else { ('.', FAINT) });
    let edge = edge(scene, at, Direction::East, '-');
    [glyph, edge, edge, edge]
}

/// The edge south of a corner, and the cell east of that.
fn below_corner(scene: &Scene, at: Point) -> [Glyph; 4] {
    let edge = edge(scene, at, Direction::South, '|');
    let cell =
        if at.column < scene.grid.width() && !scene.grid.is_open(at) { WALL_GLYPH } else { BLANK };
    [edge, cell, cell, cell]
}

fn write_legend(scenes: &[Scene], out: &mut dyn Write) -> io::Result<()> {
    let entry = |(symbol, style): Glyph, name: &str| format!("{style}{symbol}{style:#} {name}");
    let (mut marks, mut others) = (Vec::new(), Vec::new());
    for scene in scenes {
        marks.extend(scene.marks.iter().map(|mark| entry((mark.letter, MARK), &mark.name)));
        if scene.frames.is_empty() {
            others.extend(scene.broad.iter().map(|trail| {
                format!("{BROAD}^>v<{BROAD:#} {} ({BROAD}+{BROAD:#} several ways)", trail.name)
            }));
            others.extend(scene.thin.iter().map(|trail| entry(THIN_GLYPH, trail.name)));
        } else if scene.frames.len() > 1 {
            others.push(format!("{THIN}^>v<{THIN:#} the walker's steps since the frame before"));
        }
        others.extend(scene.spots.iter().map(|spots| entry(spot(spots.kind), spots.name)));
    }
    marks.push(entry(WALL_GLYPH, "blocked"));
    for mut entries in [marks, others].into_iter().filter(|entries| !entries.is_empty()) {
        let mut listed = HashSet::new();
        entries.retain(|entry| listed.insert(entry.clone()));
        writeln!(out, "{}", entries.join("   "))?;
    }
    Ok(())
}
