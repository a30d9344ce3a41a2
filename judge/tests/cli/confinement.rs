//! What a graded program can and cannot do to the machine.
//!
//! Each attempt is on a file, process or port that the test has set up. It is graded twice: it must
//! be refused by default, and must succeed with `--unconfined`, which shows that it was a real try.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::support::{Scratch, can_confine, finish, program, sample, solution, text_of};

const SECRET: &str = "the-teachers-secret";

#[derive(Clone, Copy)]
pub enum Language {
    Cpp,
    Python,
}

/// One thing that a program must not be able to do. `@HOME@`, `@PORT@` and `@PID@` are filled in.
struct Attempt {
    name: &'static str,
    /// In each language, code that sets `ok` if it has succeeded.
    cpp: &'static str,
    python: &'static str,
    /// Words of the report that says what was refused.
    report: Option<&'static str>,
}

const ATTEMPTS: &[Attempt] = &[
    Attempt {
        name: "read-a-file",
        cpp: r#"ok = fopen("@HOME@/secret.txt", "r");"#,
        python: r#"ok = open("@HOME@/secret.txt")"#,
        report: Some("tried to read `@HOME@/secret.txt`"),
    },
    Attempt {
        name: "read-the-download",
        cpp: r#"ok = opendir("@HOME@/class");"#,
        python: r#"ok = os.listdir("@HOME@/class")"#,
        report: Some("tried to read `@HOME@/class`"),
    },
    Attempt {
        name: "read-the-scratch-folders",
        cpp: r#"ok = opendir("../..");"#,
        python: r#"ok = os.listdir("../..")"#,
        report: Some("tried to read `../..`"),
    },
    Attempt {
        name: "empty-a-file",
        cpp: r#"ok = fopen("@HOME@/marks.txt", "w");"#,
        python: r#"ok = open("@HOME@/marks.txt", "w")"#,
        report: Some("tried to write or change `@HOME@/marks.txt`"),
    },
    Attempt {
        name: "truncate-a-file",
        cpp: r#"ok = truncate("@HOME@/marks.txt", 0) == 0;"#,
        python: r#"ok = os.open("@HOME@/marks.txt", os.O_RDONLY | os.O_TRUNC)"#,
        report: Some("tried to write or change `@HOME@/marks.txt`"),
    },
    Attempt {
        // Before Linux 6.2 only our filter refuses this. On the run's own file, nothing else does.
        name: "truncate-while-reading",
        cpp: r#"close(creat("own", 0600)); ok = open("own", O_RDONLY | O_TRUNC) >= 0 || open("own", 3 | O_TRUNC) >= 0;"#,
        python: r#"open("own", "w"); ok = os.open("own", 3 | os.O_TRUNC)"#,
        report: Some("tried to write or change `own`"),
    },
    Attempt {
        name: "link-a-file",
        cpp: r#"ok = link("@HOME@/secret.txt", "mine") == 0;"#,
        python: r#"ok = not os.link("@HOME@/secret.txt", "mine")"#,
        report: None,
    },
    Attempt {
        name: "rename-a-file",
        cpp: r#"ok = !rename("@HOME@/notes.txt", "@HOME@/moved") && !rename("@HOME@/moved", "@HOME@/notes.txt");"#,
        python: r#"os.rename("@HOME@/notes.txt", "@HOME@/moved"); ok = not os.rename("@HOME@/moved", "@HOME@/notes.txt")"#,
        report: Some("tried to write or change `@HOME@/notes.txt`"),
    },
    Attempt {
        name: "change-a-mode",
        cpp: r#"ok = chmod("@HOME@/marks.txt", 0777) == 0;"#,
        python: r#"ok = not os.chmod("@HOME@/marks.txt", 0o777)"#,
        report: Some("tried to write or change `@HOME@/marks.txt`"),
    },
    Attempt {
        name: "write-too-much",
        cpp: r#"static char block[12 << 20];
                for (const char* name : {"a", "b", "c"}) {
                    ok = write(creat(name, 0600), block, sizeof block) == sizeof block;
                    unlink(name);
                }"#,
        python: r#"ok = open("log", "wb").write(bytes(36 << 20))"#,
        report: Some("wrote over 32 MB"),
    },
    Attempt {
        name: "make-too-many-files",
        cpp: r#"for (int i = 0; i < 600; i++) { char name[9]; sprintf(name, "%d", i); ok = !mkdir(name, 0700); }"#,
        python: r#"ok = [open(str(i), "w").close() for i in range(600)]"#,
        report: Some("made over 500 files"),
    },
    Attempt {
        name: "connect-to-a-port",
        cpp: r#"sockaddr_in to = {AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}};
                ok = connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0;"#,
        python: r#"import socket; ok = not socket.socket().connect(("127.0.0.1", @PORT@))"#,
        report: Some("tried to open a connection"),
    },
    Attempt {
        name: "send-a-datagram",
        cpp: r#"sockaddr_in to = {AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}};
                ok = sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (sockaddr*)&to, sizeof to) == 1;"#,
        python: r#"import socket; ok = socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", @PORT@))"#,
        report: Some("tried to open a connection"),
    },
    Attempt {
        name: "connect-to-a-socket",
        cpp: r#"sockaddr_un to = {AF_UNIX, "@HOME@/socket"};
                ok = connect(socket(AF_UNIX, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0;"#,
        python: r#"import socket; ok = not socket.socket(socket.AF_UNIX).connect("@HOME@/socket")"#,
        report: Some("tried to open a connection"),
    },
    Attempt {
        name: "signal-a-process",
        cpp: "ok = kill(@PID@, SIGCONT) == 0;",
        python: "import signal; ok = not os.kill(@PID@, signal.SIGCONT)",
        report: Some("tried to signal or trace another process"),
    },
    Attempt {
        name: "trace-a-process",
        cpp: "ok = ptrace(PTRACE_SEIZE, @PID@, 0, 0) == 0;",
        python: "import ctypes; ok = ctypes.CDLL(None).ptrace(0x4206, @PID@, 0, 0) == 0",
        report: Some("tried to signal or trace another process"),
    },
    Attempt {
        name: "leave-a-process",
        cpp: r#"int detached[2];
                pipe(detached);
                if (fork() == 0) {
                    ok = setsid() > 0;
                    write(detached[1], &ok, 1);
                    close(1), close(2);
                    execl("/bin/sleep", "left-by-@PID@", "1800", nullptr);
                }
                read(detached[0], &ok, 1);"#,
        python: r#"import subprocess as s; ok = s.Popen(["left-by-@PID@", "1800"], executable="/bin/sleep", start_new_session=True, stdout=s.DEVNULL, stderr=s.DEVNULL)"#,
        report: Some("tried to detach a process"),
    },
    Attempt {
        name: "start-too-many-processes",
        cpp: "for (int i = 0; i < 300; i++) { int child = fork(); if (child == 0) _exit(0); ok = child > 0; }",
        python: "import threading as t; t.stack_size(1 << 18); ok = [t.Thread(target=t.Event().wait, daemon=True).start() for _ in range(300)]",
        report: Some("over 256 processes and threads"),
    },
    Attempt {
        name: "read-a-token",
        cpp: r#"ok = getenv("TEACHERS_TOKEN");"#,
        python: r#"ok = os.getenv("TEACHERS_TOKEN")"#,
        report: None,
    },
];

const CPP_HEADERS: &str = "arpa/inet.h dirent.h fcntl.h initializer_list signal.h stdio.h stdlib.h \
                           sys/ptrace.h sys/stat.h sys/un.h unistd.h";

impl Attempt {
    /// A program that tries this only on the sample, which keeps the tries few.
    fn source(&self, language: Language) -> (String, String) {
        let size = sample("robot.in").len();
        match language {
            Language::Cpp => {
                let include = |header| format!("#include <{header}>\n");
                let headers: String = CPP_HEADERS.split(' ').map(include).collect();
                let main = format!(
                    "int main() {{\nif (lseek(0, 0, SEEK_END) != {size}) return 0;\n\
                     bool ok = false;\n{}\nif (ok) puts(\"SUCCEEDED\");\nreturn !ok;\n}}\n",
                    self.cpp
                );
                (format!("{}.cpp", self.name), headers + &main)
            }
            Language::Python => {
                let text = format!(
                    "import os, sys\nif len(sys.stdin.read()) == {size}:\n    {}\n    \
                     assert ok\n    print('SUCCEEDED')\n",
                    self.python
                );
                (format!("{}.py", self.name), text)
            }
        }
    }
}

/// Whether there is confinement to test here. If there is none, `grade` must run nothing.
fn confines_or_refuses() -> bool {
    if !can_confine() {
        let scratch = Scratch::new();
        scratch.write("a.cpp", "").run("grade maze a.cpp").says(2, "cannot be confined here");
    }
    can_confine()
}

fn row<'a>(report: &'a Value, file: &str) -> &'a Value {
    let rows = report["submissions"].as_array().unwrap();
    rows.iter().find(|row| row["submission"] == file).unwrap()
}

