//! The line with the case's number, which some puzzles print before each answer.

/// A puzzle's form of that line.
#[derive(Debug, Clone, Copy)]
pub struct Title {
    /// What stands before the number. It has one space in it.
    pub prefix: &'static str,
    /// The words that people start it with, in lower case.
    pub spellings: &'static [&'static str],
}

impl Title {
    /// As the judge writes it.
    pub fn numbered(self, number: usize) -> String {
        format!("{}{number}", self.prefix)
    }

    /// The title in any of its spellings, if the text starts with one.
    pub fn at_start_of(self, text: &str) -> Option<&str> {
        let starts_with =
            |word: &&&str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        let word_length = self.spellings.iter().find(starts_with)?.len();
        let after_word = &text[word_length..];
        let number = after_word.trim_start_matches([' ', '\t', '#', ':', '.']);
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit() || ":.".contains(c));
        let title = text[..text.len() - rest.len()].trim_end();
        let is_longer_word =
            title.len() == word_length && after_word.starts_with(char::is_alphanumeric);
        (!is_longer_word).then_some(title)
    }

    /// The number in a title that a program wrote.
    pub fn number_in(written: &str) -> Option<usize> {
        written.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::Title;

    #[test]
    fn a_title_is_found_in_any_spelling_but_not_inside_a_word() {
        let title = Title { prefix: "Maze #", spellings: &["maze"] };
        assert_eq!(title.at_start_of("MAZE 12: eE"), Some("MAZE 12:"));
        assert_eq!(title.at_start_of("maze3"), Some("maze3"));
        assert_eq!(title.at_start_of("Maze eE"), Some("Maze"));
        assert_eq!(title.at_start_of("Mazes: 3"), None);
        assert_eq!(Title::number_in("MAZE 12:"), Some(12));
    }
}
