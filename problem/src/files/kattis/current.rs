//! The groups of the format 2025-09: `secret`, and each folder in it that has a `test_group.yaml`.

use std::path::Path;

use mazejudge_runner::Result;

use super::settings::Settings;
use super::{Data, Reader, unsupported};
use crate::files::root::has_extension;
use crate::groups::{Group, Member, PointsRule, VerdictRule};

pub const FILE: &str = "test_group.yaml";
const TEST_KEYS: &str = "args input_validator_args output_validator_args input_visualizer_args \
    output_visualizer_args full_feedback hint description";
const GROUP_KEYS: &str = "max_score score_aggregation require_pass";
const VALIDATOR_FLAGS: &str = "output_validator_args";
const USUAL_POINTS: f64 = 100.0;

pub fn read(reader: &mut Reader) -> Result<Data> {
    let [sample, secret] = ["sample", "secret"].map(|name| reader.data.join(name));
    let sample_settings = settings_in(reader, &sample)?;
    let samples = Group {
        name: "sample".into(),
        members: tests_below(reader, &sample, &sample_settings)?,
        verdict_rule: VerdictRule::FirstError,
        ..Group::default()
    };
    let settings = settings_in(reader, &secret)?;
    let most = max_score(&settings, Some(USUAL_POINTS))?;
    let members = members_of_secret(reader, &secret, &settings, most)?;
    let secrets = group(reader, &secret, &settings, members, most)?;
    let groups = Group {
        members: vec![Member::Group(samples), Member::Group(secrets)],
        ignores_samples: reader.metadata.is_scored,
        verdict_rule: VerdictRule::FirstError,
        ..Group::default()
    };
    Ok(Data { groups, most, checker: reader.checker(&settings.words(VALIDATOR_FLAGS)?, &secret)? })
}

fn settings_in(reader: &Reader, folder: &Path) -> Result<Settings> {
    Settings::read(reader.root, &folder.join(FILE))?.only(&format!("{TEST_KEYS} {GROUP_KEYS}"))
}

/// `None` if there is no bound.
fn max_score(settings: &Settings, usual: Option<f64>) -> Result<Option<f64>> {
    if settings.words("max_score")? == ["unbounded"] {
        return Ok(None);
    }
    Ok(settings.number("max_score")?.or(usual))
}

fn members_of_secret(
    reader: &mut Reader,
    secret: &Path,
    settings: &Settings,
    most: Option<f64>,
) -> Result<Vec<Member>> {
    let members = reader.members_among(&reader.root.entries(secret)?)?;
    if !members.iter().any(|member| member.join(FILE).exists()) {
        return tests_below(reader, secret, settings);
    }
    let mut earlier = vec!["sample".to_string()];
    let mut groups = Vec::new();
    for folder in members {
        if !folder.join(FILE).exists() {
            return Err(reader.root.fault(
                &folder,
                format!("stands beside groups, so it must be a folder with a {FILE}"),
            ));
        }
        let own = settings_in(reader, &folder)?;
        let own_most = max_score(&own, None)?;
        if reader.metadata.is_scored && most.is_some() && own_most.is_none() {
            return Err(own.fault("max_score", "a number"));
        }
        if own.words("require_pass")?.iter().any(|name| !earlier.contains(name)) {
            return Err(own.fault(
                "require_pass",
                &format!("among the earlier groups: {}", earlier.join(", ")),
            ));
        }
        let tests = tests_below(reader, &folder, &own.clone().inheriting(settings))?;
        if tests.is_empty() {
            return Err(reader.root.fault(&folder, "has no tests"));
        }
        earlier.push(reader.name_of_group(&folder));
        groups.push(Member::Group(group(reader, &folder, &own, tests, own_most)?));
    }
    Ok(groups)
}

fn group(
    reader: &Reader,
    folder: &Path,
    settings: &Settings,
    members: Vec<Member>,
    most: Option<f64>,
) -> Result<Group> {
    let name = reader.name_of_group(folder);
    let rules =
        if name == "secret" { ["sum", "pass-fail", "min"] } else { ["pass-fail", "sum", "min"] };
    if name == "secret" && settings.words("require_pass")?.iter().any(|name| name != "sample") {
        return Err(settings.fault("require_pass", "sample"));
    }
    let most = most.unwrap_or(0.0);
    let (points_rule, points_if_accepted) = match settings.choice("score_aggregation", &rules)? {
        "sum" => (PointsRule::Sum, most / members.len() as f64),
        "min" => (PointsRule::Min, most),
        _ => (PointsRule::AllOrNothing(most), 0.0),
    };
    let has_groups = members.iter().any(|member| matches!(member, Member::Group(_)));
    Ok(Group {
        name,
        members,
        requires: settings.words("require_pass")?,
        stops_at_an_error: !has_groups && !matches!(points_rule, PointsRule::Sum),
        verdict_rule: VerdictRule::FirstError,
        points_rule,
        points_if_accepted,
        ..Group::default()
    })
}

fn tests_below(reader: &mut Reader, folder: &Path, settings: &Settings) -> Result<Vec<Member>> {
    let entries = reader.root.entries(folder)?;
    let mut tests = Vec::new();
    for member in reader.members_among(&entries)? {
        if !member.is_dir() {
            let own = Settings::read(reader.root, &member.with_extension("yaml"))?
                .only(TEST_KEYS)?
                .inheriting(settings);
            if !own.words("args")?.is_empty() {
                return Err(unsupported(reader.root, &member, "arguments for the submission"));
            }
            tests.push(reader.add_test(&member, &entries, &own.words(VALIDATOR_FLAGS)?)?);
        } else if has_extension(&member, "files") {
            return Err(unsupported(reader.root, &member, "input in files"));
        } else if member.join(FILE).exists() {
            return Err(unsupported(reader.root, &member, "a group inside a group"));
        } else if !member.ends_with("sample/statement") && !member.ends_with("sample/download") {
            tests.extend(tests_below(reader, &member, settings)?);
        }
    }
    Ok(tests)
}
