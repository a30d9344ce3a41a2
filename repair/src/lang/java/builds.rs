//! Builds many edits of a Java program at once, each group in a package of its own.
//!
//! Java's compiler is slow to start, and a method may have only 64 KB of code. So one build takes
//! many copies of the source. A copy is a schema of a few edits, or has one edit that fits no schema.
//! `Mazejudge.java` runs them all.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::{decode, regex};
use mazejudge_runner::{Classes, Compiled, Result, Target, Workspace};

use super::host::hosted;
use crate::builds::executor::{Executor, Serving};
use crate::builds::schema::{MAX_BUILDS, compile, drop_failing_edits, held_lines};
use crate::builds::{Backend, Built};
use crate::edits::{Edit, Places, Schema, apply};
use crate::lang::Lang;

/// Each slow edit is a copy of the source, so only the likeliest are built.
const MAX_COPIES: usize = 150;
pub const HOST_SOURCE: &[u8] = include_bytes!("Mazejudge.java");
/// An edit's number is its package's number times this, and its own number there.
const PACKAGE_SIZE: usize = 250;
pub const HOST: &str = "mazejudge/Mazejudge.java";
/// Every error is needed, and soon. The quick compiler alone suits so short a run.
const FLAGS: [&str; 4] =
    ["-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW", "-J-XX:TieredStopAtLevel=1"];

pub struct Hosted {
    workspace: Arc<Workspace>,
    /// How many batches have been built, so that each gets packages of its own.
    batches: AtomicUsize,
}

impl Hosted {
    pub fn new(workspace: Arc<Workspace>) -> Self {
        Self { workspace, batches: 0.into() }
    }

    /// The program's name is the prefix of its packages.
    fn build(&self, source: &[u8], edits: &[Edit], as_schemata: bool) -> Result<Option<Built>> {
        let program = format!("edit_{}_", self.batches.fetch_add(1, Relaxed));
        let packages = Packages { workspace: &self.workspace, prefix: &program, source, edits };
        let Some(built) = packages.build(as_schemata)? else { return Ok(None) };
        let edits = built.into_iter().map(|(index, number)| (index, Some(number))).collect();
        Ok(Some(Built { program, edits, optimised: true }))
    }
}

impl Backend for Hosted {
    fn quick_ones(&self, source: &[u8], edits: &[Edit]) -> Vec<Option<Vec<usize>>> {
        held_lines(source, Lang::Java, edits)
    }

    fn together(&self, source: &[u8], edits: &[Edit], _: bool) -> Result<Option<Built>> {
        self.build(source, edits, true)
    }

    fn apart(&self, source: &[u8], edits: &[Edit], _: bool) -> Result<Option<Built>> {
        self.build(source, &edits[..edits.len().min(MAX_COPIES)], false)
    }

    fn executor(&self, prefix: &str, _: &[u8]) -> Result<Executor> {
        let target = Target { class: Some("mazejudge.Mazejudge"), ..Target::new(HOST, "") };
        let main = Classes::of(&self.workspace.source.text).main;
        let class = main.rsplit('.').next().unwrap_or(&main);
        let arguments: [OsString; 4] = [
            self.workspace.folder.path().into(),
            prefix.into(),
            PACKAGE_SIZE.to_string().into(),
            class.into(),
        ];
        Executor::new(&self.workspace, target, &arguments, Serving::Only)
    }

    fn load(&self, _: &[u8], _: bool, _: &mut Executor) -> Result<bool> {
        unreachable!("each edit that builds has a number")
    }

    fn slowness(&self) -> u32 {
        25
    }
}

/// The packages of one batch. The first has no edit, and only notes the lines that it runs.
struct Packages<'a> {
    pub workspace: &'a Workspace,
    /// What their names start with.
    pub prefix: &'a str,
    pub source: &'a [u8],
    pub edits: &'a [Edit],
}

