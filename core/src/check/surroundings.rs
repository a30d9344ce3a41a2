//! Text that a terminal, an editor or a runtime puts around a program's output.

use std::ops::Range;

/// What editors print when a program ends, in lower case.
const FOOTERS: [&str; 12] = [
    "finished with exit code",
    "press enter to",
    "press any key",
    "请按任意键继续",
    "presione una tecla",
    "=== code exe",
    "process exited",
    "process returned",
    "[done] exited",
    "[finished in",
    "build successful",
    "exited with code",
];
/// A footer may be followed by a few lines of its own, such as a prompt.
const FOOTER_LINES: usize = 4;

/// What runtimes and shells say first of a program that has died.
const CRASHES: [&str; 17] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "terminate called",
    "' panicked at",
    "Segmentation fault",
    "segmentation fault",
    "(core dumped)",
    "Runtime error 2",
    "Floating point exception",
    "Bus error",
    "Abort trap",
    "Illegal instruction",
    "stack smashing detected",
    "ERROR: AddressSanitizer",
    "interrupted by signal",
    "Violación de segmento",
    "段错误",
];
/// A shell adds 128 to the signal: an illegal instruction, an abort, a bus error, a division by
/// zero, a kill, or a bad address.
const SIGNAL_STATUSES: [i64; 6] = [132, 134, 135, 136, 137, 139];
/// The statuses of Windows's fatal exceptions, such as 0xC0000005 for a bad address.
const EXCEPTION_STATUSES: Range<u32> = 0xC000_0000..0xC001_0000;

/// The prompts that start with a sign, or with PowerShell's name.
const PROMPT_STARTS: [&str; 6] = ["$ ", "% ", "➜ ", "❯ ", "PS ", "bash-"];

fn lines_with_text(output: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    output.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The first line of an editor's message at the end.
pub fn footer(output: &str) -> Option<&str> {
    lines_with_text(output).rev().take(FOOTER_LINES).filter(|line| is_footer(line)).last()
}

fn is_footer(line: &str) -> bool {
    FOOTERS.iter().any(|words| line.to_lowercase().contains(words))
}

/// The first or the last line, if it is a shell's prompt.
pub fn prompt(output: &str) -> Option<&str> {
    let mut lines = lines_with_text(output);
    [lines.next(), lines.next_back()].into_iter().flatten().find(|line| is_prompt(line))
}

fn is_prompt(line: &str) -> bool {
    // The user and the host may follow the name of an environment.
    let has_host = line.split(' ').take(2).any(|word| word.find('@').is_some_and(|at| at > 0));
    let has_drive = line.get(1..3) == Some(":\\") && line.contains('>');
    has_host && line.contains(['$', '%', '#'])
        || has_drive
        || PROMPT_STARTS.iter().any(|start| format!("{line} ").starts_with(start))
}

/// What the program printed before the line where a crash is reported, if one is.
pub fn before_a_crash(output: &str) -> Option<&str> {
    let mut start = 0;
    let mut end = 0;
    for line in output.split_inclusive('\n') {
        if reports_a_crash(line) {
            return Some(&output[start..end]);
        }
        end += line.len();
        if is_prompt(line.trim()) {
            start = end;
        }
    }
    None
}

fn reports_a_crash(line: &str) -> bool {
    CRASHES.iter().any(|words| line.contains(words)) || has_fatal_status(line) && is_footer(line)
}

fn has_fatal_status(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && !"-.".contains(c));
    words.any(|word| {
        let word = word.trim_end_matches('.');
        let status = match word.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16),
            None => word.parse(),
        };
        // Some editors print Windows's status with a sign.
        status.is_ok_and(|status| {
            SIGNAL_STATUSES.contains(&status) || EXCEPTION_STATUSES.contains(&(status as u32))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_editors_fatal_status_is_a_crash_and_a_prompt_is_no_answer() {
        for line in [
            "Process exited after 1.2 seconds with return value 3221225477",
            "Process returned -1073741819 (0xC0000005)   execution time : 0.9 s",
            "Process finished with exit code 139",
            "zsh: segmentation fault  ./a",
        ] {
            assert_eq!(before_a_crash(&format!("$ ./a < in\n3\n{line}\n$ ")), Some("3\n"));
        }
        assert_eq!(
            before_a_crash("139\nProcess returned 0 (0x0)   execution time : 0.139 s"),
            None
        );
    }

    #[test]
    fn the_usual_shells_prompts_are_known_and_a_programs_own_is_not() {
        for line in ["ana@pc:~$ ./a < in", "(base) ana@Mac src % ./a", "PS C:\\> a", "D:\\>a", "$"]
        {
            assert_eq!(prompt(&format!("3\n{line}\n")), Some(line));
        }
        for line in ["Enter the size:", "> 3", "Maze #1", "@.#"] {
            assert_eq!(prompt(line), None);
        }
    }
}
