### The sentences that this crate says. CONTRIBUTING.md says how to add a language.
### Keep the ids, the $names, and whatever stands in backquotes.

## Verdicts

denied-include = The compiler was refused a file. It may read only the files that were handed in, and the system's.

## The parts of a report

hidden-module = The file `{ $module }.py` beside your program hides Python's own module `{ $module }`. Rename that file.
huge-array = An array is too large to fit in a program. Multiply its sizes, and compare that with the memory limit.
python-2 = This is Python 2, but the test uses Python 3. Write `print(x)` for `print x`, `input` for `raw_input`, and `range` for `xrange`.
windows-name = `{ $name }` exists only on Windows. Write `{ $portable }` in its place.
windows-header = `{ $name }` exists only on Windows. Remove that `#include` and the calls that need it.
windows-call = `{ $name }` exists only on Windows. Remove that call.
