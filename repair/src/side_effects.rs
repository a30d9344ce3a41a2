//! Finds the calls that make it unsafe to run a program's edits unconfined.
//!
//! An edit can turn on code that its author had turned off. But it only rearranges the names that
//! the source has, so a source with no way to write a file or run a command cannot gain one. When in
//! doubt, a call counts as such a way.

use mazejudge_runner::io::text::regex;

use crate::lang::{Lang, Risks};

/// The number of the first line, from 1, that may write a file or run a command.
pub fn first_risky_line(source: &str, lang: Lang) -> Option<usize> {
    let Risks { comment, harmless, risky } = lang.language().risks();
    // What is taken out leaves its line ends, so that the lines keep their numbers.
    let line_ends = |text: &str| "\n".repeat(text.matches('\n').count());
    let code = regex(comment).replace_all(source, |found: &regex_lite::Captures| {
        found.get(1).map_or_else(|| line_ends(&found[0]), |string| string.as_str().into())
    });
    let code =
        regex(&harmless).replace_all(&code, |found: &regex_lite::Captures| line_ends(&found[0]));
    let found = regex(risky).find(&code)?;
    Some(code[..found.start()].matches('\n').count() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_pausing_and_comments_are_harmless() {
        let cpp = "#include <cstdio>\n// freopen(\"out\", \"w\", stdout);\n\
                   int main() { freopen(\"in\", \"r\", stdin); system(\"pause\"); }";
        assert_eq!(first_risky_line(cpp, Lang::Cpp), None);
        let python = "import sys, heapq\nfrom collections import deque\ndata = open(0).read()\n";
        assert_eq!(first_risky_line(python, Lang::Python), None);
    }

    #[test]
    fn code_that_is_turned_off_counts() {
        let cpp = "/* a\nb */\nif (false) freopen(\"out\", \"w\", stdout);";
        assert_eq!(first_risky_line(cpp, Lang::Cpp), Some(3));
        let python = "import sys\n\nif LOCAL:\n    sys.stdout = open('notes', 'w')\n";
        assert_eq!(first_risky_line(python, Lang::Python), Some(4));
    }

    #[test]
    fn an_unknown_header_or_module_counts() {
        assert_eq!(first_risky_line("#include \"debug.h\"", Lang::C), Some(1));
        assert_eq!(first_risky_line("#include <windows.h>", Lang::C), Some(1));
        assert_eq!(first_risky_line("import sys, shutil", Lang::Python), Some(1));
    }

    #[test]
    fn java_may_wrap_its_standard_output_and_no_other() {
        let java = "out = new PrintWriter(new BufferedOutputStream(System.out));\nlog = new PrintWriter(name);";
        assert_eq!(first_risky_line(java, Lang::Java), Some(2));
    }
}
