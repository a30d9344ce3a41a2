//! What every layout is made from: the tests, the limits, the statement and the checker.

use mazejudge_core::problem::Dialect;
use mazejudge_runner::io::text::regex;

use super::assets::{Packable, StatementLanguage, fill_in};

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
    pub language: StatementLanguage,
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

    pub fn title<P: Packable>(&self) -> &'static str {
        P::PROBLEM_NAMES[self.language as usize]
    }

    fn statement<P: Packable>(&self) -> String {
        fill_in::<P>(P::STATEMENTS[self.language as usize], self.dialect)
    }

    pub fn tex<P: Packable>(&self) -> String {
        format!("\\problemname{{{}}}\n\n{}", self.title::<P>(), self.statement::<P>())
    }

    /// The same statement, with the limits and the sample. Our statements use little of LaTeX, and
    /// their formulas read well as plain text.
    pub fn markdown<P: Packable>(&self) -> String {
        let mut text = self.statement::<P>().replace("``", "“").replace("''", "”");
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
        let [time, memory, sample_input, sample_output] = match self.language {
            StatementLanguage::En => {
                ["Time limit", "Memory limit", "Sample input", "Sample output"]
            }
            StatementLanguage::Es => {
                ["Límite de tiempo", "Límite de memoria", "Entrada de ejemplo", "Salida de ejemplo"]
            }
            StatementLanguage::Zh => ["时间限制", "内存限制", "输入样例", "输出样例"],
        };
        format!(
            "# {}\n\n{time}: {seconds} s. {memory}: {megabytes} MB.\n\n{text}\n\
             ## {sample_input}\n\n```\n{input}```\n\n## {sample_output}\n\n```\n{answer}```\n",
            self.title::<P>()
        )
    }

    pub fn html<P: Packable>(&self) -> String {
        let mut page = format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n",
            self.language.code(),
            self.title::<P>()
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
