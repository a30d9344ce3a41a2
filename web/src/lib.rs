//! The page's jobs. Each takes a request in JSON and gives a reply in JSON; `page/jobs.ts` has
//! their types.

mod cases;
mod example;
mod find;
mod make;
mod play;
mod watch;

use cases::{Fault, read_one};
use mazejudge_base::language::{Language, Message};
use mazejudge_base::message;
use mazejudge_core::problem::Dialect;
use mazejudge_solver::Puzzle;
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;
use play::{OwnRoute, Play};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

mazejudge_base::messages!();

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    context: Context,
    #[serde(flatten)]
    job: Job,
}

#[derive(Deserialize)]
struct Context {
    puzzle: String,
    language: String,
    dialect: String,
}

impl Context {
    fn language(&self) -> Language {
        Language::named(&self.language).unwrap_or_else(Language::english)
    }

    fn dialect(&self) -> Dialect {
        if self.dialect == "luogu" { Dialect::Luogu } else { Dialect::Uva }
    }

    fn say(&self, message: &Message) -> String {
        self.language().say(message)
    }
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Job {
    About,
    Solve { input: String },
    Play { input: String, route: Option<OwnRoute> },
    Picture { input: String },
    Probe,
    Diagnose(find::Run),
    Review { input: String, answers: Vec<String> },
    Generate(make::Recipe),
    Tidy { input: String, recipe: Option<make::Recipe> },
    Edit { input: String, change: make::Change },
    Texts { wanted: Vec<String> },
}

/// Does the job that a request asks for.
#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    reply_to(request).to_string()
}

fn reply_to(request: &str) -> Value {
    let Request { context, job } = match serde_json::from_str(request) {
        Ok(request) => request,
        Err(error) => return json!({ "failure": error.to_string() }),
    };
    let reply = match &*context.puzzle {
        Maze::NAME => run::<Maze>(job, &context),
        Warehouse::NAME => run::<Warehouse>(job, &context),
        Mission::NAME => run::<Mission>(job, &context),
        puzzle => return json!({ "failure": format!("there is no puzzle `{puzzle}`") }),
    };
    reply.map_or_else(
        |fault| json!({ "fault": fault.to_json(&context) }),
        |reply| json!({ "reply": reply }),
    )
}

fn run<P: Play>(job: Job, context: &Context) -> Result<Value, Fault> {
    Ok(match job {
        Job::About => make::about::<P>(),
        Job::Solve { input } => watch::solve::<P>(&input, context),
        Job::Play { input, route } => watch::play(&read_one::<P>(&input)?, route.as_ref(), context),
        Job::Picture { input } => watch::picture(read_one::<P>(&input)?.scene(), context).into(),
        Job::Probe => find::probe::<P>(),
        Job::Diagnose(run) => find::diagnose::<P>(&run, context)?,
        Job::Review { input, answers } => find::review::<P>(&input, &answers, context)?,
        Job::Generate(recipe) => make::generate::<P>(&recipe, context)?.into(),
        Job::Tidy { input, recipe } => make::tidy::<P>(&input, recipe.as_ref(), context)?,
        Job::Edit { input, change } => make::edit(&read_one::<P>(&input)?, &change, context),
        Job::Texts { wanted } => texts(&wanted),
    })
}

/// The page's sentences, in the first of the wanted languages that there is.
fn texts(wanted: &[String]) -> Value {
    let language =
        wanted.iter().find_map(|code| Language::named(code)).unwrap_or_else(Language::english);
    let named =
        |language: Language| json!([language.code(), language.say(&message!("language-name"))]);
    json!({
        "code": language.code(),
        "languages": Value::from_iter(Language::all().map(named)),
        "sentences": Value::from_iter(language.texts(&MESSAGES)),
    })
}
