//! The parts of a reader's error: English for this crate's users, with an id for translators.

/// A part of a sentence.
#[derive(Debug, Clone)]
pub struct Phrase {
    /// `None` for a number, or for text that is the same in every language.
    pub id: Option<&'static str>,
    /// With its blanks filled.
    pub english: String,
    /// What fills each blank, by its name.
    pub blanks: Vec<(&'static str, Phrase)>,
}

/// `phrase!("id", "row {row} of {height}", row = at.row + 1, height)`
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $(let $name = $crate::read::Phrase::from($crate::read::phrase!(@value $name $($value)?));)*
        $crate::read::Phrase {
            id: Some($id),
            english: format!($english $(, $name = $name.english)*),
            blanks: vec![$((stringify!($name), $name)),*],
        }
    }};
}
pub(crate) use phrase;

impl From<String> for Phrase {
    fn from(english: String) -> Self {
        Self { id: None, english, blanks: Vec::new() }
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        number.to_string().into()
    }
}
