//! More time for slower languages: `py=3,java=2`.

use mazejudge_base::run::Limits;
use mazejudge_runner::{LanguageKind, TOOLCHAINS};

const LARGEST_FACTOR: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct TimeFactor(LanguageKind, f64);

impl TimeFactor {
    /// One `LANGUAGE=FACTOR`. A language is given by its name or an extension.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (language, factor) =
            text.split_once('=').ok_or("write a language and a factor, as in `py=3`")?;
        let language = language.trim().to_lowercase();
        let toolchain = TOOLCHAINS.iter().find(|toolchain| {
            toolchain.name.to_lowercase() == language || toolchain.extensions.contains(&&*language)
        });
        let known: Vec<_> = TOOLCHAINS.iter().map(|toolchain| toolchain.extensions[0]).collect();
        let toolchain = toolchain.ok_or(format!("the languages are {}", known.join(", ")))?;
        match factor.trim().parse() {
            Ok(factor) if factor > 0.0 && factor <= LARGEST_FACTOR => {
                Ok(Self(toolchain.kind, factor))
            }
            _ => Err(format!("a factor is a number over 0, and at most {LARGEST_FACTOR}")),
        }
    }

    /// The limits for a language. Of two factors for it, the later counts.
    pub fn apply(factors: &[Self], limits: Limits, kind: LanguageKind) -> Limits {
        let factor = factors.iter().rfind(|factor| factor.0 == kind);
        factor.map_or(limits, |factor| limits.with_cpu(limits.cpu.mul_f64(factor.1)))
    }
}
