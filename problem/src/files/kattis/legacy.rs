//! The legacy format's groups: every folder is one, and `testdata.yaml` sets up Kattis's default grader.

use std::path::Path;

use mazejudge_base::run::Verdict;
use mazejudge_runner::Result;

use super::settings::Settings;
use super::{Data, Reader, unsupported};
use crate::Judgement;
use crate::files::validator::GivesPoints;
use crate::groups::{Group, Member, PointsRule, VerdictRule};

pub const FILE: &str = "testdata.yaml";
const KEYS: &str = "on_reject grading grader_flags input_validator_flags output_validator_flags accept_score \
    reject_score range";

pub fn read(reader: &mut Reader) -> Result<Data> {
    let data = reader.data;
    let top = settings_in(reader, data, &Settings::default())?;
    let secret = settings_in(reader, &data.join("secret"), &top)?;
    let checker = reader.checker(&secret.words("output_validator_flags")?, &data.join("secret"))?;
    let groups = group(reader, data, &top)?;
    let most =
        if reader.validator.is_some() && reader.metadata.validator_points != GivesPoints::Never {
            top_of_range(&top)?
        } else {
            Some(groups.grade(&mut |_| Ok(Judgement::new(Verdict::Accepted, Vec::new())))?.points)
        };
    Ok(Data { groups, most, checker })
}

fn settings_in(reader: &Reader, folder: &Path, parent: &Settings) -> Result<Settings> {
    let later_format = folder.join(super::current::FILE);
    if later_format.exists() {
        return Err(reader.root.fault(
            &later_format,
            "is for `problem_format_version: 2025-09`, in a package with no testdata.yaml",
        ));
    }
    Ok(Settings::read(reader.root, &folder.join(FILE))?.only(KEYS)?.inheriting(parent))
}

fn top_of_range(settings: &Settings) -> Result<Option<f64>> {
    match &settings.words("range")?[..] {
        [] => Ok(None),
        [_, top] => top.parse().map(Some).map_err(|_| settings.fault("range", "two numbers")),
        _ => Err(settings.fault("range", "two numbers")),
    }
}

fn group(reader: &mut Reader, folder: &Path, settings: &Settings) -> Result<Group> {
    let is_top = folder == reader.data;
    let mut group = Group {
        name: reader.name_of_group(folder),
        stops_at_an_error: settings.choice("on_reject", &["break", "continue"])? == "break",
        points_if_accepted: settings.number("accept_score")?.unwrap_or(1.0),
        points_if_rejected: settings.number("reject_score")?.unwrap_or(0.0),
        ..Group::default()
    };
    if settings.choice("grading", &["default", "custom"])? == "custom" {
        return Err(unsupported(reader.root, &folder.join(FILE), "a grader of its own"));
    }
    for flag in settings.words("grader_flags")? {
        apply_flag(&flag, &mut group);
    }
    group.ignores_samples &= is_top;

    let flags = settings.words("output_validator_flags")?;
    let entries = reader.root.entries(folder)?;
    for member in reader.members_among(&entries)? {
        if is_top && !member.is_dir() {
            return Err(reader.root.fault(&member, "belongs in data/sample or data/secret"));
        } else if !member.is_dir() {
            group.members.push(reader.add_test(&member, &entries, &flags)?);
        } else if !is_top || member.ends_with("sample") || member.ends_with("secret") {
            let inner = self::group(reader, &member, &settings_in(reader, &member, settings)?)?;
            group.members.extend((!inner.members.is_empty()).then_some(Member::Group(inner)));
        }
    }
    Ok(group)
}

/// Kattis's grader takes no notice of a flag that it does not know, and packages have such flags.
fn apply_flag(flag: &str, group: &mut Group) {
    match flag {
        "worst_error" | "no_errors" => group.verdict_rule = VerdictRule::WorstError,
        "first_error" => group.verdict_rule = VerdictRule::FirstError,
        "always_accept" => group.verdict_rule = VerdictRule::AlwaysAccept,
        "sum" => group.points_rule = PointsRule::Sum,
        "avg" => group.points_rule = PointsRule::Average,
        "min" => group.points_rule = PointsRule::Min,
        "max" => group.points_rule = PointsRule::Max,
        "ignore_sample" => group.ignores_samples = true,
        "accept_if_any_accepted" => group.accepts_if_any_is = true,
        _ => {}
    }
}
