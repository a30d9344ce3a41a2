//! Turns a [`Message`] into a sentence. All sentences are in `locales/`, in one Fluent file for each
//! language.

mod message;
mod quote;
mod read_error;

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use message::{Argument, Message};
pub use quote::{Word, count, excerpt, quote};

/// Each language's code and Fluent file.
pub const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A file is parsed when its first sentence is needed, so `solve` pays for none.
static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LOCALES.len()] =
    [const { OnceLock::new() }; LOCALES.len()];

/// One of the languages in `locales/`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language of logs, and of output for other programs.
    pub fn english() -> Self {
        Self::named("en").expect("the file en.ftl")
    }

    /// In the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// From a code or a locale: `es`, `zh-CN`, `es_MX.UTF-8`.
    pub fn named(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The name of its file, such as `es`.
    pub fn code(self) -> &'static str {
        LOCALES[self.0].0
    }

    /// The sentence in this language.
    pub fn say(self, message: &Message) -> String {
        let arguments = message.arguments.iter().map(|(name, value)| (*name, self.value(value)));
        self.format(message.id, message.attribute, &arguments.collect())
    }

    /// A line for each message.
    pub fn say_all(self, messages: &[Message]) -> String {
        messages.iter().map(|message| self.say(message)).collect::<Vec<_>>().join("\n")
    }

    /// The page's own sentences, by id. Each argument stays a blank such as `{$line}`.
    pub fn page_texts(self) -> impl Iterator<Item = (&'static str, String)> {
        let ids = LOCALES[self.0].1.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        ids.filter(|id| id.starts_with("page-")).filter_map(move |id| {
            let pattern = self.bundle().get_message(id)?.value()?;
            Some((id, self.bundle().format_pattern(pattern, None, &mut Vec::new()).into_owned()))
        })
    }

    fn value(self, argument: &Argument) -> FluentValue<'static> {
        let word = |id| self.format(id, None, &FluentArgs::new());
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.clone().into(),
            Argument::Message(message) => self.say(message).into(),
            Argument::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.say(item)).collect();
                items.join(&word("list-separator")).into()
            }
            Argument::Grouped(number) => {
                let digits = number.to_string();
                let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
                groups.collect::<Vec<_>>().join(&word("thousands-separator")).into()
            }
        }
    }

    fn format(self, id: &str, attribute: Option<&str>, arguments: &FluentArgs) -> String {
        let pattern = self.bundle().get_message(id).and_then(|message| match attribute {
            Some(name) => Some(message.get_attribute(name)?.value()),
            None => message.value(),
        });
        debug_assert!(pattern.is_some(), "{} lacks {id} {attribute:?}", self.code());
        let Some(pattern) = pattern else { return id.into() };
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.code());
        text.into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        BUNDLES[self.0].get_or_init(|| {
            let (code, text) = LOCALES[self.0];
            let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
            // Direction marks would end up in words that a student copies.
            bundle.set_use_isolating(false);
            let file = FluentResource::try_new(text.into()).expect("a valid Fluent file");
            bundle.add_resource_overriding(file);
            bundle
        })
    }
}

/// In English, for logs and for other programs.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::english().say(self))
    }
}
