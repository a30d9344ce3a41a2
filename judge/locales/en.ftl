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
clue-prints-extra = Line { $line } prints text that the answer does not have.
clue-redirects = Line { $line } sends standard input or output to a file.
clue-word = `{ $name }` is on line { $line }.
clue-too-deep = But what has run out here is the stack of calls, not an array.
clue-python-wraps = In Python, the index -1 is no error: it wraps round to the last row or column.
progress-diagnosing = found a failure; looking for its cause

## A fix

fix-written = The fixed program is in { $file }
fix-second-heading = A second mistake

## An input that breaks the judge's format

valid-yes = Valid: { $cases } { $cases ->
        [one] case
       *[other] cases
    }
valid-no = Invalid: { $faults } { $faults ->
        [one] fault
       *[other] faults
    }
