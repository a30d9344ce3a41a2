### The sentences that this crate says. CONTRIBUTING.md says how to add a language.
### Keep the ids, the $names, and whatever stands in backquotes.

## Words

verbatim = { $text }
list-separator = { ", " }
thousands-separator = ,
place = row { $row }, column { $column }

## Verdicts

accepted = Accepted: { $cases } { $cases ->
        [one] case
       *[other] cases
    }
passed = No failure: { $cases } cases passed.
passed-usage = The slowest run took { $seconds } s of CPU time. The peak memory was { $megabytes } MB.
compile-error = Compile error:
ended-with-status = Runtime error: the program ended with exit status { $status }.
ended-with-crash = Crash: the system stopped the program with { $signal }.
ended-with-time-out = Time-out: the program ran for over { $seconds } s of CPU time.
ended-waiting = Time-out: the program waited for over { $seconds } s.
ended-out-of-memory = Out of memory: the program held over { $megabytes } MB.
ended-with-flood = Endless output: the program wrote over { $megabytes } MiB.
denied-read = The program tried to read `{ $path }`. This was refused: it may read only its own files.
denied-write = The program tried to write or change `{ $path }`. This was refused: it may write only plain files, in its own folder.
denied-some-file = The program tried to use a file that is not its own. This was refused.
denied-connection = The program tried to open a connection. This was refused: it may not use the network or other programs' sockets.
denied-other-process = The program tried to signal or trace another process. This was refused.
denied-detach = The program tried to detach a process from its run. This was refused.
denied-processes = The program had over { $limit } processes and threads at once, so it was stopped.
denied-files = The program made over { $limit } files, so it was stopped.
denied-megabytes = The program wrote over { $megabytes } MB to files, so it was stopped.
denied-unknown = The program says that it was refused something. It may use only its own files, and no network.

## An output as a whole

output-may-be-leftover = If your program gets that case right alone, an earlier case is the cause. Reset every array and queue between cases.

## One wrong answer

robot-commands = Commands: { $commands }

## The parts of a report

bug-heading = Problem { $number } of { $bugs }
fix-one-at-a-time = Fix one problem, and then run the test again.
input-unread = Your program never read its standard input.
input = Input:
input-in-file = The input has { $lines } lines. It is in { $file }
expected-output = Expected output:
actual-output = Actual output:
standard-error = The end of its standard error:
nothing = (nothing)
more-lines = (and { $lines } more { $lines ->
        [one] line
       *[other] lines
    })
sanitizer-says = A memory checker (sanitizer) reports: { $text }
runtime-says = The error message is: { $text }
too-deep = The calls go deeper than the stack allows. Check that the recursion ends, or use a loop.
progress-building = building
progress-testing = running the tests
progress-shrinking = found a failure; making it smaller

## Drawings

legend-trail = the walker's trail
legend-shortest-path = a shortest path
legend-walker-way = the walker's way
legend-box-way = the box's way
legend-robot-way = the robot's way

## Mistakes in any puzzle

memory-error = your program goes outside an array, or uses memory that is not its own.
    .advice = Check each index before you use it. Check the size of each array.

## What a table of seen states lacks

clue-lacks-walker = `{ $name }` on line { $line } has the box's cell, but not the walker's.
clue-lacks-heading = `{ $name }` on line { $line } has the robot's point, but not its direction.
