//! The README's transcript and picture are what the product gives.

use crate::fix::QUICK;
use crate::support::{Scratch, in_repository, keep_file, sample, text_of};

#[test]
fn the_picture_is_current() {
    let scratch = Scratch::new();
    scratch.pipe("show maze -o inf.svg", sample("inf.in")).says(0, "");
    keep_file("docs/inf.svg", &scratch.read("inf.svg"));
}

/// The README leaves lines out, and its counts depend on the machine.
#[test]
fn the_transcript_is_current() {
    let readme = text_of(&in_repository("README.md"));
    let transcript =
        readme.split("```console\n$ mazejudge ").nth(1).unwrap().split("```").next().unwrap();
    let (command, shown) = transcript.split_once('\n').unwrap();
    let scratch = Scratch::new();
    let ran = scratch
        .write("docs/samples/slip.cpp", sample("slip.cpp"))
        .run(&format!("{command} {QUICK}"));
    let without_counts = |line: &str| {
        line.replace(|c: char| line.contains("cases") && "0123456789,".contains(c), "")
    };
    let mut said = ran.says(1, "With this change").out.lines().map(without_counts);
    for line in shown.lines().filter(|line| *line != "…") {
        assert!(said.any(|said| said == without_counts(line)), "{line}\n{}", ran.out);
    }
}
