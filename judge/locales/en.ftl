### The sentences that this crate says. CONTRIBUTING.md says how to add a language.
### Keep the ids, the $names, and whatever stands in backquotes.

## The parts of a report

to-repeat = To repeat: { $command }
clue-key-is-whole = But `{ $name }` on line { $line } already has more than a cell. Check each place where it is marked or tested.
clue-marks-too-much = But `{ $name }` already has more than a cell. Line { $line } marks several states before the search has reached them.
clue-visits-have-heading = But its table of visits has more than a cell, so the cause may be another. Check that the walker can turn back.
clue-plain-queue = `{ $name }` on line { $line } is first in, first out, and takes each state only once. So the first route to a state wins, not the best.
clue-early-marks = Line { $line } marks a state in `{ $name }` when it enters the queue. So a better route to it is turned away.
clue-early-goal-test = Line { $line } ends the search at the first route that reaches the goal. A better one may still be in the queue.
clue-summed-costs = Line { $line } orders the states in `{ $name }` by a sum.
clue-uneven-moves = Line { $line } can add more than 1, but `{ $name }` is first in, first out.
clue-break-at-seen = On line { $line }, a point that is in `{ $name }` leads to a `break`.
clue-late-marks = Line { $line } marks a state in `{ $name }` only when it leaves the queue. Until then it can be added many times.
clue-never-reset = `{ $name }` on line { $line } lasts from case to case, and nothing resets it.
clue-prints-in-search = Line { $line } prints during the search.
clue-redirects = Line { $line } sends standard input or output to a file.
clue-word = `{ $name }` is on line { $line }.
clue-python-wraps = In Python, the index -1 is no error: it wraps round to the last row or column.
progress-building = building
progress-testing = running the tests
progress-diagnosing = found a failure; looking for its cause
progress-shrinking = found a failure; making it smaller
progress-editing = trying small edits: { $done } of { $edits }
progress-proving = found an edit; testing it on fresh cases

## A fix

fix-written = The fixed program is in { $file }
fix-second-heading = A second mistake

## Grading a class

feedback-result = Result for { $name }
feedback-verdict = { $verdict ->
        [accepted] Accepted.
        [wrong-answer] Wrong answer.
        [presentation-error] Presentation error.
        [time-limit] Time-out.
        [memory-limit] Out of memory.
        [output-limit] Endless output.
        [crash] Crash.
        [compile-error] Your program does not compile.
        [no-source] We found no program to test.
       *[other] Your program was not tested. This is not your fault.
    }
feedback-passed = It passed { $passed } of { $tests } tests.
feedback-score = The score is { $score } of { $maximum }.
feedback-constant = Those tests earn nothing, since printing one constant answer passes them too.
feedback-form-penalty = That fault of form costs { $percent }%.
feedback-no-mark = This submission has no mark yet. The 0 is only a placeholder. Please ask your teacher to look at it.
feedback-first-test = The first test that fails is `{ $test }`.
feedback-example = A small example
feedback-example-about = This input is in none of the tests. Your program fails it too.
feedback-no-example = We have no example to show, since the tests are secret.
feedback-example-files = The input is in { $input }, and its picture is in { $picture }
feedback-never-ended = It did not end on any test that we tried, not even the smallest.
class-no-source = There is no source file among these: { $files }. A source file is in { $languages }.
class-no-file = There is no file.
class-other-archive = We cannot open the archive { $file }. Only zips are opened.
class-notebook = The file { $file } is a notebook. It must be exported as a `.py` file.
class-two-extensions = The file { $file } may be a source file, but its last extension is not a language's.
class-default-team = Moodle puts all students who are in no group into this one team, so we cannot tell whose work it is.
class-only-form = The answers that we checked are all right. Only the form of the input or output is wrong.
class-several-sources = There are several source files where the program could start: { $files }
class-empty-file = The file { $file } is empty.
class-unreadable = The file { $file } cannot be read: { $cause }
class-path-leaves = A zip has a path that leaves its folder: { $file }
class-too-nested = There are more than { $zips } zips inside each other.
class-too-large = The sources and zips are over the limit of { $megabytes } MB or { $files } files.
class-interrupted = Grading was stopped before this submission had its result.

## An input that breaks the judge's format

valid-yes = Valid: { $cases } { $cases ->
        [one] case
       *[other] cases
    }
valid-no = Invalid: { $faults } { $faults ->
        [one] fault
       *[other] faults
    }
