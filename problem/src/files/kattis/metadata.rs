//! What `problem.yaml` says, and which of the package's programs that puts to use.

use std::path::{Path, PathBuf};
use std::time::Duration;

use mazejudge_runner::io::text::{decode, regex};
use mazejudge_runner::{Result, Toolchain};

use super::settings::Settings;
use super::unsupported;
use crate::files::root::Root;
use crate::files::time_limit::TimeLimit;
use crate::files::validator::GivesPoints;
use crate::files::{USUAL_MEGABYTES, text};

const VERSIONS: [&str; 6] =
    ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"];
const KEYS: &str = "problem_format_version type name uuid version author credits source source_url license \
    rights_owner embargo_until limits keywords languages allow_file_writing constants libraries";
/// The later formats have none of these.
const LEGACY_KEYS: &str = "validation validator_flags grading scoring";
const LIMITS: &str = "time_multiplier time_safety_margin time_multipliers time_limit time_resolution memory \
    output code compilation_time compilation_memory validation_time validation_memory validation_output \
    validation_passes";
/// In MiB, as the specification has it.
const USUAL_OUTPUT: f64 = 8.0;

pub struct Metadata {
    pub is_legacy: bool,
    pub is_scored: bool,
    /// Whether fewer points are better.
    pub minimises: bool,
    pub validator: Option<PathBuf>,
    pub validator_points: GivesPoints,
    pub validator_flags: Vec<String>,
    pub time_limit: TimeLimit,
    pub memory_limit: u64,
    pub output_limit: u64,
}

pub fn file(root: &Root) -> Result<Option<PathBuf>> {
    let mut entries = root.entries(root.path())?.into_iter();
    Ok(entries.find(|entry| {
        entry.file_name().is_some_and(|name| name.eq_ignore_ascii_case("problem.yaml"))
    }))
}

impl Metadata {
    pub fn read(root: &Root) -> Result<Self> {
        let path = &file(root)?.unwrap_or(root.path().join("problem.yaml"));
        let settings = Settings::read(root, path)?;
        let is_legacy = settings.choice("problem_format_version", &VERSIONS)?.starts_with("legacy");
        let settings =
            settings.only(&format!("{KEYS} {}", if is_legacy { LEGACY_KEYS } else { "" }))?;
        check_support(root, path, &settings)?;
        let is_scored = has_word(&settings, "type", "scoring")?;
        let validator = validator(root)?;
        if is_legacy && has_word(&settings, "validation", "custom")? != validator.is_some() {
            return Err(root.fault(
                path,
                "must have `validation: custom` if, and only if, output_validators has a program",
            ));
        }
        let validator_points = if has_word(&settings, "validation", "score")? {
            GivesPoints::Always
        } else if is_scored && !is_legacy {
            GivesPoints::Maybe
        } else {
            GivesPoints::Never
        };
        let grading = settings.section("grading")?.inheriting(&settings.section("scoring")?);
        let limits = settings.section("limits")?.only(LIMITS)?;
        Ok(Self {
            is_legacy,
            is_scored,
            minimises: grading.choice("objective", &["max", "min"])? == "min",
            validator,
            validator_points,
            validator_flags: settings.words("validator_flags")?,
            time_limit: time_limit(root, &limits, is_legacy)?,
            memory_limit: limits
                .amount("memory")?
                .map_or(USUAL_MEGABYTES, |amount| amount.ceil() as u64),
            output_limit: limits.amount("output")?.unwrap_or(USUAL_OUTPUT).ceil() as u64,
        })
    }
}

fn has_word(settings: &Settings, key: &str, word: &str) -> Result<bool> {
    Ok(settings.words(key)?.iter().any(|given| given == word))
}

fn check_support(root: &Root, path: &Path, settings: &Settings) -> Result<()> {
    for (key, known) in [("type", "pass-fail scoring"), ("validation", "default custom score")] {
        match settings.words(key)?.iter().find(|word| !known.split(' ').any(|name| name == *word)) {
            Some(kind)
                if ["interactive", "multi-pass", "submit-answer"].contains(&kind.as_str()) =>
            {
                return Err(unsupported(root, path, &format!("a problem that is {kind}")));
            }
            Some(_) => return Err(settings.fault(key, &format!("made of these words: {known}"))),
            None => {}
        }
    }
    if settings.words("languages")?.iter().any(|language| language != "all")
        || settings.has("libraries")
    {
        return Err(unsupported(root, path, "its own choice of languages or libraries"));
    }
    for (folder, what) in [("include", "included code"), ("static_validator", "a static validator")]
    {
        let folder = root.path().join(folder);
        if !root.entries(&folder)?.is_empty() {
            return Err(unsupported(root, &folder, what));
        }
    }
    if settings.has("constants") { check_constants_are_unused(root) } else { Ok(()) }
}

/// Constants that only the statement and the input validators use do no harm.
fn check_constants_are_unused(root: &Root) -> Result<()> {
    let constant = regex(r"\{\{[a-zA-Z_][\w.]*\}\}");
    for folder in ["output_validator", "submissions/accepted"] {
        for file in root.files_below(&root.path().join(folder))? {
            if constant.is_match(&decode(&text::read(&root.resolve(&file)?)?)) {
                return Err(unsupported(root, &file, "a constant of problem.yaml"));
            }
        }
    }
    Ok(())
}

fn validator(root: &Root) -> Result<Option<PathBuf>> {
    let current = root.path().join("output_validator");
    if current.is_dir() {
        // Under the draft, the program could be in a folder of its own there.
        let only_folder =
            <[PathBuf; 1]>::try_from(root.entries(&current)?).ok().filter(|[only]| only.is_dir());
        return Ok(Some(only_folder.map_or(current, |[only]| only)));
    }
    let legacy = root.path().join("output_validators");
    let mut programs = root.entries(&legacy)?;
    if programs.len() > 1 {
        programs.retain(|path| path.is_dir() || Toolchain::of(path).is_some());
    }
    if programs.len() > 1 {
        return Err(unsupported(root, &legacy, "several output validators"));
    }
    Ok(programs.pop())
}

fn time_limit(root: &Root, limits: &Settings, is_legacy: bool) -> Result<TimeLimit> {
    if let Some(seconds) = limits.amount("time_limit")?.or(domjudges_time_limit(root)?) {
        return Ok(TimeLimit::Fixed(Duration::from_secs_f64(seconds)));
    }
    let multiplier = if is_legacy {
        limits.amount("time_multiplier")?.unwrap_or(5.0)
    } else {
        limits.section("time_multipliers")?.amount("ac_to_time_limit")?.unwrap_or(2.0)
    };
    Ok(TimeLimit::Measured { multiplier, step: limits.amount("time_resolution")?.unwrap_or(1.0) })
}

/// The legacy format has no place for a time limit, so DOMjudge has two of its own.
fn domjudges_time_limit(root: &Root) -> Result<Option<f64>> {
    let places = [
        ("domjudge-problem.ini", r#"(?m)^\s*timelimit\s*=\s*['"]?([^'"\s]*)"#),
        (".timelimit", r"(\S+)"),
    ];
    for (name, pattern) in places {
        let path = root.path().join(name);
        if !path.is_file() {
            continue;
        }
        if let Some(found) = regex(pattern).captures(&decode(&text::read(&root.resolve(&path)?)?)) {
            let seconds = found[1].parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
            return seconds.map(Some).ok_or_else(|| {
                root.fault(&path, "must give the time limit as a number of seconds")
            });
        }
    }
    Ok(None)
}
