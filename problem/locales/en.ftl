### The sentences that this crate says. CONTRIBUTING.md says how to add a language.
### Keep the ids, the $names, and whatever stands in backquotes.

## An output as a whole

output-has-more = The output goes on after the answer has ended: line { $line } has { $found }.
output-spacing = The words are right, but the spaces or line ends differ, first on line { $line }.
validator-rejects = The problem's validator rejects the output.
validator-says = It says: { $text }
time-limit-measured = the time limit is { $seconds } s, as measured here on the accepted submissions; `--time-limit` fixes it

## The parts of a report

fails-test = Your program fails the test `{ $test }`.
output-differs = Line { $line } of the output has { $found } where { $expected } is expected.
output-ends-early = The output ends too soon. Line { $line } of the answer goes on with { $expected }.
