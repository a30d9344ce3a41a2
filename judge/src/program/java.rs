//! Java wants a file named after its public class, and must be told which class to start.

use crate::io::text::regex;

/// A comment, a string, a character, a brace, a semicolon or a word.
const TOKEN: &str =
    r#"(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{};]|[^\s{}();<>,=/"']+"#;

#[derive(Default)]
pub struct Classes {
    pub package: Option<String>,
    pub public: Option<String>,
    /// With its package.
    pub main: String,
}

pub fn classes(source: &str) -> Classes {
    let mut words: Vec<&str> = regex(TOKEN).find_iter(source).map(|token| token.as_str()).collect();
    words.retain(|word| !word.starts_with(['/', '"', '\'']));
    let (mut package, mut class, mut public, mut main) = (None, "Main", None, None);
    let (mut depth, mut is_public) = (0, false);
    for pair in words.windows(2) {
        match (pair[0], depth) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            ("package", 0) => package = Some(pair[1].to_string()),
            ("public", 0) => is_public = true,
            ("class" | "interface" | "enum" | "record", 0) => {
                class = pair[1];
                public = public.or(std::mem::take(&mut is_public).then_some(class));
            }
            ("void", 1) if pair[1] == "main" && (main.is_none() || public == Some(class)) => {
                main = Some(class)
            }
            _ => {}
        }
    }
    let prefix = package.as_ref().map_or(String::new(), |package| format!("{package}."));
    let main = prefix + main.or(public).unwrap_or(class);
    Classes { package, public: public.map(String::from), main }
}

#[cfg(test)]
mod tests {
    use super::classes;

    #[test]
    fn comments_strings_and_inner_classes_are_not_taken_for_the_class() {
        let found = classes(
            "package a.b; // public class No {\n class Tool { public static class In {} char c = '{'; }
             /* class Nor { */ public final class Año<T>{ String s = \"}\"; }
             class Start { static public void main(String[] args) {} }",
        );
        assert_eq!((found.public.as_deref(), found.main.as_str()), (Some("Año"), "a.b.Start"));
    }
}
