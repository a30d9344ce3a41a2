//! Failures whose cause lies outside the algorithm get that cause, and no other.

use crate::support::{Scratch, program, solution, text_of};

pub const QUICK: &str = "--seed 1 --duration 0.1 --time-limit 60";

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn an_array_that_no_executable_can_hold_is_named() {
    let source =
        "char a[3000000000], b[3000000000];\nint main(int n, char** v) { a[n] = b[n] = 1; }\n";
    Scratch::new().write("a.cpp", source).run("stress maze a.cpp").says(1, "An array is too large");
}

#[test]
#[ignore = "needs Java"]
fn a_full_java_heap_is_out_of_memory() {
    let source =
        "class A { public static void main(String[] a) { long[] all = new long[1 << 28]; } }";
    let scratch = Scratch::new();
    scratch.write("A.java", source);
    scratch.run(&format!("stress maze A.java --memory-limit 256 {QUICK}")).says(1, "Out of memory");
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_hides_a_python_module_is_named() {
    let scratch = Scratch::new();
    scratch.write("queue.py", "print(input().split()[0])\n");
    scratch.write("a.py", format!("from queue import Queue\n{}", text_of(&program("robot.py"))));
    let ran = scratch.run(&format!("stress robot a.py {QUICK}"));
    ran.says(1, "Runtime error").says(1, "hides Python's own module `queue`");
}

#[test]
fn the_largest_int_for_no_route_is_no_counter_that_wraps() {
    let scratch = Scratch::new();
    scratch.write("a.cpp", solution("robot").replace("return -1", "return 2147483647"));
    let named = scratch.run(&format!("stress robot a.cpp --format json {QUICK}")).mistakes();
    assert_eq!(named, ["no-minus-one"]);
}

#[test]
#[cfg(unix)]
fn an_output_over_the_limit_is_refused() {
    let scratch = Scratch::new();
    std::fs::File::create(scratch.path("out")).unwrap().set_len(2 << 30).unwrap();
    scratch.write("in", "3 3 ### #T# #.#").run("check maze in out").says(2, "limit of 1024 MiB");
}

#[test]
fn errors_in_an_input_are_in_the_chosen_language() {
    let scratch = Scratch::new();
    let short_row = "3 3\n###\n#T\n#.#\n";
    scratch.pipe("solve maze --lang es", short_row).says(2, "pista: la fila es demasiado corta");
    scratch.pipe("validate maze --lang zh", short_row).says(1, "这一行应有 3 个格子，实际有 2 个");
}
