//! What is to be said, in no language yet.

use super::catalog::Catalog;
use super::quote::Word;

/// The id of a sentence in the Fluent files, with the values for its blanks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub(super) catalog: &'static Catalog,
    pub(super) id: &'static str,
    pub(super) attribute: Option<&'static str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

/// The value for one blank of a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Argument {
    /// A number, which may also choose between singular and plural.
    Number(i64),
    /// A number with its thousands set apart.
    Grouped(usize),
    /// Text that is the same in every language.
    Text(String),
    /// Another sentence, in the same language.
    Message(Message),
    /// Several, with the language's separator between them.
    List(Vec<Message>),
}

/// `message!("place", row = 1, column)`, where `column` is short for `column = column`.
/// The id is looked up in the catalog of the crate that says this.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has its own catalog")]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::new(&crate::MESSAGES, $id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
}

impl Message {
    /// Tests compare ids, so that a sentence can be reworded.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The sentence with this id, with no blank filled yet.
    pub fn new(catalog: &'static Catalog, id: &'static str) -> Self {
        Self { catalog, id, attribute: None, arguments: Vec::new() }
    }

    /// Text that is the same in every language.
    pub fn verbatim(text: impl Into<String>) -> Self {
        message!("verbatim", text = text.into())
    }

    /// One of its further sentences, such as a mistake's advice.
    pub fn attribute(self, name: &'static str) -> Self {
        Self { attribute: Some(name), ..self }
    }

    /// Fills one blank.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

macro_rules! arguments {
    ($($($kind:ty),+ => |$value:ident| $argument:expr;)+) => {
        $($(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })+)+
    };
}

arguments! {
    u8, i32, i64 => |number| Self::Number(number as i64);
    u64, usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX));
    char, &str, &String, String, &Word => |text| Self::Text(text.to_string());
    Message => |message| Self::Message(message);
    Vec<Message> => |items| Self::List(items);
}
