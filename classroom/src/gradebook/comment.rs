//! The comment that goes beside a mark.

use mazejudge_base::language::{Language, Message};
use mazejudge_base::message;
use mazejudge_base::run::Verdict;
use mazejudge_runner::io::text::regex;

use crate::feedback;
use crate::row::Row;
use crate::table::as_text;

/// The platforms take a comment for HTML, so it has only sentences of ours.
pub fn of(row: &Row, language: Language) -> String {
    let sentences: Vec<_> = feedback::result(row).into_iter().chain(row.namings.clone()).collect();
    as_text(&language.say_all(&sentences))
}

/// Tells a comment of ours from one that the teacher has written or added to.
///
/// A sheet has nowhere to keep who wrote a cell. So a comment is ours if it has a score, and all of
/// it is sentences that we write.
pub struct Recogniser {
    /// The letters of each, the longest first.
    sentences: Vec<String>,
    scores: Vec<String>,
}

impl Recogniser {
    pub fn new(mistakes: &[Message]) -> Self {
        let verdicts = Verdict::ALL.map(Verdict::name).into_iter().chain(["no-source"]);
        let mut messages: Vec<Message> = feedback::result_forms();
        messages.extend(verdicts.map(|verdict| message!("feedback-verdict", verdict)));
        messages.extend_from_slice(mistakes);
        let mut sentences = in_every_language(&messages);
        sentences.sort_by_key(|sentence| std::cmp::Reverse(sentence.len()));
        Self { sentences, scores: in_every_language(&[feedback::score(0.0, 0.0)]) }
    }

    pub fn is_ours(&self, comment: &str) -> bool {
        let all = letters(comment);
        let mut rest = all.as_str();
        while let Some(after) =
            self.sentences.iter().find_map(|sentence| rest.strip_prefix(sentence))
        {
            rest = after;
        }
        rest.is_empty() && self.scores.iter().any(|score| all.contains(score))
    }
}

fn in_every_language(messages: &[Message]) -> Vec<String> {
    let said = Language::all()
        .flat_map(|language| messages.iter().map(move |message| language.say(message)));
    said.map(|sentence| letters(&sentence)).collect()
}

/// What is the same in every use of a sentence, even after a platform has wrapped its lines.
fn letters(text: &str) -> String {
    let unquoted = regex("`[^`]*`").replace_all(text, "");
    unquoted.chars().filter(|character| character.is_alphabetic()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_ours_until_the_teacher_adds_to_it() {
        let ours = "Wrong answer. It passed 19 of 29 tests. The score is 65 of 100. \
                    The first test that fails is `04-no-jumping`.";
        let recogniser = Recogniser::new(&[]);
        assert!(recogniser.is_ours(ours));
        assert!(!recogniser.is_ours(&format!("{ours} See me.")));
        assert!(!recogniser.is_ours("Wrong answer."));
    }
}
