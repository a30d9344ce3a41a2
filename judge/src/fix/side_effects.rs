//! Finds the calls that make it unsafe to run a program's edits unconfined.
//!
//! An edit can turn on code that its author had turned off. But it only rearranges the names that
//! the source has, so a source with no way to write a file or run a command cannot gain one. When in
//! doubt, a call counts as such a way.

use mazejudge_mutate::Dialect;
use mazejudge_runner::io::text::regex;

/// A string, which stays, or a comment, which goes.
const C_COMMENT: &str = r#"(?s)("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|//[^\n]*|/\*.*?\*/"#;
const PYTHON_COMMENT: &str = r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#[^\n]*"#;

/// Uses of the names below that do no harm. The arguments of these calls are never edited.
const C_HARMLESS: &str = r#"(?x)
      \b f(re)?open \s* \( \s* "[^"]*" \s* , \s* "r[bt]?"
    | \b system \s* \( \s* "(?i:pause|cls)" \s* \)
    | \# \s* include \s* ( < (bits/stdc\+\+\.h | c?[a-z_]+ | (assert|ctype|float|inttypes|limits|malloc|math|memory|std[a-z]+|string|time)\.h) > | "bits/stdc\+\+\.h" )
    | \. \s* remove \b"#;
const PYTHON_HARMLESS: &str = r#"(?xm)
      \b open \s* \( \s* (0 | "[^"]*" | '[^']*') \s* (, \s* ["']r[bt]?["'] \s*)? \)
    | ^ \s* from \s+ MODULE \s+ import \b
    | ^ \s* import \s+ MODULE (\s* , \s* MODULE)* \s* $"#;
const PURE_MODULES: &str = "(array|bisect|collections|copy|dataclasses|enum|functools|heapq|itertools|math|queue|re|string|sys|threading|time|typing|__future__)";

/// Any other header or module may have such calls of its own.
const C_RISKY: &str = r"(?x) \# \s* include | \b (
      _?w?f?(re|d)?open(_s|at|64)? | _?creat | (basic_)?w?o?fstream | w?filebuf | filesystem | remove | rename
    | _?unlink | _?rmdir | f?truncate | _?w?system | _?popen | _?exec[lv]\w* | \w*spawn\w* | fork | syscall | _*asm_*
) \b";
const PYTHON_RISKY: &str = r"\b(import|open|exec|eval|__import__|getattr|modules|breakpoint)\b";
const JAVA_RISKY: &str = r"\b(File\w*|RandomAccessFile|Paths?|nio|Runtime|Process\w*|reflect|net|Formatter)\b|Print(Writer|Stream)\s*\(";
const JAVA_HARMLESS: &str = r"Print(Writer|Stream)\s*\(\s*(new\s+\w+\s*\(\s*)*System\.out|File(Reader|InputStream|NotFoundException)";

/// The number of the first line, from 1, that may write a file or run a command.
pub fn first_risky_line(source: &str, dialect: Dialect) -> Option<usize> {
    let (comment, harmless, risky) = match dialect {
        Dialect::Python => {
            (PYTHON_COMMENT, PYTHON_HARMLESS.replace("MODULE", PURE_MODULES), PYTHON_RISKY)
        }
        Dialect::Java => (C_COMMENT, JAVA_HARMLESS.into(), JAVA_RISKY),
        Dialect::C | Dialect::Cpp => (C_COMMENT, C_HARMLESS.into(), C_RISKY),
    };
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
        assert_eq!(first_risky_line(cpp, Dialect::Cpp), None);
        let python = "import sys, heapq\nfrom collections import deque\ndata = open(0).read()\n";
        assert_eq!(first_risky_line(python, Dialect::Python), None);
    }

    #[test]
    fn code_that_is_turned_off_counts() {
        let cpp = "/* a\nb */\nif (false) freopen(\"out\", \"w\", stdout);";
        assert_eq!(first_risky_line(cpp, Dialect::Cpp), Some(3));
        let python = "import sys\n\nif LOCAL:\n    sys.stdout = open('notes', 'w')\n";
        assert_eq!(first_risky_line(python, Dialect::Python), Some(4));
    }

    #[test]
    fn an_unknown_header_or_module_counts() {
        assert_eq!(first_risky_line("#include \"debug.h\"", Dialect::C), Some(1));
        assert_eq!(first_risky_line("#include <windows.h>", Dialect::C), Some(1));
        assert_eq!(first_risky_line("import sys, shutil", Dialect::Python), Some(1));
    }

    #[test]
    fn java_may_wrap_its_standard_output_and_no_other() {
        let java = "out = new PrintWriter(new BufferedOutputStream(System.out));\nlog = new PrintWriter(name);";
        assert_eq!(first_risky_line(java, Dialect::Java), Some(2));
    }
}
