### The sentences that this crate says. CONTRIBUTING.md says how to add a language.
### Keep the ids, the $names, and whatever stands in backquotes.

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
feedback-points = The problem's groups give it { $points } points.
feedback-constant = Those tests earn nothing, since printing one constant answer passes them too.
feedback-form-penalty = That fault of form costs { $percent }%.
feedback-no-mark = This submission has no mark yet. The 0 is only a placeholder. Please ask your teacher to look at it.
feedback-first-test = The first test that fails is `{ $test }`.
feedback-example = A small example
feedback-example-about = This input is in none of the tests. Your program fails it too. The cases that are counted below are small ones of ours, and not the tests.
feedback-sample-about = This is one of the samples.
feedback-no-example = We have no example to show, since the tests are secret.
feedback-example-files = The input is in { $input }, and its picture is in { $picture }
feedback-example-file = The input is in { $input }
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
