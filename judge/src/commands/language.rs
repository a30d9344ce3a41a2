//! The argument that chooses the language of a report.

use std::io::{self, IsTerminal};

use mazejudge_base::language::Language;

#[derive(clap::Args)]
pub struct LanguageArg {
    /// The language of reports and errors: en, es or zh [default: the system's on a terminal, else en]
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
        let system =
            || first_known(sys_locale::get_locales()).filter(|_| io::stdout().is_terminal());
        self.chosen().or_else(system).unwrap_or_else(Language::english)
    }

    /// The language that the user has named.
    pub fn chosen(&self) -> Option<Language> {
        Language::named(self.lang.as_deref()?)
    }
}

fn first_known(mut locales: impl Iterator<Item = String>) -> Option<Language> {
    locales.find_map(|locale| Language::named(&locale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_that_we_lack_gives_way_to_the_next() {
        let locales = ["ca-ES", "es", "en"].map(String::from);
        assert_eq!(first_known(locales.into_iter()), Language::named("es"));
    }
}