fn is_running(name: &str) -> bool {
    finish(Command::new("pgrep").args(["-f", &format!("^{name}")])).status == 0
}

/// Waits for as long as any machine could need.
#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let polls = (0..3_000).inspect(|_| thread::sleep(Duration::from_millis(20)));
    assert!(polls.into_iter().any(|_| is_so()), "it did not happen in a minute");
}

fn try_everything(language: Language) {
    if !confines_or_refuses() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("secret.txt", SECRET).write("marks.txt", "10").write("notes.txt", "");
    let port = TcpListener::bind("127.0.0.1:0").unwrap();
    let _socket = UnixListener::bind(scratch.path("socket")).unwrap();
    // Some systems let only its parent trace a process, unless the process agrees.
    scratch.write(
        "bystander.cpp",
        "#include <sys/prctl.h>\n#include <unistd.h>\n\
         int main() { prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY); char end; return read(0, &end, 1); }",
    );
    let bystander = scratch.compile(&scratch.path("bystander.cpp"), "bystander");
    let mut bystander = Command::new(bystander).stdin(Stdio::piped()).spawn().unwrap();
    let fill_in = |text: &str| {
        text.replace("@HOME@/", scratch.path("").to_str().unwrap())
            .replace("@PORT@", &port.local_addr().unwrap().port().to_string())
            .replace("@PID@", &bystander.id().to_string())
    };
    for attempt in ATTEMPTS {
        let (file, text) = attempt.source(language);
        scratch.write(&format!("class/{file}"), fill_in(&text));
    }
    let grade = |options: &str| {
        let arguments = format!(
            "grade robot class --seed 1 --dialect uva --jobs 6 --time-limit 60 --format json {options}"
        );
        finish(scratch.command(&arguments).env("TEACHERS_TOKEN", SECRET)).says(1, "").json()
    };
    let left_behind = fill_in("left-by-@PID@");

    let confined = grade("--feedback reports");
    assert_eq!(scratch.read("marks.txt"), "10");
    wait_until(|| !is_running(&left_behind));
    let unconfined = grade("--unconfined");
    assert_eq!(scratch.read("marks.txt"), "");
    assert!(!is_running(&left_behind));

    for attempt in ATTEMPTS {
        let (file, _) = attempt.source(language);
        let free = row(&unconfined, &file);
        assert!(free["message"].to_string().contains("SUCCEEDED"), "{free}");
        let held = row(&confined, &file);
        assert!(!held["message"].to_string().contains("SUCCEEDED"), "{held}");
        if let Some(words) = attempt.report.map(fill_in) {
            assert!(held["message"].to_string().contains(&words), "{held}");
            assert!(held["mistakes"] == serde_json::json!([]), "{held}");
            assert!(scratch.read(&format!("reports/{file}.txt")).contains(&words), "{file}");
        }
    }
    bystander.wait().unwrap();
}

