//! A scene as characters. Colour is only added to them, so they say as much without it.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};
use mazejudge_base::language::{Language, Message};
use mazejudge_base::message;
use mazejudge_solver::{Direction, Point};
use unicode_width::UnicodeWidthChar;

use super::scene::{Frame, Scene, SpotKind, Trail};

const fn ink(colour: u8) -> Style {
    Ansi256Color(colour).on_default()
}

const fn ink_on(colour: u8, ground: u8) -> Style {
    ink(colour).bg_color(Some(Color::Ansi256(Ansi256Color(ground))))
}

// The nearest of a terminal's 256 colours to the pictures' own.
const WALL: Style = ink_on(244, 240);
const FAINT: Style = ink(244);
const BROAD: Style = ink(74).bold();
const THIN: Style = ink(166).bold();
const MARK: Style = ink_on(16, 227).bold();

type Glyph = (char, Style);
const BLANK: Glyph = (' ', Style::new());
const WALL_GLYPH: Glyph = ('#', WALL);
const THIN_GLYPH: Glyph = ('*', THIN);
const FAULT_GLYPH: Glyph = ('!', MARK);
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
/// Drawings stand side by side as far as they fit in this many columns.
const PAGE: usize = 100;

/// Where there is no room for each column's number, only the multiples of this have one.
const NUMBERED_COLUMNS: usize = 5;

type Glyphs = Vec<Glyph>;

/// Writes with colour codes; an `anstream` stream strips them where they are not wanted.
pub fn write(scenes: &[Scene], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut drawn = [false; 128];
    let mut draw = |line: Glyphs| {
        let symbols = line.iter().filter(|glyph| !glyph.1.is_plain());
        for glyph in symbols {
            drawn[glyph.0 as usize] = true;
        }
        write_line(out, &line)
    };
    match scenes {
        // One scene may be huge, so it is not held.
        [scene] => lines(scene, language).try_for_each(&mut draw),
        _ => side_by_side(scenes.iter().map(|scene| lines(scene, language).collect()), 6)
            .into_iter()
            .try_for_each(&mut draw),
    }?;
    write_legend(scenes, &drawn, language, out)
}

/// The summary, and then the frames, or the grid if there are none.
fn lines(scene: &Scene, language: Language) -> impl Iterator<Item = Glyphs> {
    let summary = scene.summary.iter().map(move |line| plain(&language.say(line)));
    let frames = scene.frames.iter().map(|frame| frame_lines(scene, frame, language));
    let grid = scene.frames.is_empty().then(|| {
        let rows = (0..scene.places().height()).flat_map(|row| row_lines(scene, row));
        [column_numbers(scene)].into_iter().chain(rows)
    });
    summary.chain(grid.into_iter().flatten()).chain(side_by_side(frames, 3))
}

/// A row of cells is one line. A row of corners has a second, with the cells below it.
fn row_lines(scene: &Scene, row: usize) -> Vec<Glyphs> {
    let columns = 0..scene.grid.width() + usize::from(scene.on_corners);
    let points = columns.map(|column| Point { row, column });
    let mut line = margin(scene, Some(row));
    let mut below = margin(scene, None);
    if !scene.on_corners {
        line.extend(points.flat_map(|at| cell(scene, at)));
        return vec![line];
    }
    line.extend(points.clone().flat_map(|at| corner(scene, at)));
    below.extend(points.flat_map(|at| below_corner(scene, at)));
    if row < scene.grid.height() { vec![line, below] } else { vec![line] }
}

fn plain(text: &str) -> Glyphs {
    text.chars().map(|character| (character, Style::new())).collect()
}

fn width(line: &Glyphs) -> usize {
    line.iter().map(|glyph| glyph.0.width().unwrap_or(0)).sum()
}

/// The start of a line, with its row's number.
fn margin(scene: &Scene, row: Option<usize>) -> Glyphs {
    let digits = scene.grid.height().to_string().len();
    let number = row.map_or(String::new(), |row| (row + scene.first_number()).to_string());
    plain(&format!("{number:>digits$} "))
}

