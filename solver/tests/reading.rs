//! What the reader forgives, what it refuses, and when it stops reading.

use std::io::{self, Read};

use mazejudge_gen::{Generate, Generator, Options};
use mazejudge_solver::{Puzzle, maze::Maze, push::Warehouse, robot::Mission};
use mazejudge_testkit::reader::read_every_way;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// The same cases as people really have them.
fn untidy_forms(clean: &str, spaced: bool) -> Vec<Vec<u8>> {
    let is_row = |line: &str| {
        if spaced {
            line.len() > 5 && !line.contains(char::is_alphabetic)
        } else {
            !line.contains(' ')
        }
    };
    let with_rows = |change: &dyn Fn(&str) -> String| -> String {
        clean
            .lines()
            .map(|line| if is_row(line) { change(line) } else { line.into() } + "\n")
            .collect()
    };
    let other_spacing = with_rows(&|row| match spaced {
        true => row.replace(' ', ""),
        false => row.chars().flat_map(|cell| [cell, ' ']).collect(),
    });
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().into(),
        format!("{clean}\x1a"),
        format!("{}\x1a", clean.trim_end()),
        format!("\u{feff}{clean}"),
        format!("\n \n{}", clean.replace('\n', "\n\n\t\n")),
        clean.replace('\n', " \n"),
        clean.replace('\n', " \t\r\n    "),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}  "),
        clean.replace('\n', " "),
        clean.to_lowercase(),
        clean.to_uppercase(),
        other_spacing.replace('\n', " "),
        other_spacing,
        format!("{clean}0 0\n\n"),
    ];
    let encodings = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&texts[0], order));
    texts.map(String::into_bytes).into_iter().chain(encodings).collect()
}

fn reads_untidy_forms<P: Generate>(spaced: bool) {
    let sizes = [(4, 4), (31, 5), (32, 4), (33, 6), (64, 5), (65, 4), (129, 7)];
    let cases: Vec<P> = sizes
        .map(|(width, height)| {
            Generator::new(Options::new(width, height), 1).unwrap().next().unwrap()
        })
        .into();
    for text in untidy_forms(&cases.iter().map(P::to_string).collect::<String>(), spaced) {
        assert_eq!(
            read_every_way::<P>(&text, &[7, 100]),
            (cases.clone(), None),
            "{}",
            text.escape_ascii()
        );
    }
}

#[test]
fn untidy_input_gives_the_same_cases() {
    reads_untidy_forms::<Maze>(false);
    reads_untidy_forms::<Warehouse>(false);
    reads_untidy_forms::<Mission>(true);
}

#[test]
fn empty_input_is_no_cases() {
    let texts = ["", "\n\r\n \t", "\u{feff}", "\x1a", "0 0"].map(Vec::from);
    for text in texts.into_iter().chain([utf16("", u16::to_le_bytes)]) {
        assert_eq!(read_every_way::<Maze>(&text, &[2]), (vec![], None));
    }
}

#[test]
fn a_no_break_space_of_latin_1_is_a_blank() {
    let mut reader = Maze::reader(b"3\xa03 ### #T# #.#\xa0".chain(NotYet));
    assert_eq!(reader.next_case().unwrap(), Some(&"3 3 ### #T# #.#".parse().unwrap()));
}

#[test]
fn the_widest_rows_cross_the_buffer_unharmed() {
    let cases: Vec<Mission> = Generator::new(Options::new(10_000, 9), 1).unwrap().take(2).collect();
    let text: String = cases.iter().map(|case| format!("{case:#}")).collect();
    assert_eq!(read_every_way::<Mission>(text.as_bytes(), &[65_536]), (cases, None));
}

/// Each row is the input, the start of the error, and something else that it says.
fn refuses<P: Puzzle>(rows: &[(&str, &str, &str)]) {
    for (text, place, words) in rows {
        let error = read_every_way::<P>(text.as_bytes(), &[3]).1.unwrap_or_default();
        assert!(error.starts_with(place) && error.contains(words), "{text:?} gave: {error}");
    }
}

