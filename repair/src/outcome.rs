//! What the search for a fix found.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use mazejudge_base::language::{Argument, Language, Message, excerpt};
use mazejudge_base::message;
use mazejudge_base::report::Report;
use mazejudge_base::run::Denial;
use mazejudge_runner::Source;

const REMOVED: Style = AnsiColor::Red.on_default();
const ADDED: Style = AnsiColor::Green.on_default();
/// A longer line of source is cut.
const LONGEST_LINE: usize = 1_000;

pub struct Found {
    pub repair: Repair,
    pub second_bug: Option<SecondBug>,
}

/// What became of the search.
pub enum Repair {
    /// The edited program passed the problem's whole test.
    Fixed {
        source: Vec<u8>,
        /// How that differs from the user's.
        hunks: Vec<Hunk>,
        /// How many inputs it passed.
        cases: usize,
        /// Whether those are just the problem's own tests, with no fresh input.
        has_only_tests: bool,
    },
    /// No edit made it pass.
    NotFound {
        /// False if time ran out, or the user stopped the search.
        is_whole: bool,
        lead: Option<Lead>,
        /// What the compiler says of the program.
        warnings: Vec<Warning>,
    },
    /// Programs in its language are not edited.
    OtherLanguage,
    /// No edit was tried: none could be confined, and this line may write a file or run a command.
    Risky { line: usize },
    /// No edit was tried: they would be confined, and even the program itself is then refused this.
    Denied(Denial),
}

/// Where to look, though there is no repair.
pub enum Lead {
    /// A change that cures one mistake, and leaves another.
    PartialCure(Vec<Hunk>),
    /// The lines whose edits do most good, the best first.
    Suspects(Vec<Suspect>),
}

pub struct Suspect {
    pub line: usize,
    /// How many of the failing inputs an edit there cures. With none, it brings their outputs nearer.
    pub cured: usize,
    pub failing: usize,
}

/// Lines that change together.
#[derive(Clone)]
pub struct Hunk {
    /// The first, from 1, or the one that new lines go before.
    pub line: usize,
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

/// The bug that is left once the first is cured.
pub struct SecondBug {
    /// The change that cures the first.
    pub cure: Vec<Hunk>,
    /// The test of the program with that change.
    pub report: Report,
}

impl SecondBug {
    /// The lines that the cure changes.
    pub fn lines(&self) -> Vec<usize> {
        self.cure.iter().map(|hunk| hunk.line).collect()
    }

    /// What leads up to its report.
    pub fn introduction(&self) -> Message {
        let lines = self.lines().into_iter().map(|line| Message::verbatim(line.to_string()));
        message!("fix-second-bug", changes = self.cure.len(), lines = Vec::from_iter(lines))
    }
}

/// A compiler's warning.
pub struct Warning {
    pub line: usize,
    /// The compiler's own words.
    pub text: String,
}

impl Repair {
    /// The lines that are shown to matter.
    pub fn lines(&self) -> Vec<usize> {
        match self {
            Self::NotFound { lead: Some(Lead::Suspects(suspects)), .. } => {
                suspects.iter().map(|suspect| suspect.line).collect()
            }
            _ => self.hunks().iter().map(|hunk| hunk.line).collect(),
        }
    }

    fn hunks(&self) -> &[Hunk] {
        match self {
            Self::Fixed { hunks, .. }
            | Self::NotFound { lead: Some(Lead::PartialCure(hunks)), .. } => hunks,
            _ => &[],
        }
    }

    /// With colour codes. A hint has the lines, and not the edits.
    pub fn text(&self, source: &Source, is_hint: bool, language: Language) -> String {
        let mut text = String::new();
        for Hunk { line, removed, added } in self.hunks() {
            let what = if removed.is_empty() {
                message!("fix-adds-here")
            } else {
                message!("fix-changes-here")
            };
            let (mark, style) = if is_hint { (' ', Style::new()) } else { ('-', REMOVED) };
            let removed = removed.iter().map(|code| (mark, style, code));
            let added = added.iter().filter(|_| !is_hint).map(|code| ('+', ADDED, code));
            // Writing to a string cannot fail.
            let _ = writeln!(text, "{}", language.say(&at(source, *line, what)));
            for (mark, style, code) in removed.chain(added) {
                let _ = writeln!(text, "{style}{mark}{}{style:#}", excerpt(code, LONGEST_LINE));
            }
        }
        text + &language.say_all(&self.messages(source, is_hint)) + "\n"
    }

    /// The sentences that follow the changed lines.
    pub fn messages(&self, source: &Source, is_hint: bool) -> Vec<Message> {
        match *self {
            Self::Fixed { ref hunks, cases, has_only_tests, .. } => {
                let passed = match (is_hint, has_only_tests) {
                    (false, false) => message!("fix-passed"),
                    (true, false) => message!("fix-hint"),
                    (false, true) => message!("fix-passed-tests"),
                    (true, true) => message!("fix-hint-tests"),
                };
                vec![passed.with("changes", hunks.len()).with("cases", Argument::Grouped(cases))]
            }
            Self::NotFound { is_whole, ref lead, ref warnings } => {
                let mut said = lead.as_ref().map(|lead| lead.messages(source)).unwrap_or_default();
                said.push(if is_whole {
                    message!("fix-not-found")
                } else {
                    message!("fix-stopped")
                });
                said.extend(warnings.iter().map(|Warning { line, text }| {
                    at(source, *line, message!("fix-warning", text))
                }));
                said
            }
            Self::OtherLanguage => vec![message!("fix-other-language")],
            Self::Risky { line } => vec![message!("fix-risky", line)],
            Self::Denied(ref denial) => vec![message!("fix-denied"), denial.message()],
        }
    }
}

impl Lead {
    fn messages(&self, source: &Source) -> Vec<Message> {
        let Self::Suspects(suspects) = self else { return vec![message!("fix-partial")] };
        let mut said = Vec::new();
        for &Suspect { line, cured, failing } in suspects {
            let evidence = if cured > 0 {
                message!("fix-suspect", cured, failing)
            } else {
                message!("fix-suspect-nearer")
            };
            said.push(at(source, line, evidence));
            said.extend(
                source.line(line).map(|quoted| Message::verbatim(format!("    {}", quoted.code))),
            );
        }
        said
    }
}

/// `FILE:LINE: message`, which an editor can jump to.
pub fn at(source: &Source, line: usize, what: Message) -> Message {
    message!("at-line", file = &source.name, line = line.to_string(), what)
}
