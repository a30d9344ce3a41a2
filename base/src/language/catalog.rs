//! One crate's sentences, in each language.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentMessage, FluentResource};

/// The languages. [`messages!`](crate::messages) lists their files in the same order.
pub const CODES: [&str; 3] = ["en", "es", "zh"];

pub(super) type Bundle = FluentBundle<FluentResource>;

/// Declares the crate's catalog, from the Fluent files in its `locales/`. It goes in the crate's root.
#[macro_export]
macro_rules! messages {
    () => {
        /// The sentences that this crate says.
        pub static MESSAGES: $crate::language::Catalog = $crate::language::Catalog::new([
            include_str!("../locales/en.ftl"),
            include_str!("../locales/es.ftl"),
            include_str!("../locales/zh.ftl"),
        ]);
    };
}

/// A Fluent file for each language.
pub struct Catalog {
    pub(super) files: [&'static str; CODES.len()],
    /// A file is parsed when its first sentence is needed, so `solve` pays for none.
    bundles: [OnceLock<Bundle>; CODES.len()],
}

impl Catalog {
    /// The files are in the order of [`CODES`].
    pub const fn new(files: [&'static str; CODES.len()]) -> Self {
        Self { files, bundles: [const { OnceLock::new() }; CODES.len()] }
    }

    /// A sentence that several crates say is in this crate's own catalog.
    pub(super) fn find(&self, language: usize, id: &str) -> Option<(&Bundle, FluentMessage<'_>)> {
        [self, &crate::MESSAGES].into_iter().find_map(|catalog| {
            let bundle = catalog.bundle(language);
            Some((bundle, bundle.get_message(id)?))
        })
    }

    fn bundle(&self, language: usize) -> &Bundle {
        self.bundles[language].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(CODES[language].parse().into_iter().collect());
            // Direction marks would end up in words that a student copies.
            bundle.set_use_isolating(false);
            let file = FluentResource::try_new(self.files[language].into());
            bundle.add_resource_overriding(file.expect("a valid Fluent file"));
            bundle
        })
    }
}

/// No two catalogs share an id, so messages are told apart by the rest.
impl PartialEq for Catalog {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Catalog {}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Catalog")
    }
}