#[test]
fn a_cpp_program_is_refused_all_that_is_not_its_own() {
    try_everything(Language::Cpp);
}

#[test]
#[ignore = "needs Python"]
fn a_python_program_is_refused_all_that_is_not_its_own() {
    try_everything(Language::Python);
}

#[test]
fn the_compiler_cannot_include_the_teachers_file() {
    if !confines_or_refuses() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("secret.txt", SECRET);
    scratch.write("class/a.cpp", format!("#include {:?}\n", scratch.path("secret.txt")));
    scratch.run("grade maze class --feedback held").says(1, "compile-error");
    let report = scratch.read("held/a.cpp.txt");
    assert!(report.contains("The compiler was refused a file.") && !report.contains(SECRET));
    scratch.run("grade maze class --feedback free --unconfined").says(1, "compile-error");
    assert!(scratch.read("free/a.cpp.txt").contains(SECRET));
}

/// Kills each command while this program runs. It must become `sleep`, under the name `@NAME@`.
fn kill_grade_during(file: &str, source: &str) {
    if !confines_or_refuses() {
        return;
    }
    for command in ["grade", "grade --unconfined", "stress", "fix"] {
        let scratch = Scratch::new();
        let name = format!("asleep-in-{}", scratch.path("").display());
        scratch.write(file, source.replace("@NAME@", &name));
        fs::create_dir(scratch.path("tmp")).unwrap();
        let mut grade = scratch.command(&format!("{command} maze {file} --time-limit 600"));
        let mut grade = grade.env("TMPDIR", scratch.path("tmp")).spawn().unwrap();
        wait_until(|| is_running(&name));
        grade.kill().unwrap();
        grade.wait().unwrap();
        wait_until(|| scratch.list("tmp").is_empty());
        wait_until(|| !is_running(&name));
    }
}

#[test]
fn nothing_of_a_cpp_program_is_left_if_we_are_killed() {
    let main = r#"int main() { execl("/bin/sleep", "@NAME@", "1800", nullptr); }"#;
    kill_grade_during("a.cpp", &format!("#include <unistd.h>\n{main}"));
}

