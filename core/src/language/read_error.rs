//! The reader's errors, in any language. The solver crate has only their English.

use mazejudge_solver::{Phrase, ReadError};

use super::{Language, Message};
use crate::message;

impl From<&Phrase> for Message {
    fn from(phrase: &Phrase) -> Self {
        let Some(id) = phrase.id else { return Self::verbatim(&phrase.english) };
        let fill = |message: Self, (name, value): &(&'static str, Phrase)| {
            message.with(name, Self::from(value))
        };
        phrase.blanks.iter().fold(Self::new(id), fill)
    }
}

impl Language {
    /// As the error displays itself: its place and fault, the input there, and a hint.
    pub fn say_error(self, error: &ReadError) -> String {
        let Some((expected, found, hint)) = error.phrases() else { return error.to_string() };
        let mut lines = vec![message!(
            "read-error",
            line = error.line(),
            column = error.column(),
            case = error.case(),
            expected = Message::from(expected),
            found = Message::from(found),
        )];
        if !error.excerpt().is_empty() {
            lines.push(Message::verbatim(format!("  | {}", error.excerpt())));
        }
        lines.extend(hint.map(|hint| message!("read-hint", hint = Message::from(hint))));
        self.say_all(&lines)
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::{maze::Maze, push::Warehouse, robot::Mission};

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
            assert_eq!(Language::english().say_error(error), error.to_string());
            for language in Language::all().filter(|&it| it != Language::english()) {
                let said = language.say_error(error);
                assert!(
                    ["the ", "expected", " row", "hint"].iter().all(|word| !said.contains(word)),
                    "{said}"
                );
            }
        }
    }
}
