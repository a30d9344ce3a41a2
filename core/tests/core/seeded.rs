//! The fuzz targets' checks, on seeded bytes.

use mazejudge_testkit::{check, draw, seeded, shrink, validate};

#[test]
fn check_names_the_first_wrong_case() {
    seeded(3000, check::run);
}

#[test]
fn validate_accepts_just_the_exact_format() {
    seeded(5000, validate::run);
}

#[test]
fn drawings_show_walls_and_marks() {
    seeded(300, draw::run);
}

#[test]
fn shrinking_keeps_the_failure() {
    seeded(500, shrink::run);
}