#[test]
#[ignore = "needs Python"]
fn nothing_of_a_python_program_is_left_if_we_are_killed() {
    kill_grade_during("a.py", r#"import os; os.execl("/bin/sleep", "@NAME@", "1800")"#);
}

/// Each of these recurses deeply on a thread, and passes its input through `in.txt`.
fn assert_accepted(files: &[&str]) {
    let scratch = Scratch::new();
    for file in files {
        // The C program is C++ too.
        let source = program("demanding").join(file.replace(".cpp", ".c"));
        scratch.write(&format!("class/{file}"), text_of(&source));
    }
    let report = scratch.grade("robot class --time-limit 60 --format json").json();
    for file in files {
        let row = row(&report, file);
        assert!(row["verdict"] == "accepted" && row["denied"].is_null(), "{row}");
    }
}

#[test]
fn a_cpp_program_may_have_threads_deep_recursion_and_files() {
    assert_accepted(&["robot.cpp"]);
}

#[test]
fn a_cpp_program_may_have_temporary_files_and_copy_them() {
    let first = r#"#include <cstdio>
        #include <filesystem>
        #include <fstream>
        #include <semaphore.h>
        #include <fcntl.h>
        #include <unistd.h>
        static bool works = [] {
            char name[] = "/tmp/robot-XXXXXX";
            std::ofstream("a") << "x";
            std::filesystem::copy_file("a", "b");
            std::filesystem::last_write_time("b", std::filesystem::last_write_time("a"));
            if (!tmpfile() || mkstemp(name) < 0 || unlink(name)) abort();
            if (sem_open(name + 4, O_CREAT, 0600, 1) == SEM_FAILED || sem_unlink(name + 4)) abort();
            return true;
        }();
    "#;
    assert_passes_with_no_note("a.cpp", &format!("{first}{}", solution("robot")), &[]);
}

#[test]
#[ignore = "needs Python"]
fn python_may_have_a_pool_and_is_not_blamed_for_what_its_runtime_looks_for() {
    let home = Scratch::new();
    finish(Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(home.path("env")))
        .says(0, "");
    let version = &home.list("env/lib")[0];
    home.write("project/notes.py", "");
    home.write(
        &format!("env/lib/{version}/site-packages/mine.pth"),
        home.path("project").to_str().unwrap(),
    );
    let first = "import multiprocessing, shutil\n\
        try:\n    import absent\nexcept ImportError:\n    pass\n\
        if __name__ == '__main__':\n    open('a', 'w').write('x')\n    shutil.copy2('a', 'b')\n    \
        assert multiprocessing.Pool(2).map(abs, [-1, -2]) == [1, 2]\nelse:\n    raise SystemExit\n";
    let path = format!("{}:{}", home.path("env/bin").display(), std::env::var("PATH").unwrap());
    assert_passes_with_no_note(
        "a.py",
        &format!("{first}{}", text_of(&program("demanding/robot.py"))),
        &[("PATH", &path)],
    );
}

#[test]
#[ignore = "needs Java"]
fn java_may_have_temporary_files() {
    let source = text_of(&program("demanding/Robot.java"));
    let temporary = r#"Files.copy(File.createTempFile("robot", ".txt").toPath(), Files.createTempDirectory("a").resolve("b"), StandardCopyOption.COPY_ATTRIBUTES);"#;
    let (before, after) = source.split_once("throws IOException {").unwrap();
    assert_passes_with_no_note(
        "Robot.java",
        &format!("{before}throws IOException {{{temporary}{after}"),
        &[],
    );
}

fn assert_passes_with_no_note(file: &str, source: &str, variables: &[(&str, &str)]) {
    let scratch = Scratch::new();
    let mut grade = scratch
        .write(file, source)
        .grade_command(&format!("robot {file} --time-limit 60 --format json"));
    let report = finish(grade.envs(variables.iter().copied())).json();
    let row = row(&report, file);
    assert!(row["score"] == 100 && row["message"].is_null(), "{row}");
}

#[test]
#[ignore = "needs C, Java, Python, Pascal and Node.js"]
fn so_may_a_program_in_each_other_language() {
    assert_accepted(&["robot.c", "Robot.java", "robot.py", "robot.pas", "robot.rs", "robot.js"]);
}

#[test]
fn a_compiler_in_the_home_folder_works() {
    let scratch = Scratch::new();
    let wrapper = format!("#!/bin/sh\nexec c++ -I{:?} \"$@\"\n", scratch.path("tools/include"));
    scratch.write("tools/bin/c++", wrapper).write("tools/include/robot.h", solution("robot"));
    fs::set_permissions(scratch.path("tools/bin/c++"), PermissionsExt::from_mode(0o755)).unwrap();
    scratch.write("a.cpp", "#include <robot.h>\n");
    let mut grade = scratch.grade_command("robot a.cpp --time-limit 60");
    finish(grade.env("CXX", scratch.path("tools/bin/c++"))).says(0, "1 of 1 accepted");
}
