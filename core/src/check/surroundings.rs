//! Text that a terminal, an editor or a runtime puts around a program's output.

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
const CRASHES: [&str; 8] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "terminate called",
    "' panicked at",
    "Segmentation fault",
    "segmentation fault",
    "(core dumped)",
    "Runtime error 2",
];

/// The prompts that start with a sign, or with PowerShell's name.
const PROMPT_STARTS: [&str; 6] = ["$ ", "% ", "➜ ", "❯ ", "PS ", "bash-"];

fn lines_with_text(output: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    output.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The first line of an editor's message at the end.
pub fn footer(output: &str) -> Option<&str> {
    let is_footer = |line: &&str| FOOTERS.iter().any(|words| line.to_lowercase().contains(words));
    lines_with_text(output).rev().take(FOOTER_LINES).filter(is_footer).last()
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

/// What stands before the line where a crash is reported, if one is.
pub fn before_a_crash(output: &str) -> Option<&str> {
    let start = CRASHES.iter().filter_map(|words| output.find(words)).min()?;
    Some(&output[..output[..start].rfind('\n').map_or(0, |end| end + 1)])
}

#[cfg(test)]
mod tests {
    use super::*;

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