fn column_numbers(scene: &Scene) -> Glyphs {
    let first = scene.first_number();
    let last = scene.grid.width();
    let pitch = if scene.on_corners { 4 } else { 2 };
    let step = if last.to_string().len() < pitch { 1 } else { NUMBERED_COLUMNS };
    let mut line = margin(scene, None);
    let left = line.len();
    for number in (first..=last).filter(|&number| number == first || number % step == 0) {
        line.resize(left + (number - first) * pitch, BLANK);
        line.extend(plain(&number.to_string()));
    }
    line
}

fn frame_lines(scene: &Scene, frame: &Frame, language: Language) -> Vec<Glyphs> {
    let cell = |at: Point| {
        let mark = frame.marks.iter().find(|mark| mark.at == at).map(|mark| (mark.letter, MARK));
        let step = frame.steps.iter().rfind(|step| step.0 == at);
        let step = step.map(|&(_, way)| (ARROWS[way as usize], THIN));
        let ground = if scene.grid.is_open(at) { ('.', FAINT) } else { WALL_GLYPH };
        [mark.or(step).unwrap_or(ground), if frame.fault == Some(at) { FAULT_GLYPH } else { BLANK }]
    };
    let row = |row| {
        let cells = (0..scene.grid.width()).flat_map(|column| cell(Point { row, column }));
        margin(scene, Some(row)).into_iter().chain(cells).collect()
    };
    let heading = [plain(&language.say(&frame.title)), column_numbers(scene)];
    heading.into_iter().chain((0..scene.grid.height()).map(row)).collect()
}

/// Blocks of lines from left to right, in as many bands as it takes.
fn side_by_side(blocks: impl Iterator<Item = Vec<Glyphs>>, gap: usize) -> Vec<Glyphs> {
    let mut page: Vec<Glyphs> = Vec::new();
    let mut top = 0;
    let mut left = 0;
    for block in blocks {
        let widest = block.iter().map(width).max().unwrap_or(0);
        if left > 0 && left + widest > PAGE {
            top = page.len() + 1;
            left = 0;
        }
        page.resize(page.len().max(top + block.len()), Glyphs::new());
        for (line, part) in page[top..].iter_mut().zip(block) {
            line.resize(line.len() + left - width(line), BLANK);
            line.extend(part);
        }
        left += widest + gap;
    }
    page
}

fn write_line(out: &mut dyn Write, glyphs: &[Glyph]) -> io::Result<()> {
    let end = glyphs.iter().rposition(|&glyph| glyph != BLANK).map_or(0, |last| last + 1);
    for run in glyphs[..end].chunk_by(|one, other| one.1 == other.1) {
        let text: String = run.iter().map(|glyph| glyph.0).collect();
        let style = run[0].1;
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

/// Lists only the symbols that were drawn.
fn write_legend(
    scenes: &[Scene],
    drawn: &[bool],
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    let is_drawn = |symbols: &str| symbols.bytes().any(|symbol| drawn[usize::from(symbol)]);
    let entry = |(symbol, style): Glyph, name: &Message| (symbol.to_string(), style, name.clone());
    let arrows = String::from_iter(ARROWS);
    let mut marks = Vec::new();
    let mut others = Vec::new();
    for scene in scenes {
        marks.extend(scene.marks.iter().map(|mark| entry((mark.letter, MARK), &mark.name)));
        if scene.frames.is_empty() {
            let thin = if scene.on_corners { "-|" } else { "*" };
            others.extend(scene.broad.iter().map(|it| (arrows.clone(), BROAD, it.name.clone())));
            others.push(entry(('+', BROAD), &message!("legend-several-ways")));
            others.extend(scene.thin.iter().map(|it| (thin.into(), THIN, it.name.clone())));
        } else {
            others.push((arrows.clone(), THIN, message!("legend-frame-steps")));
        }
        others.extend(scene.spots.iter().map(|spots| entry(spot(spots.kind), &spots.name)));
    }
    marks.push(entry(WALL_GLYPH, &message!("legend-blocked")));
    for entries in [marks, others] {
        let mut line: Vec<String> = Vec::new();
        for (symbols, style, name) in entries.iter().filter(|entry| is_drawn(&entry.0)) {
            let entry = format!("{style}{symbols}{style:#} {}", language.say(name));
            if !line.contains(&entry) {
                line.push(entry);
            }
        }
        if !line.is_empty() {
            writeln!(out, "{}", line.join("   "))?;
        }
    }
    Ok(())
}
