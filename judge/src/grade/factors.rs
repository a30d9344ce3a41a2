//! More time for slower languages: `py=3,java=2`.

use std::collections::HashMap;

use mazejudge_core::stress::Limits;

use crate::program::{Kind, TOOLCHAINS};

const LARGEST_FACTOR: f64 = 100.0;

pub struct TimeFactors(HashMap<Kind, f64>);

impl TimeFactors {
    pub fn new(factors: &[(Kind, f64)]) -> Self {
        Self(factors.iter().copied().collect())
    }

    /// One `LANGUAGE=FACTOR`. A language is given by its name or an extension.
    pub fn parse(text: &str) -> Result<(Kind, f64), String> {
        let (language, factor) =
            text.split_once('=').ok_or("write a language and a factor, as in `py=3`")?;
        let language = language.trim().to_lowercase();
        let toolchain = TOOLCHAINS.iter().find(|toolchain| {
            toolchain.name.to_lowercase() == language || toolchain.extensions.contains(&&*language)
        });
        let toolchain = toolchain.ok_or_else(|| {
            let known: Vec<_> =
                TOOLCHAINS.iter().map(|toolchain| toolchain.extensions[0]).collect();
            format!("the languages are {}", known.join(", "))
        })?;
        match factor.trim().parse() {
            Ok(factor) if factor > 0.0 && factor <= LARGEST_FACTOR => Ok((toolchain.kind, factor)),
            _ => Err(format!("a factor is a number over 0, and at most {LARGEST_FACTOR}")),
        }
    }

    pub fn limits(&self, limits: Limits, kind: Kind) -> Limits {
        self.0
            .get(&kind)
            .map_or(limits, |&factor| Limits::new(limits.cpu.mul_f64(factor), limits.memory))
    }
}
