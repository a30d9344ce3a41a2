//! Each kind of slip is undone by some edit, and what must not be edited is not.

use mazejudge_mutate::{Dialect, Edit, Places, apply, edits};

const WORDS: [&str; 3] = ["IMPOSIBLE", "INF", "0"];

fn edited(source: &str, dialect: Dialect) -> Vec<String> {
    let text = |edit| String::from_utf8(apply(source.as_bytes(), &[edit])).unwrap();
    edits(source.as_bytes(), dialect, &WORDS).into_iter().map(text).collect()
}

fn in_main(code: &str) -> String {
    format!("int n, m, a[50][50];\nint main() {{\n    {code}\n}}\n")
}

#[test]
fn slips_in_c_and_cpp_are_undone() {
    for (wrong, right) in [
        ("if (n > 3) go();", "if (n >= 3) go();"),
        ("if (n = 3) go();", "if (n == 3) go();"),
        ("go(a[n][n]);", "go(a[n][m]);"),
        ("go(a[n][m]);", "go(a[n][m + 1]);"),
        ("go(n < 1 && m < 2);", "go(m < 1 && n < 2);"),
        (r#"puts("IMPOSSIBLE");"#, r#"puts("IMPOSIBLE");"#),
        (r#"go("nswe");"#, r#"go("nesw");"#),
        ("int d[] = {0, 1, 0, -1};", "int d[] = {0, -1, 0, 1};"),
        ("go((n + 1) % 4); go((n + 3) % 4);", "go((n + 3) % 4); go((n + 1) % 4);"),
        ("go((n - 1) % 4);", "go((n - 1 + 4) % 4);"),
        ("while (go() < n * m) n++;", "while (go() < 4 * n * m) n++;"),
        ("memset(a, 0, n * m);", "memset(a, 0, sizeof(a));"),
        ("go();\n    stop();", "stop();"),
        ("go();\n    stop();", "stop();\n    go();"),
        ("while (n) { if (m) { go(); } }", "while (n) { if (m) { go(); continue; } }"),
        ("while (scanf(&n)) { go(); }", "while (scanf(&n)) { memset(a, 0, sizeof(a)); go(); }"),
        ("short k[200];", "int k[200];"),
        ("int k[200];", "int k[405];"),
    ] {
        for dialect in [Dialect::C, Dialect::Cpp] {
            assert!(
                edited(&in_main(wrong), dialect).contains(&in_main(right)),
                "{dialect:?}: {right}"
            );
        }
    }
}

#[test]
fn slips_in_python_are_undone() {
    for (wrong, right) in [
        ("x = q.pop()\n", "x = q.popleft()\n"),
        ("if x in seen:\n    go()\n", "if x not in seen:\n    go()\n"),
        ("for k in ks:\n    go()\n    n += 1\n", "for k in ks:\n    go()\nn += 1\n"),
        ("for k in ks:\r\n    go()\r\nn += 1\r\n", "for k in ks:\r\n    go()\r\n    n += 1\r\n"),
        ("r, c = go()\nstop(r, r)\n", "r, c = go()\nstop(r, c)\n"),
        ("D = ['n', 's', 'w', 'e']\n", "D = ['n', 'w', 's', 'e']\n"),
    ] {
        assert!(edited(wrong, Dialect::Python).iter().any(|text| text == right), "{right}");
    }
}

#[test]
fn the_arguments_of_a_call_that_names_a_file_or_a_command_stay() {
    let c = in_main(
        r#"int k = 3; char name[] = "nswe"; system(names[n + 1]); remove(name + k); go(m < 2);"#,
    );
    let python = "k = 3\nos.remove(names[k + 1])\nsubprocess.run(['rm', 'a', 'b', 'c'])\nopen('nswe', 'w')\ngo(m < 2)\n";
    for (source, dialect, calls) in [
        (
            &*c,
            Dialect::Cpp,
            &["k = 3", r#""nswe""#, "system(names[n + 1])", "remove(name + k)"][..],
        ),
        (
            python,
            Dialect::Python,
            &[
                "k = 3",
                "os.remove(names[k + 1])",
                "run(['rm', 'a', 'b', 'c'])",
                "open('nswe', 'w')",
            ],
        ),
    ] {
        let all = edited(source, dialect);
        assert!(all.iter().any(|text| text.contains("m <= 2")));
        for (text, call) in all.iter().flat_map(|text| calls.iter().map(move |call| (text, call))) {
            assert!(
                text.contains(call) || text.len() + call.len() <= source.len() + "pass".len(),
                "{text}"
            );
        }
    }
}

#[test]
fn bytes_in_any_encoding_are_kept() {
    let source = b"int main() { // \xd2\xc6\xb6\xaf\r\n  go(1 /* \xf1 */ + 2);\r\n}\r\n";
    let all = edits(source, Dialect::Cpp, &[]);
    assert!(all.len() > 5);
    for text in all.into_iter().map(|edit| apply(source, &[edit])) {
        assert!(text.starts_with(b"int main() { // \xd2\xc6\xb6\xaf\r\n") && !text.contains(&0xef));
    }
}

#[test]
fn a_second_edit_is_taken_back_to_the_first_source() {
    let source = in_main("go(n < 9);\n    if (m > 1) stop();");
    for first in edits(source.as_bytes(), Dialect::C, &[]) {
        let once = apply(source.as_bytes(), std::slice::from_ref(&first));
        let seconds: Vec<Edit> = edits(&once, Dialect::C, &[]);
        for second in seconds {
            let Some(rebased) = second.rebased(std::slice::from_ref(&first)) else { continue };
            assert_eq!(
                apply(source.as_bytes(), &[first.clone(), rebased]),
                apply(&once, &[second])
            );
        }
    }
}

#[test]
fn an_error_in_a_schema_is_traced_to_its_edit() {
    let source = in_main("if (n < 3) go();");
    let all = edits(source.as_bytes(), Dialect::Cpp, &[]);
    let places = Places::of(source.as_bytes(), Dialect::Cpp);
    let schema = mazejudge_mutate::Schema::new(
        &places,
        (1..).zip(&all).filter(|(_, edit)| places.hold(edit)),
    );
    let text = String::from_utf8(schema.source.clone()).unwrap();
    let line = text.lines().position(|line| line.contains("n <= 3")).unwrap() + 1;
    let [number] = schema.blamed(&[line])[..] else { panic!("{text}") };
    assert_eq!(
        apply(source.as_bytes(), &all[number - 1..number]),
        in_main("if (n <= 3) go();").as_bytes()
    );
}
