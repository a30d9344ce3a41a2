//! Answers, and all that the player draws.

use mazejudge_base::language::{Message, excerpt};
use mazejudge_core::draw::{Scene, SpotKind, svg};
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::puzzles::Judged;
use mazejudge_solver::{Grid, Point};
use serde_json::{Value, json};

use crate::Context;
use crate::cases::read;
use crate::play::{OwnRoute, Play};

/// The characters of an answer that fit in the list of cases.
const LISTED_ANSWER: usize = 40;

/// As in the command, the cases before a fault are answered.
pub fn solve<P: Judged>(input: &str, context: &Context) -> Value {
    let (cases, fault) = read::<P>(input);
    let entry = |case: &P| {
        let answer = excerpt(&case.right_answer(), LISTED_ANSWER);
        json!({ "input": case.to_string(), "answer": answer })
    };
    json!({
        "cases": Value::from_iter(cases.iter().map(entry)),
        "output": expected_output(&cases),
        "fault": fault.map(|fault| fault.to_json(context)),
    })
}

pub fn play<P: Play>(case: &P, own_route: Option<&OwnRoute>, context: &Context) -> Value {
    let sentences =
        |messages: &[Message]| Value::from_iter(messages.iter().map(|line| context.say(line)));
    let mut scene = case.scene();
    let playback = case.playback(own_route);
    playback.complete(&mut scene);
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
        "steps": sentences(&playback.steps),
        "summary": sentences(if playback.remark.is_empty() { &scene.summary } else { &playback.remark }),
        "answer": case.right_answer(),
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
