use mazejudge_testkit::draw::Picture;

use crate::support::{PUZZLES, Puzzle, Scratch, sample};

#[test]
fn plain_text_shows_both_trails_where_they_overlap() {
    let drawing = "\
Case 3: INF
The walker is back at the door after 16 steps. The shortest path has 4.
  1 2 3 4 5 6 7 8
1 ################
2 ##v < < < < < ##
3 ##v ##T*. . ^ ##
4 ##+*>*>*> > ^ ##
5 ##D*############
";
    Scratch::new()
        .pipe("show maze --case 3", sample("maze.in"))
        .says(0, drawing)
        .says(0, "* a shortest path");
    Scratch::new().pipe("show push", "2 4 .SB. ...T").says(0, "Case 1: Impossible.");
    Scratch::new().pipe("show push", "1 5 S.B.T").says(
        0,
        "  1 2 3 4 5      1 2 3 4 5\n1 S . B . T    1 > > > S B\nS walker   B box   T target\n",
    );
    Scratch::new().pipe("show robot", "3 6 000000 000000 100000 1 1 2 5 E").says(0, "x   S---");
}

#[test]
fn a_robot_that_starts_on_its_goal_is_drawn_on_every_point() {
    let scratch = Scratch::new();
    for (row, column) in (0..3).flat_map(|row| (0..3).map(move |column| (row, column))) {
        scratch.write("in", format!("2 2 00 00 {row} {column} {row} {column} N"));
        let ran = scratch.run("show robot in");
        let line = ran.says(0, "Case 1: 0 seconds").out.lines().nth(3 + 2 * row).unwrap();
        assert_eq!(line.find('S'), Some(2 + 4 * column));
        scratch.run("show robot in -o a.png --force").says(0, "");
    }
}

#[test]
fn bad_input_after_the_case_is_reported_after_the_drawing() {
    let scratch = Scratch::new();
    for (puzzle, input, place) in [
        ("maze", "3 3\n###\n#T#\n#.#\n#.#\n", "in:5:1: "),
        ("push", "1 4\nS.BT\n.#..\n", "in:3:1: "),
        ("robot", "2 2\n0 0\n0 0\n1 1 1 1 north\n0 0\n2 2\n", "in:6:1: "),
    ] {
        scratch.write("in", input);
        scratch.run(&format!("show {puzzle} in")).says(2, "Case 1: ").says(2, place);
        scratch.run(&format!("show {puzzle} in -o {puzzle}.svg")).says(2, place);
        assert!(scratch.read(&format!("{puzzle}.svg")).ends_with("</svg>\n"));
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let scratch = Scratch::new();
    let has_colour = |variables: &[&str]| {
        let mut command = scratch.command("show maze");
        command.envs(variables.iter().map(|name| (name, "1")));
        scratch.feed(&mut command, sample("maze.in")).out.contains('\x1b')
    };
    assert!(
        !has_colour(&[])
            && has_colour(&["CLICOLOR_FORCE"])
            && !has_colour(&["CLICOLOR_FORCE", "NO_COLOR"])
    );
}

#[test]
fn pictures_of_all_sizes_open_and_stay_modest() {
    for (width, height) in [(3, 3), (40, 7), (300, 300), (3, 1000)] {
        for &Puzzle { name: puzzle, generated: input, .. } in PUZZLES {
            let scratch = Scratch::new();
            scratch.write("in", input(width, height, 1));
            scratch.run(&format!("show {puzzle} in -o a.png")).says(0, "");
            scratch.run(&format!("show {puzzle} in -o a.svg")).says(0, "");
            let svg = scratch.read("a.svg");
            let picture = Picture::decode(&std::fs::read(scratch.path("a.png")).unwrap());
            assert!(
                svg.contains(&format!(r#"viewBox="0 0 {} {}""#, picture.width, picture.height))
                    && svg.ends_with("</svg>\n")
            );
            // The marks, walls and route of the one are in the other too.
            let colours: Vec<_> = svg.split("fill=\"#").skip(1).map(|rest| &rest[..6]).collect();
            assert!(colours.contains(&"f0e442"), "marks are yellow");
            for colour in colours
                .into_iter()
                .filter(|&colour| colour == "f0e442" || colour == "404040" || colour == "d55e00")
            {
                assert!(
                    picture.area(u32::from_str_radix(colour, 16).unwrap()) > 0,
                    "{puzzle} {colour}"
                );
            }
            let png_size = scratch.path("a.png").metadata().unwrap().len();
            // A robot's picture also has a dot on every point where it does not fit.
            let svg_limit = if puzzle == "robot" { 2 << 20 } else { 1 << 20 };
            assert!(
                png_size < 1 << 18 && svg.len() < svg_limit,
                "{puzzle}: {png_size} {}",
                svg.len()
            );
        }
    }
}

#[test]
fn it_overwrites_only_when_told_to() {
    let scratch = Scratch::new();
    scratch.write("in", sample("maze.in")).write("mine.svg", "mine");
    scratch.run("show maze in -o mine.svg").says(2, "--force");
    scratch
        .run("show maze in -o mine.svg --force --case 5")
        .says(2, "there is no case 5: in has 4 cases");
    scratch
        .write("in.svg", sample("maze.in"))
        .run("show maze in.svg -o ./in.svg --force")
        .says(2, "is the input");
    scratch.run("show maze in -o new.jpg").says(2, ".svg or .png");
    assert_eq!((scratch.read("mine.svg").as_str(), scratch.list("").len()), ("mine", 3));
    scratch.run("show maze in -o mine.svg --force").says(0, "");
    assert!(scratch.read("mine.svg").starts_with("<svg"));
}
