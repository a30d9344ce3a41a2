//! Lays a scene out in pixels, as rectangles, arrowheads and text for any [`Canvas`].

use mazejudge_base::language::Language;
use mazejudge_solver::{Direction, Point};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster_width};
use unicode_width::UnicodeWidthStr;

use super::ink::Ink;
use super::scene::{Scene, SpotKind, Trail};

/// The width of a character and the height of a line of text.
pub(super) const CHARACTER: [usize; 2] = [get_raster_width(FONT.0, FONT.1), FONT.1.val()];
pub(super) const FONT: (FontWeight, RasterHeight) = (FontWeight::Regular, RasterHeight::Size20);
const LINE: usize = 26;
const MARGIN: usize = 40;
/// The side of the square behind a mark's letter.
const BADGE: usize = 20;
/// The least cell that has room for a badge and arrowheads.
const ROOMY_CELL: usize = 24;

/// Pixels from the top left: x, then y.
pub(super) type Pixel = [usize; 2];

pub(super) trait Canvas {
    fn rectangle(&mut self, corner: Pixel, size: Pixel, ink: Ink);
    /// A right-angled arrowhead, `length` from its tip to its base.
    fn arrowhead(&mut self, tip: Pixel, length: usize, way: Direction, ink: Ink);
    fn text(&mut self, corner: Pixel, text: &str);

    fn square(&mut self, [x, y]: Pixel, side: usize, ink: Ink) {
        self.rectangle([x - side / 2, y - side / 2], [side; 2], ink);
    }
}

#[derive(Clone, Copy)]
enum Key {
    Broad,
    Thin,
    Spot(SpotKind),
    Mark(char),
}

/// Scenes side by side.
pub(super) struct Sheet<'a> {
    layouts: Vec<Layout<'a>>,
    pub size: Pixel,
}

impl<'a> Sheet<'a> {
    pub fn new(scenes: &'a [Scene], language: Language) -> Self {
        let mut layouts = Vec::new();
        let mut size = [0, 0];
        for scene in scenes {
            let layout = Layout::new(scene, size[0], language);
            size = [size[0] + layout.size[0], size[1].max(layout.size[1])];
            layouts.push(layout);
        }
        Self { layouts, size }
    }

    pub fn paint(&self, canvas: &mut impl Canvas) {
        canvas.rectangle([0, 0], self.size, Ink::Paper);
        for layout in self.layouts.iter() {
            layout.paint(canvas);
        }
    }
}

struct Layout<'a> {
    scene: &'a Scene,
    summary: Vec<String>,
    legend: Vec<(Key, String)>,
    cell: usize,
    left: usize,
    top: usize,
    size: Pixel,
}

impl<'a> Layout<'a> {
    fn new(scene: &'a Scene, edge: usize, language: Language) -> Self {
        let width = scene.grid.width();
        let height = scene.grid.height();
        let cell = match width.max(height) {
            side @ ..=300 => (900 / side).clamp(6, 40) / 2 * 2,
            side => (6_000 / side).clamp(1, 6),
        };
        let trails = [(Key::Broad, &scene.broad), (Key::Thin, &scene.thin)].into_iter();
        let trails = trails.filter_map(|(key, trail)| {
            Some((key, &trail.as_ref().filter(|trail| trail.has_steps())?.name))
        });
        let spots = scene.spots.iter().filter(|spots| spots.points().next().is_some());
        let legend: Vec<_> = (scene.marks.iter().map(|mark| (Key::Mark(mark.letter), &mark.name)))
            .chain(trails)
            .chain(spots.map(|spots| (Key::Spot(spots.kind), &spots.name)))
            .map(|(key, name)| (key, language.say(name)))
            .collect();
        let summary: Vec<_> = scene.summary.iter().map(|line| language.say(line)).collect();
        let keys = legend.iter().map(|(_, name)| name.width() + 4);
        let lines = summary.iter().map(|line| line.width()).chain(keys);
        let inner_width = (width * cell).max(lines.max().unwrap_or(0) * CHARACTER[0]);
        let margin = MARGIN + height.to_string().len() * CHARACTER[0];
        let top = MARGIN + (summary.len() + 1) * LINE + MARGIN / 2;
        let size =
            [margin + inner_width + MARGIN, top + height * cell + legend.len() * LINE + 2 * MARGIN];
        Self { scene, summary, legend, cell, left: edge + margin, top, size }
    }

