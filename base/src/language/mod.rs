//! Turns a [`Message`] into a sentence. Each crate has its sentences in its `locales/`, in one Fluent
//! file for each language.

mod catalog;
mod message;
mod quote;

use std::fmt;

pub use catalog::{CODES, Catalog};
use fluent_bundle::{FluentArgs, FluentValue};
pub use message::{Argument, Message};
pub use quote::{Word, count, excerpt, quote};

use crate::message;

/// One of [`CODES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language of logs, and of output for other programs.
    pub fn english() -> Self {
        Self::named("en").expect("the file en.ftl")
    }

    /// In the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    /// From a code or a locale: `es`, `zh-CN`, `es_MX.UTF-8`.
    pub fn named(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The name of its files, such as `es`.
    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// The sentence in this language.
    pub fn say(self, message: &Message) -> String {
        let Message { catalog, id, attribute, arguments } = message;
        let found = catalog.find(self.0, id).and_then(|(bundle, found)| match attribute {
            Some(name) => Some((bundle, found.get_attribute(name)?.value())),
            None => Some((bundle, found.value()?)),
        });
        debug_assert!(found.is_some(), "{} lacks {id} {attribute:?}", self.code());
        let Some((bundle, pattern)) = found else { return id.to_string() };
        let values: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.code());
        text.into_owned()
    }

    /// A line for each message.
    pub fn say_all(self, messages: &[Message]) -> String {
        messages.iter().map(|message| self.say(message)).collect::<Vec<_>>().join("\n")
    }

    /// Each sentence of a catalog, by id. Each argument stays a blank such as `{$line}`.
    pub fn texts(self, catalog: &Catalog) -> impl Iterator<Item = (&'static str, String)> {
        let lines = catalog.files[self.0].lines();
        lines.filter_map(move |line| {
            let (id, _) = line.split_once(" =")?;
            let (bundle, message) = catalog.find(self.0, id)?;
            Some((id, bundle.format_pattern(message.value()?, None, &mut Vec::new()).into_owned()))
        })
    }

    fn value(self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.clone().into(),
            Argument::Message(message) => self.say(message).into(),
            Argument::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.say(item)).collect();
                items.join(&self.say(&message!("list-separator"))).into()
            }
            Argument::Grouped(number) => {
                let digits = number.to_string();
                let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
                groups.collect::<Vec<_>>().join(&self.say(&message!("thousands-separator"))).into()
            }
        }
    }
}

/// In English, for logs and for other programs.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::english().say(self))
    }
}
