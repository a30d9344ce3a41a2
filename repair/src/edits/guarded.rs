//! The parts of a source that no edit may alter: whatever says which file or command a call acts on.

use std::ops::Range;

use tree_sitter::Node;

use crate::edits::syntax::{Syntax, declared, field, is_field, walk};
use crate::lang::{Form, HasForm};

/// Calls and types whose arguments name a file or a command.
#[rustfmt::skip]
const FILE_CALLS: &[&str] = &[
    "fopen", "freopen", "fopen_s", "freopen_s", "open", "openat", "creat", "system", "popen",
    "remove", "unlink", "rename", "rmdir", "mkdir", "chdir", "chmod", "truncate", "link", "symlink",
    "kill", "exec", "eval", "execl", "execlp", "execle", "execv", "execvp", "execve", "ifstream",
    "ofstream", "fstream", "Path", "FileIO", "File", "FileWriter", "FileOutputStream", "ProcessBuilder",
];
/// The same holds for all that is in these modules.
const FILE_MODULES: &[&str] =
    &["os", "shutil", "subprocess", "pathlib", "filesystem", "fs", "Files", "Paths"];

/// The bytes of each such call, and of whatever gives a value to a variable in one.
pub fn guarded(syntax: &Syntax) -> Vec<Range<usize>> {
    let calls: Vec<Node> = walk(syntax.root()).filter(|&node| is_file_call(syntax, node)).collect();
    let variables: Vec<&[u8]> = calls
        .iter()
        .flat_map(|&call| walk(call))
        .filter(|&node| node.form() == Form::Name && !is_field(node, "function"))
        .map(|node| syntax.bytes(node))
        .collect();
    let sets_one_of_them = |&node: &Node| {
        assigned_name(node).is_some_and(|name| variables.contains(&syntax.bytes(name)))
    };
    let assignments = walk(syntax.root()).filter(sets_one_of_them);
    calls.iter().copied().chain(assignments).map(|node| node.byte_range()).collect()
}

/// A declaration counts too, as in `ofstream out("log")`.
fn is_file_call(syntax: &Syntax, node: Node) -> bool {
    let name = match node.form() {
        Form::Declaration | Form::Creation => "type",
        Form::Call if syntax.is_java() => "object",
        _ => "function",
    };
    field(node, name).is_some_and(|callee| {
        let text = syntax.text(callee);
        let mut path = text.split(['.', ':', '>']);
        path.any(|word| FILE_CALLS.contains(&word) || FILE_MODULES.contains(&word))
    })
}

fn assigned_name(node: Node) -> Option<Node> {
    match node.form() {
        Form::Initialised => declared(node),
        Form::Constant => field(node, "name"),
        form if form.is_assignment() => field(node, "left"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::Lang;

    #[test]
    fn a_files_name_is_guarded_where_it_is_set_and_where_it_is_used() {
        let source = "name = 'out'\nsteps = 1\nlog = open(name, 'w')\n";
        let ranges = guarded(&Syntax::parse(source.as_bytes(), Lang::Python));
        let texts: Vec<&str> = ranges.into_iter().map(|range| &source[range]).collect();
        assert_eq!(texts, ["open(name, 'w')", "name = 'out'"]);
    }
}
