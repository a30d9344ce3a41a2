//! Each kind of slip is undone by some edit, and what must not be edited is not.

use mazejudge_problem::Hints;
use mazejudge_repair::Lang;
use mazejudge_repair::edits::{Edit, Places, apply, edits};

const HINTS: Hints = Hints {
    words: &["IMPOSIBLE", "INF", "0"],
    headings: Some(4),
    capitals_cost_more: true,
    stands_on_corners: true,
    inputs: None,
};

fn edited(source: &str, lang: Lang) -> Vec<String> {
    let text = |edit| String::from_utf8(apply(source.as_bytes(), &[edit])).unwrap();
    edits(source.as_bytes(), lang, HINTS).into_iter().map(text).collect()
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
        for lang in [Lang::C, Lang::Cpp] {
            assert!(edited(&in_main(wrong), lang).contains(&in_main(right)), "{lang:?}: {right}");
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
        assert!(edited(wrong, Lang::Python).iter().any(|text| text == right), "{right}");
    }
}

#[test]
fn the_arguments_of_a_call_that_names_a_file_or_a_command_stay() {
    let c = in_main(
        r#"int k = 3; char name[] = "nswe"; system(names[n + 1]); remove(name + k); go(m < 2);"#,
    );
    let python = "k = 3\nos.remove(names[k + 1])\nsubprocess.run(['rm', 'a', 'b', 'c'])\nopen('nswe', 'w')\ngo(m < 2)\n";
    for (source, lang, calls) in [
        (&*c, Lang::Cpp, &["k = 3", r#""nswe""#, "system(names[n + 1])", "remove(name + k)"][..]),
        (
            python,
            Lang::Python,
            &[
                "k = 3",
                "os.remove(names[k + 1])",
                "run(['rm', 'a', 'b', 'c'])",
                "open('nswe', 'w')",
            ],
        ),
    ] {
        let all = edited(source, lang);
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
    let all = edits(source, Lang::Cpp, HINTS);
    assert!(all.len() > 5);
    for text in all.into_iter().map(|edit| apply(source, &[edit])) {
        assert!(text.starts_with(b"int main() { // \xd2\xc6\xb6\xaf\r\n") && !text.contains(&0xef));
    }
}

#[test]
fn a_second_edit_is_taken_back_to_the_first_source() {
    let source = in_main("go(n < 9);\n    if (m > 1) stop();");
    for first in edits(source.as_bytes(), Lang::C, HINTS) {
        let once = apply(source.as_bytes(), std::slice::from_ref(&first));
        let seconds: Vec<Edit> = edits(&once, Lang::C, HINTS);
        for second in seconds {
            let both = second.after(std::slice::from_ref(&first), &once);
            assert_eq!(apply(source.as_bytes(), &both), apply(&once, &[second]));
        }
    }
}

#[test]
fn an_error_in_a_schema_is_traced_to_its_edit() {
    let source = in_main("if (n < 3) go();");
    let all = edits(source.as_bytes(), Lang::Cpp, HINTS);
    let places = Places::of(source.as_bytes(), Lang::Cpp);
    let schema = mazejudge_repair::edits::Schema::new(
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
