//! The argument that chooses the language of a report.

use std::io::{self, IsTerminal};

use mazejudge_core::language::Language;

#[derive(clap::Args)]
pub struct LanguageArg {
    /// The language of the report: en, es or zh [default: the system's on a terminal, else en]
    #[arg(long, env = "MAZEJUDGE_LANG", hide_env_values = true, value_name = "CODE", value_parser = named)]
    lang: Option<String>,
}

/// An empty variable is as good as none.
fn named(code: &str) -> Result<String, String> {
    if code.is_empty() || Language::named(code).is_some() {
        return Ok(code.into());
    }
    let codes: Vec<_> = Language::all().map(Language::code).collect();
    Err(format!("expected one of {}", codes.join(", ")))
}

impl LanguageArg {
    /// Whoever reads a pipe or a file may be a program, and gets English unless told otherwise.
    pub fn get(&self) -> Language {
        let system = || sys_locale::get_locale().filter(|_| io::stdout().is_terminal());
        let code = self.lang.clone().filter(|code| !code.is_empty()).or_else(system);
        code.and_then(|code| Language::named(&code)).unwrap_or_else(Language::english)
    }
}
