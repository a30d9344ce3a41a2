//! Answers, and all that the player draws.

use mazejudge_core::draw::{Scene, SpotKind, svg};
use mazejudge_core::language::{Message, excerpt};
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::puzzles::Judged;
use mazejudge_solver::{Grid, Point};
use serde_json::{Value, json};

use crate::Context;
use crate::cases::read;

/// As in the command, the cases before a fault are answered.
pub fn solve<P: Judged>(input: &str, context: &Context) -> Value {
    let (cases, fault) = read::<P>(input);
    let listed = cases.iter().map(
        |case| json!({ "input": case.to_string(), "answer": excerpt(&case.right_answer(), 40) }),
    );
    json!({ "cases": Value::from_iter(listed), "output": expected_output(&cases), "fault": fault.map(|fault| fault.to_json(context)) })
}

pub fn play<P: Judged>(case: &P, own_route: Option<&str>, context: &Context) -> Value {
    let said =
        |messages: &[Message]| Value::from_iter(messages.iter().map(|line| context.say(line)));
    let (scene, playback) = (case.scene(), case.playback(own_route));
    let marks = scene.marks.iter().map(
        |mark| json!({ "letter": mark.letter, "name": context.say(&mark.name), "at": pair(mark.at) }),
    );
    let actors = playback.actors.iter().map(|actor| {
        let poses = actor.poses.iter().flat_map(|&(at, way)| [at.column, at.row, way as usize]);
        json!({ "name": context.say(&actor.name), "mark": actor.mark, "poses": Value::from_iter(poses) })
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
        "summary": said(playback.remark.get(..1).unwrap_or(&scene.summary)),
        "answer": case.right_answer(),
        "remark": said(&playback.remark),
        "fault": playback.fault.map(pair),
    })
}

pub fn picture(scene: Scene, context: &Context) -> String {
    let mut bytes = Vec::new();
    svg::write(&[scene], context.language(), &mut bytes).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn places(grid: &Grid, open: bool) -> Vec<[usize; 2]> {
    grid.points().filter(|&at| grid.is_open(at) == open).map(pair).collect()
}

fn pair(at: Point) -> [usize; 2] {
    [at.column, at.row]
}