    fn paint(&self, canvas: &mut impl Canvas) {
        let scene = self.scene;
        for (index, line) in self.summary.iter().enumerate() {
            canvas.text([self.left, MARGIN / 2 + index * LINE], line);
        }
        self.paint_numbers(canvas);
        self.paint_grid(canvas);
        let (broad, thin) = match self.cell {
            cell @ ..8 => (cell, (cell * 2).div_ceil(3)),
            cell => (cell / 3 * 2, cell / 16 * 2 + 2),
        };
        if let Some(trail) = &scene.broad {
            self.paint_trail(canvas, trail, broad, Ink::Broad);
            self.paint_arrows(canvas, trail, self.cell / 4, Ink::Arrow);
        }
        if let Some(trail) = &scene.thin {
            self.paint_trail(canvas, trail, thin, Ink::Thin);
            self.paint_arrows(canvas, trail, self.cell / 6 + 1, Ink::Thin);
        }
        for spots in &scene.spots {
            for at in spots.points() {
                paint_spot(canvas, self.centre(at), self.cell, spots.kind);
            }
        }
        for mark in &scene.marks {
            self.paint_mark(canvas, self.centre(mark.at), mark.letter);
        }
        self.paint_legend(canvas);
    }

    fn corner(&self, at: Point) -> Pixel {
        [self.left + at.column * self.cell, self.top + at.row * self.cell]
    }

    fn centre(&self, at: Point) -> Pixel {
        self.corner(at).map(|pixel| pixel + if self.scene.on_corners { 0 } else { self.cell / 2 })
    }

    /// Numbers each row and column, or as many round ones as there is room for.
    fn paint_numbers(&self, canvas: &mut impl Canvas) {
        let grid = &self.scene.grid;
        let first = self.scene.first_number();
        let room = (grid.width().max(grid.height()).to_string().len() + 1) * CHARACTER[0];
        let step =
            [1, 5, 10, 50, 100].into_iter().find(|step| step * self.cell >= room).unwrap_or(500);
        for number in (first..=grid.width().max(grid.height())).filter(|number| number % step == 0)
        {
            let text = number.to_string();
            let [x, y] = self.centre(Point::new(number - first, number - first));
            let length = text.len() * CHARACTER[0];
            if number <= grid.width() {
                canvas.text([x - length / 2, self.top - BADGE / 2 - LINE], &text);
            }
            if number <= grid.height() {
                canvas.text([self.left - BADGE - length, y - CHARACTER[1] / 2], &text);
            }
        }
    }

    fn paint_grid(&self, canvas: &mut impl Canvas) {
        let grid = &self.scene.grid;
        let cell = self.cell;
        let width = grid.width();
        let height = grid.height();
        let is_ruled = |line: usize, last: usize| cell >= 12 || line == 0 || line == last;
        for row in (0..=height).filter(|&row| is_ruled(row, height)) {
            canvas.rectangle(self.corner(Point::new(row, 0)), [width * cell + 1, 1], Ink::Faint);
        }
        for column in (0..=width).filter(|&column| is_ruled(column, width)) {
            canvas.rectangle(self.corner(Point::new(0, column)), [1, height * cell], Ink::Faint);
        }
        for row in 0..height {
            let is_wall = |column| !grid.is_open(Point { row, column });
            for (column, length) in runs(width, is_wall) {
                canvas.rectangle(
                    self.corner(Point { row, column }),
                    [length * cell, cell],
                    Ink::Wall,
                );
            }
        }
    }

    /// Paints each straight stretch once, however often it was travelled.
    fn paint_trail(&self, canvas: &mut impl Canvas, trail: &Trail, breadth: usize, ink: Ink) {
        let places = self.scene.places();
        let mut stretch = |from: Point, cells: [usize; 2]| {
            let corner = self.centre(from).map(|pixel| pixel - breadth / 2);
            canvas.rectangle(corner, cells.map(|cells| cells * self.cell + breadth), ink);
        };
        for row in 0..places.height() {
            let joined = |column| trail.joins(Point { row, column }, Direction::East);
            for (column, length) in runs(places.width() - 1, joined) {
                stretch(Point { row, column }, [length, 0]);
            }
        }
        for column in 0..places.width() {
            let joined = |row| trail.joins(Point { row, column }, Direction::South);
            for (row, length) in runs(places.height() - 1, joined) {
                stretch(Point { row, column }, [0, length]);
            }
        }
    }