#[test]
fn bad_mazes_are_refused_with_place_and_cause() {
    refuses::<Maze>(&[
        ("3 5\n#####\n#T..#\n#.###\n", "2:4: case 1", "swapped"),
        ("5 3\n###\n#T#\n#.#\n#.#\n#.#\n", "2:4: case 1", "swapped"),
        ("3 5 ##### #T..# #.###", "1:8: case 1", "swapped"),
        ("4 3\r\n####\r\n#T#\r\n", "3:4: case 1", "too short"),
        ("4 3\r####\r#T..#\r", "3:5: case 1", "too long"),
        ("3 3\n###\n#T#\n", "4:1: case 1", "ends inside a case"),
        ("2\n3 3\n", "1:2: case 1", "count of cases"),
        ("\u{feff}Sample\n3 3\n", "1:1: case 1", "title"),
        ("3 3\n###\n#T#\n#.#\n###\n", "5:1: case 2", "more rows"),
        ("3 4\n###\n#T#\n#.#\n3 3\n", "5:1: case 1", "fewer rows"),
        ("0 0\n3 3\n", "2:1: case 1", "if more cases should follow"),
        ("\n 3 3\n###\n#.#\n#.#\n", "2:2: case 1", "one `T` (the trophy), found none"),
        ("4 3\n####\n#TT#\n#.##\n", "3:3: case 1", "a second"),
        ("3 3\n###\n#T#\n###\n", "1:1: case 1", "no door"),
        ("4 3\n####\n#T.#\n#..#\n", "4:3: case 1", "one door"),
        ("4 3\n#.##\n#T.#\n#.##\n", "2:2: case 1", "gap in the outer wall"),
        ("4 3\n####\n#T..\n#.##\n", "3:4: case 1", "gap in the outer wall"),
        ("3 3\n###\n#.#\n#T#\n", "4:2: case 1", "in the outer wall"),
        ("6 3\n######\n\u{a0}#T…#\n", "3:4: case 1", "lacks 3 cells"),
        ("9 3 ######### #…T…# #.#######", "1:16: case 1", "lacks 6 cells"),
        ("#####\n#T..#\n", "1:1: case 1", "sizes, `WIDTH HEIGHT`, is missing"),
        ("Test\n3 3\n", "1:1: case 1", "title"),
        ("5 3\n#####\n#T  #\n", "3:6: case 1", "floor is `.`, not a space"),
        ("5 3\n#####\n# T .\n", "3:6: case 1", "too short"),
        ("# 3 3\n", "1:1: case 1", "comment marks"),
        ("3 3\n###\n#T#\n#.#\n```\n", "5:1: case 2", "Markdown fence"),
        ("3 3\n###\n#T#\n#.#*/\n", "4:4: case 1", "comment marks"),
        ("3 3\n###\n#\x07#\n", "3:2: case 1", "| #\\u{7}#"),
        ("3 3\n###\n#T#\n#.#\n\x1a3 3", "5:1: case 2", "\\u{1a}"),
        ("10001 3\n", "1:1: case 1", "limit of 10000"),
        ("99999999999999999999999999 3\n", "1:1: case 1", "limit of 10000"),
        ("3 99999999999999999999999\n", "1:3: case 1", "found a far longer number"),
        ("20000\n3 3\n", "1:6: case 1", "count of cases"),
        ("3 0\n", "1:3: case 1", "only `0 0`"),
        ("3 3 ### #T#\n#.#\n", "1:12: case 1", "all on that line"),
        ("3 3 # # # #T# #.#", "1:12: case 1", "singly"),
        ("1 7\nSB....T\n", "1:1: case 1", "push"),
        ("3 3\n0 0 0\n", "2:1: case 1", "robot"),
    ]);
}

