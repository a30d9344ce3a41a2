//! The packed data catches every known mistake, and the docs that list them are current.

use std::fmt::Write;

use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::mistakes::model::Known;
use mazejudge_core::mistakes::suite::{Test, all_tests};
use mazejudge_core::mistakes::{GENERAL, Mistake};
use mazejudge_core::puzzles::Judged;

use crate::support::{PUZZLES, keep_section};
use mazejudge_core::language::Language;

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
    suites[0]
        .iter()
        .for_each(|test| assert!(!fails(test, &[]), "the plain solver fails {}", test.name));
    let mut table =
        String::from("| Mistake | A program that | Fails, for example |\n|---|---|---|\n");
    for Known { mistake, forms } in P::known() {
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

#[test]
fn the_page_of_mistakes_is_current() {
    let sections = PUZZLES.iter().map(|puzzle| (puzzle.name, (puzzle.mistakes)()));
    for (name, mistakes) in sections.chain([("general", GENERAL.into())]) {
        let mut text = String::new();
        for mistake in mistakes {
            let [title, advice] = [mistake.title(), mistake.advice(name)]
                .map(|message| Language::english().say(&message));
            let advice = advice.replace("\n    ", "\n\n    ");
            writeln!(text, "**`{}`**: {title}\n{advice}\n", mistake.id()).unwrap();
        }
        keep_section("docs/mistakes.md", name, &text);
    }
}
