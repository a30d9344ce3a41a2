//! What every layout is made from: the tests, the limits, the statement and the checker.

use mazejudge_core::problem::Dialect;

use super::assets::{Packable, fill_in};
use crate::io::text::regex;

/// A path with `/` between folders, and the file's text.
pub type File = (String, String);

pub fn file(path: impl Into<String>, text: impl Into<String>) -> File {
    (path.into(), text.into())
}

pub struct Contents {
    /// The sample is first.
    pub tests: Vec<Data>,
    pub seed: u64,
    pub dialect: Dialect,
    pub seconds: f64,
    pub megabytes: u64,
}

pub struct Data {
    /// Its number, then what it tests.
    pub name: String,
    pub input: String,
    pub answer: String,
}

impl Contents {
    /// Each test as `NAME.in` and `NAME.out`, with this in front.
    pub fn flat_files(&self, folder: &str) -> impl Iterator<Item = File> {
        self.tests.iter().flat_map(move |Data { name, input, answer }| {
            [file(format!("{folder}{name}.in"), input), file(format!("{folder}{name}.out"), answer)]
        })
    }

    /// Each test's name with its share of 100 points. The sample has none.
    pub fn points(&self) -> impl Iterator<Item = (&str, usize)> {
        let up_to = |index: usize| 100 * index / (self.tests.len() - 1);
        self.tests.iter().enumerate().map(move |(index, test)| {
            (test.name.as_str(), up_to(index) - up_to(index.saturating_sub(1)))
        })
    }

    pub fn milliseconds(&self) -> u64 {
        (1000.0 * self.seconds).round() as u64
    }

    pub fn tex<P: Packable>(&self) -> String {
        format!(
            "\\problemname{{{}}}\n\n{}",
            P::PROBLEM_NAME,
            fill_in::<P>(P::STATEMENT, self.dialect)
        )
    }

    /// The same statement, with the limits and the sample. Our statements use little of LaTeX, and
    /// their formulas read well as plain text.
    pub fn markdown<P: Packable>(&self) -> String {
        let mut text =
            fill_in::<P>(P::STATEMENT, self.dialect).replace("``", "“").replace("''", "”");
        for (command, markup) in [
            (r"\\texttt\{([^}]*)\}", "`$1`"),
            (r"\\section\*\{([^}]*)\}", "## $1"),
            (r"\\(begin|end)\{itemize\}", ""),
        ] {
            text = regex(command).replace_all(&text, markup).into_owned();
        }
        let text =
            text.replace(r"\item", "-").replace(r"\le", "≤").replace(r"\#", "#").replace('$', "");
        let Self { seconds, megabytes, .. } = self;
        let Data { input, answer, .. } = &self.tests[0];
        format!(
            "# {}\n\nTime limit: {seconds} s. Memory limit: {megabytes} MB.\n\n{text}\n\
             ## Sample input\n\n```\n{input}```\n\n## Sample output\n\n```\n{answer}```\n",
            P::PROBLEM_NAME
        )
    }

    pub fn html<P: Packable>(&self) -> String {
        let mut page = format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n",
            P::PROBLEM_NAME
        );
        pulldown_cmark::html::push_html(
            &mut page,
            pulldown_cmark::Parser::new(&self.markdown::<P>()),
        );
        page + "</html>\n"
    }
}

/// How a checker is called.
#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Kattis,
    Testlib,
}

/// The puzzle's checker, if it needs one.
pub fn checker<P: Packable>(path: &str, convention: Convention) -> Option<File> {
    let is_testlib = convention == Convention::Testlib;
    Some(file(path, P::CHECKER?.replace("@TESTLIB@", &is_testlib.to_string())))
}
