### The sentences that this crate says. CONTRIBUTING.md says how to add a language.
### Keep the ids, the $names, and whatever stands in backquotes.

## The parts of a report

progress-sampling = found a time-out; measuring where the time goes
progress-editing = trying small edits: { $done } of { $edits }
progress-proving = found an edit; testing it on fresh cases

## A fix

fix-passed = { $changes ->
        [one] With this change the program passed { $cases } cases.
       *[other] With these changes the program passed { $cases } cases.
    }
at-line = { $file }:{ $line }: { $what }
fix-changes-here = A change is needed here.
fix-adds-here = Something is missing before this line.
fix-hint = { $changes ->
        [one] Look at this place. With a small change here, the program passed { $cases } cases.
       *[other] Look at these places. With small changes here, the program passed { $cases } cases.
    }
fix-passed-tests = With { $changes ->
        [one] this change
       *[other] these changes
    } the program passed all { $cases } tests. Other inputs were not tried, so check that it is what you meant.
fix-hint-tests = With { $changes ->
        [one] a small change
       *[other] small changes
    } here, the program passed all { $cases } tests.
fix-not-found = We found no edit that makes the program pass.
fix-stopped = The search ended before it found a fix. `--search-time` gives it more time.
fix-partial = A change here cures one mistake, but another is left. It is shown below.
fix-suspect = An edit of this line cures { $cured } of the { $failing } failing inputs that we tried, and breaks none.
fix-suspect-nearer = An edit of what this line prints brings the output nearer to the answer.
fix-second-bug = { $changes ->
        [one] The change on line { $lines } cures the input above. With only that change, the program still fails:
       *[other] The changes on lines { $lines } cure the input above. With only those changes, the program still fails:
    }
fix-warning = The compiler warns: { $text }
fix-other-language = `fix` can edit only C, C++, Java and Python, so it did not look for the faulty line.
fix-risky =
    No edit was tried. Line { $line } may write a file or run a command, and this system cannot confine an edit that turns it on.
    Remove that line, or add `--unconfined` to accept the risk.
fix-denied = No edit was tried. Edits run confined, and your program needs more than that allows. `--unconfined` gives them all your rights.
time-line = This line took { $percent }% of the time, with the library calls that it makes.
time-loop = The loop from here to line { $last } took { $percent }% of the time.
time-loop-small = The input is short, so check that this loop can end.
time-copies = Each call of `{ $name }` copies `{ $parameter }`, and the lines that call it took { $percent }% of the time. Pass it by reference, with `&`.
