//! The reader's errors, in any language. The solver crate has only their English.

use mazejudge_base::language::{Language, Message};
use mazejudge_base::message;
use mazejudge_solver::{Phrase, ReadError};

/// A phrase of the solver crate's, to be said in any language.
pub fn translated(phrase: &Phrase) -> Message {
    let Some(id) = phrase.id else { return Message::verbatim(&phrase.english) };
    phrase
        .blanks
        .iter()
        .fold(message!(id), |message, (name, value)| message.with(name, translated(value)))
}

/// As the error displays itself: its place and fault, the input there, and a hint.
pub fn say(error: &ReadError, language: Language) -> String {
    say_within(error, language, None)
}

/// The same, for a caller whose limit on a grid's side is below the reader's.
pub fn say_within(error: &ReadError, language: Language, longest_side: Option<usize>) -> String {
    let Some((expected, found, hint)) = error.phrases() else { return error.to_string() };
    let least_side = expected.blanks.iter().find(|(name, _)| *name == "min");
    let expected = match (expected.id, least_side, longest_side) {
        (Some("read-side"), Some((_, min)), Some(max)) => {
            message!("read-side", min = translated(min), max)
        }
        _ => translated(expected),
    };
    let mut lines = vec![message!(
        "read-error",
        line = error.line(),
        column = error.column(),
        case = error.case(),
        expected,
        found = translated(found),
    )];
    if !error.excerpt().is_empty() {
        lines.push(Message::verbatim(format!("  | {}", error.excerpt())));
    }
    lines.extend(hint.map(|hint| message!("read-hint", hint = translated(hint))));
    language.say_all(&lines)
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::maze::Maze;
    use mazejudge_solver::push::Warehouse;
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::mistakes::model::Model;
    use crate::problem::{Dialect, input, parse_cases};

    /// The errors of the puzzle's warm-up cases, with each character in turn replaced.
    fn errors<P: Model>() -> Vec<ReadError> {
        let text = input(&parse_cases::<P>(P::WARM_UP)[..2], Dialect::Uva);
        let strays = [
            "",
            " ",
            "\n",
            "0",
            "7",
            "99999999999999999999",
            "#",
            ".",
            "T",
            "S",
            "…",
            ",",
            "\0",
            "```",
        ];
        let changed =
            |at: usize| strays.map(|stray| [&text[..at], stray, &text[at + 1..]].concat());
        let texts =
            (0..text.len()).flat_map(|at| changed(at).into_iter().chain([text[..at].into()]));
        texts
            .filter_map(|text| P::reader(text.as_bytes()).into_iter().find_map(Result::err))
            .collect()
    }

    #[test]
    fn english_is_the_solvers_own_and_the_other_languages_have_none_of_it() {
        let errors = [errors::<Maze>(), errors::<Warehouse>(), errors::<Mission>()];
        assert!(errors.iter().all(|errors| errors.len() > 100));
        for error in errors.iter().flatten() {
            assert_eq!(say(error, Language::english()), error.to_string());
            for language in Language::all().filter(|&other| other != Language::english()) {
                let said = say(error, language);
                assert!(
                    ["the ", "expected", " row", "hint"].iter().all(|word| !said.contains(word)),
                    "{said}"
                );
            }
        }
    }
}