/// The edits of one package, by their numbers there, from 1.
struct Package {
    number: usize,
    /// The index of its first edit.
    first: usize,
    kept: Vec<usize>,
}

impl Packages<'_> {
    /// Gives each edit that builds, as its index and the number to run it by. `None` if the source
    /// itself does not build.
    pub fn build(&self, as_schemata: bool) -> Result<Option<Vec<(usize, usize)>>> {
        let places = as_schemata.then(|| Places::of(self.source, Lang::Java));
        let size = if as_schemata { PACKAGE_SIZE - 1 } else { 1 };
        let package = |(index, edits): (usize, &[Edit])| Package {
            number: index + 1,
            first: index * size,
            kept: (1..=edits.len()).collect(),
        };
        let mut packages: Vec<Package> = self.edits.chunks(size).enumerate().map(package).collect();
        self.workspace.write(HOST, HOST_SOURCE).map_err(no_scratch)?;

        for build in 0..MAX_BUILDS {
            let noting =
                places.as_ref().map(|places| Schema::noting_only(places, self.edits).source);
            let mut files = vec![self.write(0, noting.as_deref().unwrap_or(self.source))?];
            let mut schemata = Vec::new();
            for package in &packages {
                let edits = package.kept.iter().map(|&own| (own, &self.edits[package.index(own)]));
                let schema = places.as_ref().map(|places| Schema::new(places, edits));
                let alone = || apply(self.source, &self.edits[package.first..=package.first]);
                let text = schema.as_ref().map_or_else(alone, |schema| schema.source.clone());
                files.push(self.write(package.number, &text)?);
                schemata.push(schema);
            }
            let Compiled::Rejected { errors } = self.compile(&files)? else {
                return Ok(Some(packages.iter().flat_map(Package::numbers).collect()));
            };
            if !self.lines_with_errors(0, &errors).is_empty() {
                log::debug!("{errors}");
                break;
            }
            for (package, schema) in packages.iter_mut().zip(schemata) {
                let lines = self.lines_with_errors(package.number, &errors);
                match schema {
                    _ if lines.is_empty() => {}
                    Some(schema) => drop_failing_edits(&mut package.kept, &schema, &lines, build),
                    None => package.kept.clear(),
                }
            }
            packages.retain(|package| !package.kept.is_empty());
        }
        Ok(None)
    }

    /// Writes the source into a package, with the files that shared its own. Gives its path.
    fn write(&self, number: usize, source: &[u8]) -> Result<String> {
        let package = format!("{}{number}", self.prefix);
        let own = &self.workspace.source;
        let old_package = Classes::of(&own.text).package;
        for helper in own.helpers() {
            if Classes::of(&decode(&helper.bytes)).package == old_package {
                let path = Path::new(&package).join(helper.path.file_name().unwrap_or_default());
                self.workspace.write(path, hosted(&helper.bytes, &package)).map_err(no_scratch)?;
            }
        }
        let path = format!("{package}/{}", self.workspace.name);
        self.workspace.write(&path, hosted(source, &package)).map_err(no_scratch)?;
        Ok(path)
    }

    fn compile(&self, files: &[String]) -> Result<Compiled> {
        let flags: Vec<&str> = FLAGS.into_iter().chain(files.iter().map(String::as_str)).collect();
        compile(self.workspace, Target { flags: &flags, ..Target::new(HOST, "") })
    }

    fn lines_with_errors(&self, package: usize, errors: &str) -> Vec<usize> {
        let place = format!(r"(?m)^(?:\.[/\\])?{}{package}[/\\][^:]+:(\d+): error", self.prefix);
        regex(&place).captures_iter(errors).filter_map(|found| found[1].parse().ok()).collect()
    }
}

impl Package {
    fn index(&self, own: usize) -> usize {
        self.first + own - 1
    }

    fn numbers(&self) -> impl Iterator<Item = (usize, usize)> {
        self.kept.iter().map(|&own| (self.index(own), self.number * PACKAGE_SIZE + own))
    }
}