    /// An arrowhead on each step. Those of opposite steps stand back to back.
    fn paint_arrows(&self, canvas: &mut impl Canvas, trail: &Trail, length: usize, ink: Ink) {
        if self.cell < ROOMY_CELL {
            return;
        }
        for at in self.scene.places().points() {
            for way in trail.ways_out(at) {
                let from = self.centre(at);
                let to = self.centre(at.step(way));
                let past_middle = self.cell / 2 + length;
                let tip = [0, 1].map(|axis| {
                    (from[axis] * (self.cell - past_middle) + to[axis] * past_middle) / self.cell
                });
                canvas.arrowhead(tip, length, way, ink);
            }
        }
    }

    /// Where cells are small, a badge would hide them: the place gets a ring, and the badge goes
    /// beside it.
    fn paint_mark(&self, canvas: &mut impl Canvas, [x, y]: Pixel, letter: char) {
        if self.cell >= ROOMY_CELL {
            return paint_badge(canvas, [x, y], letter);
        }
        let reach = self.cell / 2 + 6;
        for (side, breadth, ink) in [(2 * reach + 2, 5, Ink::Text), (2 * reach, 3, Ink::Mark)] {
            let left = x - side / 2;
            let top = y - side / 2;
            let far = side - breadth;
            canvas.rectangle([left, top], [side, breadth], ink);
            canvas.rectangle([left, top + far], [side, breadth], ink);
            canvas.rectangle([left, top], [breadth, side], ink);
            canvas.rectangle([left + far, top], [breadth, side], ink);
        }
        paint_badge(canvas, [x + reach + BADGE / 2 + 1, y], letter);
    }

    fn paint_legend(&self, canvas: &mut impl Canvas) {
        let top = self.top + self.scene.grid.height() * self.cell + MARGIN;
        for (index, &(key, ref name)) in self.legend.iter().enumerate() {
            let [x, y] = [self.left + BADGE / 2, top + index * LINE + CHARACTER[1] / 2];
            match key {
                Key::Broad => canvas.rectangle([self.left, y - 7], [BADGE, 14], Ink::Broad),
                Key::Thin => canvas.rectangle([self.left, y - 2], [BADGE, 4], Ink::Thin),
                Key::Spot(SpotKind::Fault) => paint_spot(canvas, [x, y], 24, SpotKind::Fault),
                Key::Spot(kind) => paint_spot(canvas, [x, y], 32, kind),
                Key::Mark(letter) => paint_badge(canvas, [x, y], letter),
            }
            canvas.text([self.left + 4 * CHARACTER[0], y - CHARACTER[1] / 2], name);
        }
    }
}

fn paint_badge(canvas: &mut impl Canvas, [x, y]: Pixel, letter: char) {
    canvas.square([x, y], BADGE + 2, Ink::Text);
    canvas.square([x, y], BADGE, Ink::Mark);
    canvas.text([x - CHARACTER[0] / 2, y - CHARACTER[1] / 2], &letter.to_string());
}

fn paint_spot(canvas: &mut impl Canvas, centre: Pixel, cell: usize, kind: SpotKind) {
    let side = |sixteenths: usize| (cell * sixteenths / 32 * 2).max(1);
    match kind {
        SpotKind::Barred => canvas.square(centre, side(4), Ink::Faint),
        SpotKind::Stop => canvas.square(centre, side(6), Ink::Thin),
        SpotKind::Turn => {
            canvas.square(centre, side(9), Ink::Arrow);
            canvas.square(centre, side(4), Ink::Paper);
        }
        // It fills the cell, so that it shows around a mark's badge.
        SpotKind::Fault => {
            canvas.square(centre, side(14).max(6), Ink::Text);
            canvas.square(centre, side(12).max(4), Ink::Thin);
            canvas.square(centre, side(5), Ink::Paper);
        }
    }
}

/// The start and the length of each run of indexes that are `included`.
fn runs(length: usize, included: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize)> {
    let ends = (0..=length).filter(move |&index| index == length || !included(index));
    let runs = ends.scan(0, |first, end| Some((std::mem::replace(first, end + 1), end)));
    runs.filter(|(first, end)| end > first).map(|(first, end)| (first, end - first))
}
