//! Java needs a file that is named after its public class, and the name of the class to start.

use tree_sitter::{Node, Parser};

/// What a Java source declares at its top level.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Classes {
    /// Its package, with dots.
    pub package: Option<String>,
    /// Its public class.
    pub public: Option<String>,
    /// The class to start, with its package.
    pub main: String,
}

impl Classes {
    /// Reads as much as it can of a source, which may have errors.
    pub fn of(source: &str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("a grammar of this version");
        let tree = parser.parse(source, None).expect("a parser with no time limit");
        let text = |node: Node| source[node.byte_range()].to_string();
        let name = |class: &Node| field(*class, "name").map(text);

        let top_level = parts(tree.root_node());
        let package = top_level.iter().find(|node| node.kind() == "package_declaration");
        let package = package.and_then(|&node| parts(node).pop()).map(text);
        // In a compact source the methods stand alone, and the file's name is the class's.
        let is_main = |node: &Node| {
            node.kind() == "method_declaration" && name(node).is_some_and(|name| name == "main")
        };
        if top_level.iter().any(is_main) {
            return Self { package, public: Some("Main".into()), main: "Main".into() };
        }
        let classes: Vec<Node> = top_level.into_iter().filter(|&node| is_class(node)).collect();
        let public = classes.iter().find(|&&class| is_public(class));

        let has_main = |class: &&Node| methods(**class).iter().any(is_main);
        let with_main = public.filter(has_main).or_else(|| classes.iter().find(has_main));
        let main = with_main.or(public).or(classes.last()).and_then(name).unwrap_or("Main".into());
        let main = match &package {
            Some(package) => format!("{package}.{main}"),
            None => main,
        };
        Self { package, public: public.and_then(name), main }
    }
}

fn is_class(node: Node) -> bool {
    matches!(
        node.kind(),
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration"
    )
}

fn is_public(class: Node) -> bool {
    let modifiers = parts(class).into_iter().find(|part| part.kind() == "modifiers");
    modifiers.is_some_and(|list| list.children(&mut list.walk()).any(|it| it.kind() == "public"))
}

fn methods(class: Node) -> Vec<Node> {
    let mut members = field(class, "body").map(parts).unwrap_or_default();
    // An enum's methods are one level further in, after its constants.
    if let Some(&declarations) = members.last().filter(|it| it.kind() == "enum_body_declarations") {
        members = parts(declarations);
    }
    members.retain(|member| member.kind() == "method_declaration");
    members
}

/// The named children, without comments.
fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|part| !part.is_extra()).collect()
}

fn field<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    node.child_by_field_name(name)
}

#[cfg(test)]
mod tests {
    use super::Classes;

    #[test]
    fn comments_strings_and_inner_classes_are_not_taken_for_the_class() {
        let found = Classes::of(
            "package a.b; // public class No {\n class Tool { public static class In {} char c = '{'; }
             /* class Nor { */ public final class Año<T>{ String s = \"}\"; }
             class Start { static public void main(String[] args) {} }",
        );
        assert_eq!(found.public.unwrap(), "Año");
        assert_eq!(found.main, "a.b.Start");
    }

    #[test]
    fn a_typing_mistake_does_not_hide_the_public_class() {
        let found = Classes::of("public class Maze { void main() { int steps = 0 } }");
        assert_eq!(found.public.unwrap(), "Maze");
    }

    #[test]
    fn a_compact_source_is_its_own_class() {
        let found = Classes::of("record Cell(int row) {}\nvoid main() { IO.println(1); }");
        assert_eq!((found.public.unwrap().as_str(), found.main.as_str()), ("Main", "Main"));
    }
}
