//! Answers, and all that the player draws.

use mazejudge_core::draw::{Scene, SpotKind, svg};
use mazejudge_core::language::{Language, Message, excerpt};
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::puzzles::Judged;
use mazejudge_solver::{Grid, Point};
use serde_json::{Value, json};

use crate::cases::read;

/// As in the command, the cases before a fault are answered.
pub fn solve<P: Judged>(input: &str) -> Value {
    let (cases, fault) = read::<P>(input);
    let listed = cases.iter().map(
        |case| json!({ "input": case.to_string(), "answer": excerpt(&case.right_answer(), 40) }),
    );
    json!({ "cases": Value::from_iter(listed), "output": expected_output(&cases), "fault": fault })
}

pub fn play<P: Judged>(case: &P, own_route: Option<&str>) -> Value {
    let (scene, playback) = (case.scene(), case.playback(own_route));
    let marks = scene.marks.iter().map(
        |mark| json!({ "letter": mark.letter, "name": mark.name.to_string(), "at": pair(mark.at) }),
    );
    let actors = playback.actors.iter().map(|actor| {
        let poses = actor.poses.iter().flat_map(|&(at, way)| [at.column, at.row, way as usize]);
        json!({ "name": actor.name.to_string(), "mark": actor.mark, "poses": Value::from_iter(poses) })
    });
    let barred = scene.spots.iter().filter(|spots| matches!(spots.kind, SpotKind::Barred));
    json!({
        "width": scene.grid.width(),
        "height": scene.grid.height(),
        "walls": places(&scene.grid, false),
        "onCorners": scene.on_corners,
        "barred": Value::from_iter(barred.flat_map(|spots| places(&spots.places, true))),
        "marks": Value::from_iter(marks),
        "actors": Value::from_iter(actors),
        "steps": said(&playback.steps),
        "summary": said(if playback.remark.is_empty() { &scene.summary } else { &playback.remark }),
    })
}

pub fn picture(scenes: &[Scene]) -> String {
    let mut bytes = Vec::new();
    svg::write(scenes, Language::english(), &mut bytes).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn places(grid: &Grid, open: bool) -> Vec<[usize; 2]> {
    grid.points().filter(|&at| grid.is_open(at) == open).map(pair).collect()
}

fn pair(at: Point) -> [usize; 2] {
    [at.column, at.row]
}

fn said(messages: &[Message]) -> Vec<String> {
    messages.iter().map(Message::to_string).collect()
}
