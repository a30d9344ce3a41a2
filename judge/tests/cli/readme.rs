//! The README's transcript and picture are what the product gives.

use crate::support::{Scratch, keep_file, keep_section, sample};

#[test]
fn the_transcript_is_current() {
    let scratch = Scratch::new();
    let source = "docs/samples/wrong_maze.cpp";
    let arguments = format!("stress maze --seed 1 {source}");
    let report = scratch.write(source, sample("wrong_maze.cpp")).run(&arguments).out;
    let commands = format!("$ mazejudge {arguments}");
    keep_section("README.md", "transcript", &format!("```console\n{commands}\n{report}```\n"));
}

#[test]
fn the_picture_is_current() {
    let scratch = Scratch::new();
    scratch.pipe("show maze -o inf.svg", sample("inf.in")).says(0, "");
    keep_file("docs/inf.svg", &scratch.read("inf.svg"));
}
