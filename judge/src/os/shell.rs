//! Quotes words so that they can be pasted into the user's shell.

use std::ffi::OsStr;

/// Each after a space.
pub fn words(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let quote = if cfg!(windows) { for_powershell } else { for_posix };
    words.into_iter().map(|word| format!(" {}", quote(&word.as_ref().to_string_lossy()))).collect()
}

fn for_posix(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !word.contains(char::is_control) => quoted.into_owned(),
        // Written as they are, control characters would act on the terminal.
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}

fn for_powershell(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || r"._-/\:".contains(c);
    // PowerShell cuts a bare option at its first dot or colon.
    if !word.is_empty()
        && word.chars().all(is_plain)
        && !(word.starts_with('-') && word.contains(['.', ':']))
    {
        return word.into();
    }
    let escaped = word.chars().map(|c| match c {
        '\'' | '‘' | '’' | '‚' | '‛' => format!("{c}{c}"),
        _ => c.to_string(),
    });
    format!("'{}'", escaped.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stay_words_in_either_shell() {
        let words = [r".\a.exe", "my file's.cpp", "$x;y", "-Dx.y", ""];
        assert_eq!(
            words.map(for_powershell),
            [r".\a.exe", "'my file''s.cpp'", "'$x;y'", "'-Dx.y'", "''"]
        );
        assert_eq!(["a.cpp", "$x y", "a\x1b'"].map(for_posix), ["a.cpp", "'$x y'", r"$'a\x1b\''"]);
    }
}
