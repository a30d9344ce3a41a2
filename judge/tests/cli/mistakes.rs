//! The packed data catches every known mistake, and the docs that list them are current.

use std::fmt::Write;

use mazejudge_base::language::Language;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::mistakes::model::Known;
use mazejudge_core::mistakes::suite::{Test, all_tests};
use mazejudge_core::mistakes::{GENERAL, Mistake};
use mazejudge_core::puzzles::Judged;

use crate::support::{PUZZLES, keep_section, names};

const SEEDS: [u64; 4] = [1, 2, 3, 4];

fn fails<P: Judged>(test: &Test<P>, flaws: &[P::Flaw]) -> bool {
    let mut seen = Vec::new();
    test.cases.iter().any(|case| {
        case.flawed_answer(flaws, &mut seen).is_none_or(|answer| !case.accepts(&answer))
    })
}

/// Asserts that the model passes without flaws and fails with each, and gives the docs' table.
pub fn prove<P: Judged>() -> String {
    let suites = &SEEDS.map(|seed| all_tests::<P>(&mut CaseSource::new(seed)));
    for test in suites[0].iter() {
        assert!(!fails(test, &[]), "the plain solver fails {}", test.name);
    }
    let mut table =
        String::from("| Mistake | A program that | Fails, for example |\n|---|---|---|\n");
    for Known { mistake, forms, .. } in P::known() {
        for form in forms {
            // The sample is public, so it proves nothing.
            let catchers = |flaw| {
                (1..suites[0].len())
                    .filter(move |&index| suites.iter().all(|suite| fails(&suite[index], &[flaw])))
            };
            for &flaw in &form.flaws {
                assert!(
                    catchers(flaw).next().is_some(),
                    "no {} test always catches {flaw:?}",
                    P::NAME
                );
            }
            let examples: Vec<_> = catchers(form.flaws[0])
                .take(2)
                .map(|index| format!("`{index:02}-{}`", suites[0][index].name))
                .collect();
            writeln!(
                table,
                "| `{}` | {} | {} |",
                mistake.id(),
                form.does.unwrap_or("makes it in the usual way"),
                examples.join(", ")
            )
            .unwrap();
        }
    }
    table
}

/// The puzzle's own mistakes.
pub fn own<P: Judged>() -> Vec<Mistake> {
    P::known()
        .into_iter()
        .map(|known| known.mistake)
        .filter(|mistake| !GENERAL.contains(mistake))
        .collect()
}

#[test]
#[ignore = "takes a minute"]
fn exhaustive_the_packed_data_catches_every_mistake() {
    for puzzle in PUZZLES {
        keep_section("docs/test-data.md", puzzle.name, &(puzzle.prove)());
    }
}

/// The lines of advice that these puzzles share, and then each one's own.
fn advice_for(mistake: Mistake, puzzles: &[&'static str]) -> String {
    let advice = |puzzle| Language::english().say(&mistake.advice(puzzle));
    let is_shared = |line: &&str| puzzles.iter().all(|puzzle| advice(puzzle).contains(line));
    let mut lines: Vec<String> =
        advice(puzzles[0]).lines().filter(is_shared).map(String::from).collect();
    for puzzle in puzzles {
        for line in advice(puzzle).lines().filter(|line| !is_shared(line)) {
            let is_code = line.starts_with("    ");
            let text = if is_code { format!("`{}`", line.trim()) } else { line.into() };
            lines.push(format!("- In {puzzle}: {text}"));
        }
    }
    lines.join("\n")
}

#[test]
fn the_page_of_mistakes_is_current() {
    let sections = PUZZLES.iter().map(|puzzle| (puzzle.name, (puzzle.mistakes)()));
    for (name, mistakes) in sections.chain([("general", GENERAL.into())]) {
        let mut text = String::new();
        for mistake in mistakes {
            let title = Language::english().say(&mistake.title());
            let puzzles = if name == "general" { Vec::from_iter(names()) } else { vec![name] };
            let advice = advice_for(mistake, &puzzles).replace("\n    ", "\n\n    ");
            writeln!(text, "**`{}`**: {title}\n{advice}\n", mistake.id()).unwrap();
        }
        keep_section("docs/mistakes.md", name, &text);
    }
}
