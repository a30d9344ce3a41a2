//! Small helpers for messages.

/// "1 walk", "2 walks".
pub fn count<N: Copy + std::fmt::Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let ending = if noun.ends_with("sh") { "es" } else { "s" };
    format!("{number} {noun}{}", if number == N::from(1) { "" } else { ending })
}

/// Someone else's text, made safe to print and cut to so many characters.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut shown = String::new();
    for character in text.chars().take(most) {
        match character {
            '\'' | '"' | '\\' | '\t' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(most).is_some() { shown + "..." } else { shown }
}

/// A word of someone else's text, in backquotes.
pub fn quote(word: &str) -> String {
    format!("`{}`", excerpt(word, 40))
}

/// A number as the judges write it: no plus sign and no leading zero.
pub fn plain_number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}
