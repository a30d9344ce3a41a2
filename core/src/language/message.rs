//! What is to be said, in no language yet.

use mazejudge_solver::Direction;

use super::quote::Word;

/// The id of a sentence in the Fluent files, with the values for its blanks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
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
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
}

impl Message {
    /// Tests compare ids, so that a sentence can be reworded.
    #[cfg(test)]
    pub(crate) fn id(&self) -> &'static str {
        self.id
    }

    /// The sentence with this id, with no blank filled yet.
    pub fn new(id: &'static str) -> Self {
        Self { id, attribute: None, arguments: Vec::new() }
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

impl From<Direction> for Message {
    fn from(way: Direction) -> Self {
        Self::new(["north", "east", "south", "west"][way as usize])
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
    Direction => |way| Self::Message(way.into());
    Vec<Message> => |items| Self::List(items);
}
