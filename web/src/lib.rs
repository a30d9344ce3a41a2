//! The page's jobs. Each takes a request in JSON and gives a reply in JSON; `page/jobs.ts` has
//! their types.

mod cases;
#[allow(unsafe_code)]
mod exports;
mod find;
mod make;
mod watch;

use mazejudge_core::puzzles::Judged;
use mazejudge_solver::{Puzzle, maze::Maze, push::Warehouse, robot::Mission};
use serde::Deserialize;
use serde_json::{Value, json};

use cases::{Fault, read_all, read_one};

#[derive(Deserialize)]
struct Request {
    puzzle: String,
    #[serde(flatten)]
    job: Job,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
enum Job {
    About,
    Solve { input: String },
    Play { input: String, route: Option<String> },
    Picture { input: String },
    Probe,
    Diagnose { input: String, output: String },
    Generate(make::Recipe),
    Edit { input: String, change: make::Change },
}

fn respond(request: &[u8]) -> Value {
    let reply = match serde_json::from_slice(request) {
        Ok(Request { puzzle, job }) if puzzle == Maze::NAME => run::<Maze>(job),
        Ok(Request { puzzle, job }) if puzzle == Warehouse::NAME => run::<Warehouse>(job),
        Ok(Request { puzzle, job }) if puzzle == Mission::NAME => run::<Mission>(job),
        Ok(Request { puzzle, .. }) => Err(Fault::new(format!("there is no puzzle `{puzzle}`"))),
        Err(error) => Err(Fault::new(error)),
    };
    reply.map_or_else(|fault| json!({ "fault": fault }), |reply| json!({ "reply": reply }))
}

fn run<P: Judged>(job: Job) -> Result<Value, Fault> {
    Ok(match job {
        Job::About => make::about::<P>(),
        Job::Solve { input } => watch::solve::<P>(&input),
        Job::Play { input, route } => watch::play(&read_one::<P>(&input)?, route.as_deref()),
        Job::Picture { input } => watch::picture(&[read_one::<P>(&input)?.scene()]).into(),
        Job::Probe => find::probe::<P>(),
        Job::Diagnose { input, output } => find::diagnose(&read_all::<P>(&input)?, &output),
        Job::Generate(recipe) => make::generate::<P>(&recipe)?,
        Job::Edit { input, change } => make::edit(read_one::<P>(&input)?, &change)?.into(),
    })
}