#[test]
fn bad_warehouses_and_missions_are_refused_with_place_and_cause() {
    refuses::<Warehouse>(&[
        ("1 3\nS.T\n", "1:1: case 1", "`B` (the box)"),
        ("1 4\nSBTs\n", "2:4: case 1", "`S` (the walker), found a second"),
        ("3 3\n###\n#T#\n#.#\n", "1:1: case 1", "maze"),
        ("// 1 4\n// SB.T\n", "1:1: case 1", "comment marks"),
        ("```text\n1 4\n", "1:1: case 1", "Markdown fence"),
        ("1 3\nSBT\n0 0```", "3:4: case 2", "Markdown fence"),
        ("1 7\nSB…T\n", "2:3: case 1", "lacks 4 cells"),
        ("1 5\nSB T \n", "2:6: case 1", "not a space"),
        ("1 3\nSBT\n0 0\nMaze #1\n", "4:1: case 2", "remove what follows"),
        ("1001 1\n", "1:1: case 1", "limit of 1000"),
    ]);
    refuses::<Mission>(&[
        ("2 2\n0 0\n0 0\n1 1 3 1 north\n", "4:5: case 1", "outside the grid"),
        ("2 2\n0 0\n0 0\n1 -1 1 1 north\n", "4:3: case 1", "outside the grid"),
        ("2 2\n0 0\n0 0\n1 1 1 1 nord\n", "4:9: case 1", "`nord`"),
        ("2 2\n0 0\n0 0\n1 1 1 1 n 2\n", "4:11: case 1", "end of the line"),
        ("2 2\n0 0\n0 0\n1 1", "4:4: case 1", "ends inside a case"),
        ("1 1\n0\n0 0 0 0 N\n0 0\n\n1\n", "6:1: case 2", "remove what follows"),
        ("0 0 0 1\n", "1:5: case 1", "is missing"),
        ("0 1 0\n", "1:1: case 1", "is missing"),
        ("0010\n", "1:5: case 1", "is missing"),
        ("2 2\n0 2\n", "2:3: case 1", "one of `01`"),
        ("2 2\n010\n", "2:3: case 1", "too long"),
        ("3 2\n0 0\n0 0\n1 1 1 1 north\n", "4:5: case 1", "fewer rows"),
        ("2 2\n0 0\n0 0\n0 0\n1 1 1 1 north\n", "5:5: case 1", "more rows"),
        ("3 3\n###\n", "2:1: case 1", "maze or the push"),
    ]);
}

#[test]
fn an_endless_line_is_refused_with_a_short_quote() {
    for filler in [b'#', b'7'] {
        let error =
            Maze::reader(b"3 3\n".chain(io::repeat(filler))).next_case().unwrap_err().to_string();
        assert_eq!(
            error.lines().nth(1).unwrap(),
            format!("  | {}", char::from(filler).to_string().repeat(80))
        );
    }
}

/// Stands for input that has not been typed yet.
struct NotYet;

impl Read for NotYet {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("read too far"))
    }
}

#[test]
fn a_case_is_complete_without_reading_further() {
    let typed = ["3 3\n###\n#T#\n#.#\n", "3 3\r###\r#T#\r#.#\r", "3 3 ### #T# #.# "];
    for text in typed.map(Vec::from).into_iter().chain([utf16(typed[1], u16::to_le_bytes)]) {
        let mut reader = Maze::reader(text.chain(NotYet));
        assert!(reader.next_case().unwrap().is_some());
        assert!(reader.next_case().unwrap_err().io_error().is_some());
        assert!(reader.next_case().unwrap().is_none());
    }
    assert!(
        Mission::reader(b"2 2\n0 0\n0 0\n1 1 1 1 N\r".chain(NotYet)).next_case().unwrap().is_some()
    );
    assert!(
        Maze::reader(b"0 0\n".chain(NotYet))
            .stop_at_terminator(true)
            .next_case()
            .unwrap()
            .is_none()
    );
}

#[test]
fn a_failed_read_is_not_taken_for_the_end() {
    assert!(
        Maze::reader(b"3 3\n###\n#T#\n#.#".chain(NotYet))
            .next_case()
            .unwrap_err()
            .io_error()
            .is_some()
    );
}

#[test]
fn the_last_character_of_utf_16_is_whole_however_full_the_buffer_is() {
    for (text, found) in [(&b"\xff\xfe\xef"[..], "`\u{fffd}`"), (b"\xff\xfe \0\x26\x20", "`…`")] {
        for capacity in 1..8 {
            let (_, error) = read_every_way::<Maze>(text, &[capacity, 1]);
            assert!(error.as_ref().is_some_and(|error| error.contains(found)), "{error:?}");
        }
    }
}
