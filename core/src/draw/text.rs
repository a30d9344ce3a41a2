//! A scene as characters. Colour is only added to them, so they say as much without it.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use mazejudge_solver::{Direction, Point};

use super::scene::{Scene, SpotKind, Trail};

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

/// Writes with colour codes; an `anstream` stream strips them where they are not wanted.
pub fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    scene.summary.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    let places = scene.places();
    for row in 0..places.height() {
        let points = (0..places.width()).map(|column| Point { row, column });
        if !scene.on_corners {
            write_line(out, points.flat_map(|at| cell(scene, at)))?;
            continue;
        }
        write_line(out, points.clone().flat_map(|at| corner(scene, at)))?;
        if row < scene.grid.height() {
            write_line(out, points.flat_map(|at| below_corner(scene, at)))?;
        }
    }
    write_legend(scene, out)
}

fn write_line(out: &mut dyn Write, glyphs: impl Iterator<Item = Glyph>) -> io::Result<()> {
    let glyphs: Vec<Glyph> = glyphs.collect();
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
    Some((if ways.next().is_some() { '+' } else { ['^', '>', 'v', '<'][way as usize] }, BROAD))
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

fn write_legend(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let entry = |(symbol, style): Glyph, name: &str| format!("{style}{symbol}{style:#} {name}");
    let marks: Vec<_> =
        scene.marks.iter().map(|mark| entry((mark.letter, MARK), &mark.name)).collect();
    writeln!(out, "{}   {}", marks.join("   "), entry(WALL_GLYPH, "blocked"))?;
    let broad = scene.broad.iter().map(|trail| {
        format!("{BROAD}^>v<{BROAD:#} {} ({BROAD}+{BROAD:#} several ways)", trail.name)
    });
    let thin = scene.thin.iter().map(|trail| entry(THIN_GLYPH, trail.name));
    let spots = scene.spots.iter().map(|spots| entry(spot(spots.kind), spots.name));
    let entries: Vec<_> = broad.chain(thin).chain(spots).collect();
    if entries.is_empty() { Ok(()) } else { writeln!(out, "{}", entries.join("   ")) }
}
