//! The README's transcript and picture are what the product gives.

use crate::support::{Scratch, in_repository, keep_file, keep_section, sample};

#[test]
fn the_transcript_is_current() {
    let scratch = Scratch::new();
    scratch.compile(&in_repository("docs/samples/wrong_maze.cpp"), "wrong");
    let arguments = "stress maze --seed 1 -- ./wrong";
    let report = scratch.run(arguments).out;
    let commands = format!("$ c++ -o wrong docs/samples/wrong_maze.cpp\n$ mazejudge {arguments}");
    keep_section("README.md", "transcript", &format!("```console\n{commands}\n{report}```\n"));
}

#[test]
fn the_picture_is_current() {
    let scratch = Scratch::new();
    scratch.pipe("show maze -o inf.svg", sample("inf.in")).says(0, "");
    keep_file("docs/inf.svg", &scratch.read("inf.svg"));
}
