//! Lets many Java programs run in one virtual machine.

use tree_sitter::Node;

use crate::edits::syntax::{Syntax, field, is_loop, parts, walk};
use crate::edits::{Change, Edit, Kind, apply};
use crate::lang::Lang;

/// The source in this package, to be run by the class `mazejudge.Mazejudge`. Each turn of a loop and
/// each method calls its `tick`, which can stop the program. Its `exit` stands in for the system's.
/// Every line keeps its number.
pub fn hosted(source: &[u8], package: &str) -> Vec<u8> {
    let syntax = Syntax::parse(source, Lang::Java);
    let mut changes =
        vec![Change::at(0, format!("package {package}; import mazejudge.Mazejudge; "))];
    changes.extend(class_around_compact_source(&syntax));
    for node in walk(syntax.root()) {
        changes.extend(for_the_host(&syntax, node).unwrap_or_default());
    }
    apply(source, &[Edit::new(Kind::Addition, changes)])
}

/// A compact source cannot be in a package, so it gets the class and the import that it implies.
fn class_around_compact_source(syntax: &Syntax) -> Vec<Change> {
    let top_level = parts(syntax.root());
    if !top_level.iter().any(|node| node.kind() == "method_declaration") {
        return Vec::new();
    }
    let imports = top_level.iter().filter(|node| node.kind() == "import_declaration");
    let start = imports.map(Node::end_byte).max().unwrap_or(0);
    vec![
        Change::at(start, " import module java.base; class Main { "),
        Change::at(syntax.root().end_byte(), "\n}"),
    ]
}

fn for_the_host(syntax: &Syntax, node: Node) -> Option<Vec<Change>> {
    let replaced = |node: Node, text| vec![Change::new(node.byte_range(), text)];
    Some(match node.kind() {
        "package_declaration" => replaced(node, ""),
        "method_declaration" => {
            vec![Change::at(field(node, "body")?.start_byte() + 1, "Mazejudge.tick();")]
        }
        "method_invocation" if syntax.compact(node).starts_with("System.exit(") => {
            replaced(field(node, "object")?, "Mazejudge")
        }
        // The process's own streams belong to the host.
        "object_creation_expression" => match &*syntax.compact(node) {
            "newFileInputStream(FileDescriptor.in)" => replaced(node, "System.in"),
            "newFileOutputStream(FileDescriptor.out)" => replaced(node, "System.out"),
            _ => return None,
        },
        _ => {
            let body = field(node, "body").filter(|_| is_loop(node))?;
            vec![
                Change::at(body.start_byte(), "{ Mazejudge.tick(); "),
                Change::at(body.end_byte(), " }"),
            ]
        }
    })
}

#[cfg(test)]
mod tests {
    use super::hosted;

    #[test]
    fn a_guest_can_be_stopped_and_cannot_stop_its_host() {
        let guest =
            hosted(b"package a;\nclass A { void f() { while (true) System.exit(0); } }", "p");
        let wanted = "package p; import mazejudge.Mazejudge; \nclass A { void f() {Mazejudge.tick(); while (true) { Mazejudge.tick(); Mazejudge.exit(0); } } }";
        assert_eq!(String::from_utf8(guest).unwrap(), wanted);
    }
}
