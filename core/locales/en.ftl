### The sentences that this crate says. CONTRIBUTING.md says how to add a language.
### Keep the ids, the $names, and whatever stands in backquotes.

## Words

labelled = { $label }: { $text }
north = north
east = east
south = south
west = west

## Verdicts

wrong-answer = Wrong answer in case { $case }.
expected-and-found = The right answer is `{ $expected }`, but the output has { $found }.

## An output as a whole

output-empty = Wrong answer: the output is empty.
output-ends = Wrong answer: the output ends after { $answers } { $answers ->
        [one] answer
       *[other] answers
    }. Case { $case } has none.
output-goes-on = Wrong answer: the input has { $cases } { $cases ->
        [one] case
       *[other] cases
    }, but the output goes on with { $word }.
output-cut-off =
    The output stops part way. The input has { $cases } cases, but the output has only { $answers } whole answers.
    Check that you copied all of it. If you did, your program crashed, hung or ended early.
output-crashed = The output stops part way, and reports a crash. It has answers for { $answers } of { $cases } cases.
output-crashed-at-end = The output has an answer for every case, and then reports a crash. Check what your program does at the end of the input.
output-flush =
    A program that dies loses the answers that wait in its buffer. So this output does not show which case is at fault.
    Flush after each answer, and run it again. It then stops at the first case with no answer.
    In C, add `fflush(stdout);`
    In C++, add `std::cout.flush();` or, with `printf`, `fflush(stdout);`
    In Java, add `System.out.flush();` or call `flush()` on your own writer.
    In Python, write `print(answer, flush=True)`
    In Pascal, add `flush(output);`
output-empty-cause = A crash or a hang does that, and so does a program that opens an output file of its own.
output-lacks-start = The start of the output may be missing. Its { $answers } answers fit the last of the { $cases } cases better than the first. A terminal keeps only its last lines.
output-has-prompt = This line looks like the terminal's, and not your program's: { $line }. Remove such lines, and try again.
output-has-input = The output has the input in it. A terminal shows what you paste into it. If your program prints the input, remove that.
output-to-a-file = To get the whole output alone, use files: `./program < input.txt > output.txt`
output-no-line-ends = The line ends are missing, so the answers run into each other. Print a newline after each answer.
output-one-for-luogu = A program for Luogu is right to read only one case. Test such a program one case at a time.
output-has-one-answer =
    The output stops part way. The input has { $cases } cases, but the output has only one answer.
    Check that you copied all of it, and that your program reads the cases in a loop. If both are so, it crashed, hung or ended early.
output-is-input = This is the input, not an output. Run your program on it, and use what the program prints.
output-of-other-puzzle = This looks like an output for the puzzle `{ $puzzle }`. Check that you chose the right puzzle.
output-has-footer = The output ends with a message from your editor: { $line }. Remove that message, and try again.
output-has-zero-bytes = The output has zero bytes between its letters, as UTF-16 does. Save it as UTF-8, and try again.
layout-warning = Warning: a strict judge calls this Presentation Error. { $fault }
layout-error = Presentation error. { $fault }
layout-blank = The output has an extra space at line { $line }, column { $column }.
layout-empty-line = The output has an extra empty line at line { $line }, column { $column }.
layout-no-line-end = The output needs a new line at line { $line }, column { $column }.
layout-no-empty-line = The output needs an empty line at line { $line }, column { $column }. One follows each answer, the last one too.
layout-no-final-newline = The output needs a newline at its end, at line { $line }, column { $column }.
layout-title-gap = The output needs one space after `Maze`, at line { $line }, column { $column }.

## One wrong answer

maze-one-s = The judge spells it with one S.
maze-zero = When there are no extra steps, print `IGUAL`.
maze-capitals = The judge wants capital letters.
maze-no-answer = An answer is `IGUAL`, `INF`, `IMPOSIBLE` or a number.
maze-door-blocked = A wall is above the door, so no path reaches the trophy.
maze-no-path = No path reaches the trophy.
maze-counts = The walker takes { $walked } { $walked ->
        [one] step
       *[other] steps
    }. The shortest path has { $shortest }.
maze-walker-fails = The walker is back at the door after { $walked } steps. The shortest path has { $shortest }.
push-title = The line `Maze #{ $number }` should come here, but the output has { $found }.
push-no-answer = No answer follows `Maze #{ $number }`.
push-misspelt = The output has { $found }. The judge wants `Impossible.`, with the full stop.
push-has-route = The output has { $found }, but there is a route.
push-best-route = A best route is { $route }.
push-misses-target = The route leaves the box at { $load }. The target is at { $target }.
push-more-pushes = The route is legal, but it makes { $made } pushes. The best route makes { $needed }.
push-more-walks = The route has the fewest pushes, but it walks { $made } { $made ->
        [one] step
       *[other] steps
    }. The best route walks { $needed }.
push-not-canonical =
    This is a best route, but it is not the canonical one, { $route }.
    In a tie, compare the pushes in the order N, S, W, E. Then compare the walks in the order n, s, w, e.
move-unknown = Move { $number } is { $letter }. A move is one of `nswe` or `NSWE`.
move-into-box = Move { $number } ({ $letter }) walks into the box. A push is a capital letter.
move-into-rock = Move { $number } ({ $letter }) walks into a rock.
move-off-grid = Move { $number } ({ $letter }) walks off the grid.
move-box-into-rock = Move { $number } ({ $letter }) pushes the box into a rock.
move-box-off-grid = Move { $number } ({ $letter }) pushes the box off the grid.
move-past-box = Move { $number } ({ $letter }) pushes { $way }, but the box is { $side } of the walker.
move-from-afar = Move { $number } ({ $letter }) pushes a box that is not next to the walker.
move-places = The walker is at { $walker }. The box is at { $load }.
robot-no-answer = An answer is a whole number of seconds, or `-1`.
robot-too-quick = No legal route is that quick.
robot-best-route = A best route has these commands: { $commands }
robot-start-is-goal = The start is the goal.
robot-start-does-not-fit = The robot does not fit on the start.
robot-goal-does-not-fit = The robot does not fit on the goal. It needs four free cells.
robot-no-way = No way to the goal is wide enough for the robot.
command-left = left
command-right = right
command-go = go { $points }

## The parts of a report

fails-sample = Your program fails the sample from the statement.
took-luogu = Your program was tested in Luogu's format, with one case in each run. For UVa's format, add `--dialect uva`.
note-blocked-door =
    Your program failed only when the door is in a corner or under a wall.
    The statement allows this, but the judge's tests may not have such a door.
stopped-early = The test was stopped before it could look for the cause.

## Grading a class

solves-other-puzzle = This program solves the puzzle `{ $puzzle }`. Check that it is the right file, and the right puzzle.

## A named mistake, and why we think so

claim-certain = { $id }: { $mistake }
claim-suspect = { $id } (only a suspect): perhaps { $mistake }
grounds-exact = We compared it with a program that has this mistake. They agree on all { $cases } cases, and { $wrong } of those answers { $wrong ->
        [one] is
       *[other] are
    } wrong.
grounds-possible = It failed { $wrong } of { $cases } cases. This mistake can cause each of those failures.
grounds-pair = Two mistakes together explain all { $cases } results. This one is needed for { $wrong } of them.
grounds-too-few-errors = This would explain its { $wrong } wrong answers. But some right answers do not fit.
grounds-part = This would explain { $explained } of its { $wrong } wrong answers.
grounds-mostly-large = It was right on every grid with sides below { $side }. It failed { $wrong } of { $larger } larger grids.
grounds-wraps = It failed { $wrong } { $wrong ->
        [one] case
       *[other] cases
    }. Each error is a multiple of { $size }.
grounds-squares = It was right on all { $squares } square grids that we tried. It failed { $wrong } of { $others } other grids.
grounds-miswritten = It writes { $wrote } where the judge wants { $should }.
grounds-among-other-text = Right answers are in the output, but there is other text too.
grounds-more-words = Each output has more words than an answer has.
grounds-only-first = We gave it { $cases } cases, and it answered only the first.
grounds-own-files = It gives its answers only when it can use { $files }.
grounds-no-output = It wrote nothing to standard output.
grounds-status = It prints all its answers. Then it ends with exit status { $status }.
grounds-right-alone = It answers each of these cases rightly alone. It fails when they are in one input.
grounds-differs = We ran it again on the same input, and the result changed.
grounds-trades-pushes = It failed { $wrong } { $wrong ->
        [one] case
       *[other] cases
    }. Each wrong route is legal, and makes extra pushes to save many walks.
growth-small-is-right = It is right on the smallest grids.
growth-slow = It needs { $seconds } s for an empty { $side }x{ $side } grid.
growth-time = It had not finished an empty { $side }x{ $side } grid when we stopped it.
growth-memory = It runs out of memory on an empty { $side }x{ $side } grid.
limit-width = It was right up to a width of { $right }. It fails from { $wrong } on.
limit-height = It was right up to a height of { $right }. It fails from { $wrong } on.
limit-side = It was right on grids with sides up to { $right }. It fails from { $wrong } on.
limit-walk = It was right on walks of up to { $right } steps. It fails from { $wrong } on.
limit-path = It was right on shortest paths of up to { $right } steps. It fails from { $wrong } on.
limit-searched = It was right when the BFS visits up to about { $right } states. It fails at about { $wrong }.
limit-queue = It was right when the queue holds up to about { $right } cells. It fails at about { $wrong }.
limit-letters = It was right on routes of up to { $right } letters. It fails from { $wrong } on.
limit-pushes = It was right on routes of up to { $right } pushes. It fails from { $wrong } on.
limit-walk-between = It was right with up to { $right } steps between two pushes. It fails at { $wrong }.
limit-floor = It was right on grids with up to { $right } floor cells. It fails at { $wrong }.
limit-answer = It was right on answers up to { $right }. It fails from { $wrong } on.
detail-turn-costs = It adds { $right } for a right turn, { $left } for a left turn, and { $back } for turning back.
detail-fatal-visit = It stops on visit number { $visit } to a cell.
detail-cap-area = It stops after about width × height steps.
detail-cap-inner-area = It stops after about (width - 2) × (height - 2) steps.
detail-cap-floor = It stops after about one step for each floor cell.
detail-free-first-turn = It does not count the turns before the first move.
detail-always-faces = It always starts facing { $way }.
detail-misreads = When the input says { $given }, it starts facing { $read }.
detail-borders = It uses these borders: { $sides }.

## Wrong answers with no name

no-known-mistake = No known mistake fits. Your program failed { $wrong } of { $cases } cases.
always-crash = Each failure is a crash.
always-time-out = In each failure, it ran for too long.
always-out-of-memory = In each failure, it ran out of memory.
always-no-answer = In each failure, it printed no answer.
always-gives-up = Each wrong answer is { $word }.
always-route-where-none = In each failure there is no route, but your program finds one.
always-negative = Each wrong answer is negative.
always-too-high = Each wrong answer is too high.
always-higher-by = Each wrong answer is too high by exactly { $error }.
always-lower-by = Each wrong answer is too low by exactly { $error }.
always-too-low = Each wrong answer is too low.
always-too-good = In each failure your answer is too low, or there is no route and your program finds one.
always-illegal-move = Each wrong route has an illegal move.
always-misses-target = Each wrong route misses the target.
always-too-many-pushes = Each wrong route has too many pushes.
always-too-many-walks = Each wrong route has too many walks.
only-no-route = It failed only when there is no route.
only-not-square = It failed only on grids that are not square.
only-blocked-door = It failed only when the door is in a corner or under a wall.
only-trophy-at-door = It failed only when the trophy is just inside the door.
only-turning-back = It failed only when the walker has to turn back.
only-walking = It failed only when the walker has to walk.
only-open-edge = It failed only when the edge of the grid has floor cells.
only-turning = It failed only when the robot has to turn.
only-turning-round = It failed only when the robot has to turn round.
only-goal-does-not-fit = It failed only when the robot does not fit on the goal.
only-obstacles = It failed only when the grid has an obstacle.
only-no-obstacle = It failed only when the grid has no obstacle.

## Drawings

scene-yours = Your program
scene-right = Right answer
scene-case = Case { $number }
scene-walker-counts = Its walker counts { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
scene-walker-gives-up = Its walker stops after { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
scene-path-has = Its shortest path has { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
scene-no-push = The box cannot be pushed to the target.
scene-push-counts = { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    }, { $walks } { $walks ->
        [one] walk
       *[other] walks
    }
scene-illegal-move = move { $number } is illegal
scene-seconds = { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
frame-start = start
frame-after = after { $letters }
frame-illegal = { $letter } is illegal
legend-blocked = blocked
legend-door = door
legend-trophy = trophy
legend-several-ways = it leaves this cell in several ways
legend-its-path = its shortest path
legend-counted-turn = a turn is counted
legend-gives-up = it stops here
legend-walker = walker
legend-box = box
legend-target = target
legend-frame-steps = the walker's steps since the picture before
legend-illegal-move = the illegal move starts here
legend-start = start, facing { $way }
legend-goal = goal
legend-does-not-fit = the robot does not fit
legend-move-ends = a move ends
legend-turns = it turns

## Mistakes in any puzzle

fixed-file = your program reads or writes a file of its own.
    .advice = A judge uses standard input and standard output. Remove the code that opens the file.
extra-output = your program prints more than the answers.
    .advice = Print one answer for each case, and nothing else. Remove prompts and debug lines.
one-case-only = your program stops after the first case.
    .advice = One input has many cases. Read them in a loop, like this:
        { $puzzle ->
            [maze] { "    " }while (cin >> width >> height) {"{"} ... {"}"}
           *[other] { "    " }while (cin >> rows >> columns && rows > 0) {"{"} ... {"}"}
        }
spelling = your program misspells its output.
    .advice = The judge compares every letter. Copy the words from the statement.
case-number = your program prints the wrong number for a case.
    .advice = The first case is `Maze #1`. Add 1 after every case, also after `Impossible.`
exit-status = your program ends with an exit status that is not 0.
    .advice =
        A judge calls this Runtime Error, even if the answers are right.
        In C and C++, write `int main` and end it with `return 0;`.
        In other languages, leave the loop when the input ends, without an exception.
leftover-state = your program is disturbed by the case before.
    .advice =
        Reset every array, queue and counter at the start of each case. Read each case to its end.
        If you already reset an array, check that the reset covers all of it.
flaky = your program gives different outputs for the same input.
    .advice = Look for a variable or an array that is read before it gets a value.
too-slow = your program needs far too much time or memory on larger grids.
    .advice = Each cell or state should cost a few steps, however large the grid is. Look for work that grows with the grid inside a loop.
sides-swapped = your program mixes up rows and columns somewhere.
    .advice =
        Look in three places: where you read the two sizes, each bounds test, and the size of each array.
        { $puzzle ->
            [maze] The input gives the width first, and then the height.
           *[other] The input gives the number of rows first, and then the number of columns.
        }
too-small = your program has too little room for large cases.
    .advice = Check the size of each array and queue, and each limit on a loop or a depth.
        { $puzzle ->
            [maze] A maze can have 300 × 300 cells.
            [push] A grid can have 20 × 20 cells, and a route can have thousands of letters.
           *[robot] A grid can have 51 × 51 points, with 4 directions at each point.
        }
small-counter = your program keeps a count in a type that is too small.
    .advice = Use `int` for distances and steps. `char` and `short` overflow.

## Mistakes in the maze

left-hand = your program follows the wall with the left hand.
    .advice =
        Try right first, then ahead, then left, then back. When you face north, right is east.
        Check the order of your direction table, and the way that you turn in it.
counts-turns = your program counts turns as steps.
    .advice = Count a step only when the walker moves to another cell. Turning is free.
revisit-is-inf = your program says `INF` when the walker comes to a cell again.
    .advice = The walker can be on one cell four times. Print `INF` only when it is back at the door.
walk-cut-short = your program gives up on a long walk.
    .advice = A walk can have more steps than the maze has cells. Stop only at the trophy or at the door.
trophy-from-beside = your program takes the trophy from a cell next to it.
    .advice = The walker follows its wall even when the trophy is near. It must step onto the trophy.
diagonal-path = your program lets the shortest path move diagonally.
    .advice = The BFS has only four moves: north, south, west and east.
inf-for-impossible = your program says `INF` when there is no path.
    .advice = Run the BFS first. If it does not reach the trophy, print `IMPOSIBLE`.
impossible-for-inf = your program says `IMPOSIBLE` when only the walker fails.
    .advice = If there is a path but the walker comes back to the door, print `INF`.
blocked-door = your program fails when the door is in a corner or under a wall.
    .advice = Look for the door in every column. If a wall is above the door, print `IMPOSIBLE`.

## Mistakes in push

push-from-afar = your program pushes from a cell that is not next to the box.
    .advice = Before a push, the walker must be right behind the box. Compare both the row and the column.
through-box = your program walks through the box.
    .advice = When the walker goes to the other side of the box, treat the box as a rock.
leaves-grid = your program goes outside the grid.
    .advice = The grid may have no rocks around it. Check the bounds for the walker and for the box:
        { "    " }0 <= row && row < rows && 0 <= column && column < columns
avoids-edge = your program does not use some cells at the edge of the grid.
    .advice = The first and last rows and columns can be floor too. Check each `<` and `>` in your bounds tests.
fewest-moves = your program finds the fewest moves, not the fewest pushes.
    .advice = Compare two routes by their pushes first. Compare their walks only if the pushes are equal.
push-weight = your program counts a push as a fixed number of walks.
    .advice = One push can save over 800 walks, so a small weight is not safe. Compare the pushes first, and the walks only in a tie.
box-cell-without-side = your program misses routes where the box comes to a cell again from another side.
    .advice = A state is the cell of the box and the side of the walker. The visited array needs both:
        { "    " }visited[box_row][box_column][side]
walks-not-fewest = your program finds the fewest pushes, but not the fewest walks.
    .advice =
        Check these three things:
        - The count of walks adds up over the whole route.
        - The queue gives the state with the fewest pushes first, and then the fewest walks.
        - A state can still get a better route while it is in the queue. This holds for the target too.

## Mistakes with the robot

headings-mixed = your program starts with the robot facing the wrong way.
    .advice =
        Check where you read the direction, and check your direction table.
        North is toward row 0. West is toward column 0.
one-cell = your program checks one cell, not four.
    .advice = The robot stands on a corner. These four cells must all be free:
        { "    " }[r-1][c-1]  [r-1][c]  [r][c-1]  [r][c]
jumps = your program jumps over obstacles.
    .advice = Try 1, 2 and 3 steps in this order. When the robot does not fit, stop trying:
        { "    " }if (!fits(r, c)) break;
uses-border = your program lets the robot stand on the border of the grid.
    .advice = The robot fits only when `0 < r < rows` and `0 < c < columns`.
quick-u-turn = your program turns the robot round in one second.
    .advice = One command turns 90 degrees. Turning round takes two seconds.
no-minus-one = your program does not print `-1` when there is no route.
    .advice = If the queue becomes empty before the robot reaches the goal, print `-1`.
stride-stops-at-seen = your program stops a move at a point that it has visited.
    .advice = The robot can pass over a visited point. Only an obstacle stops it:
        { "    " }if (visited[r][c][d]) continue;
seen-without-heading = your program marks a point as visited without the direction.
    .advice = A state is a point and a direction. The visited array needs both:
        { "    " }visited[row][column][direction]
late-u-turn = your program puts a move of two seconds or more into a plain BFS queue.
    .advice = BFS is right only if every move costs the same. Add only one-second moves: left, right, or go.
start-is-goal = your program fails when the start is the goal.
    .advice = Test this before the search. If the start is the goal, print `0`.

## An input that cannot be read

read-error = { $line }:{ $column }: case { $case }: expected { $expected }, found { $found }
read-hint = { "  " }hint: { $hint }
read-no-mark = none
read-too-few-rows = does the case have fewer rows than its header says?
read-input-ends = the input ends inside a case
read-one-mark = one `{ $letter }` (the { $name })
read-ellipsis = an editor replaced some dots with `…`; put them back
read-binary = this is a binary file, or UTF-16 without a byte-order mark
read-not-utf-8 = this is not UTF-8 text
read-commas = only blanks may separate numbers and cells
read-fence = remove the Markdown fence around the input
read-comment = remove the comment marks around the input
read-extra-rows = the case before has more rows than its header says, or this one has no header
read-cases-after-end = `0 0` ends the input; remove it if more cases should follow
read-text-after-end = what follows `0 0` is no case; remove what follows
read-spaces-for-floor = floor is `.`, not a space
read-zero-side = only `0 0` ends the input
read-thin = only push and robot have grids this thin; is it a file of one of those?
read-robot-rows = rows of `0` and `1` belong to the robot puzzle
read-no-header = the line with the sizes, `{ $header }`, is missing
read-ellipsis-lacks = an editor replaced dots with `…`; without it the row lacks { $lacking } cells
read-swapped = the header is `{ $header }`: width and height look swapped
read-or-mirror = { $swapped }, or this is a file of the { $puzzle } puzzle
read-width-height = WIDTH HEIGHT
read-rows-columns = ROWS COLUMNS
read-side = a side from { $min } to the limit of { $max }
read-header = a header `{ $header }`
read-second-number = the second number of a header `{ $header }`
read-nothing-after-end = nothing after `0 0`
read-title = the input starts with the first case's size; remove any title above it
read-count = if this is a count of cases, remove it; a header's two numbers share a line
read-a-case = a case
read-one-case = one case
read-several = a `Reader` takes several
read-a-second = a second
read-second-mark = a second; the first is in row { $row }
read-cell = a cell of row { $row }, one of { $symbols }
read-row = row { $row } of { $height }
read-cells = { $width } cells in row { $row }
read-only = only { $cells }
read-row-end = the end of row { $row } after { $width } cells
read-blank-between = a blank, since this line's cells stand singly
read-one-line = a case that starts on its header's line must be all on that line
read-short = the row is too short
read-long = the row is too long
read-end = the end of the input
read-line-end = the end of the line
read-blank = a blank
read-byte = the byte { $byte }
read-outside = the point is outside the grid
read-after-heading = the end of the line after the heading
read-heading = a heading: north, south, west, east or an initial
read-too-many-rows = does the grid have more rows than its header says?
read-coordinate = the { $name }, from 0 to { $max }
read-word-then = `{ $word }` and then { $after }
read-start-row = start's row
read-start-column = start's column
read-goal-row = goal's row
read-goal-column = goal's column
read-push-marks = `S` and `B` belong to the push puzzle
read-trophy-inside = the trophy inside the maze
read-trophy-in-wall = it in the outer wall
read-open-edges = only the south row has a door; open edges belong to the push puzzle
read-gap = a gap in the outer wall
read-last-row = the last row is all `#` but for one `.`; is the header's height right?
read-one-door = one door in the south row
read-door = a door: one `.` in the south row
read-no-door = no door
read-maze-marks = a grid with only a `T` belongs to the maze puzzle
read-other-rows = rows like this belong to the maze or the push puzzle
read-huge = a far longer number
case-refused = case { $case } is refused: { $why }
route-too-long = its best route is over the limit of 500 million moves

## An input that breaks the judge's format

valid-in-case = case { $case }: { $text }
valid-utf-16 = the file is UTF-16; save it as ASCII
valid-long-line = the line is over a megabyte long
valid-bom = a byte-order mark
valid-empty-line = an empty line
valid-leading-blanks = blanks at the start of the line
valid-trailing-blanks = blanks at the end of the line
valid-carriage-return = a carriage return; lines end with LF alone
valid-no-newline = no newline at the end of the file
valid-single-space = expected a single space between words
valid-range = the { $name } must be { $min } to { $max }, found { $word }
valid-after-end = nothing may follow `0 0`
valid-no-end = this format has no `0 0`
valid-one-case = this format has exactly one case
valid-no-case = the file has no case
valid-needs-end = the file must end with `0 0`
valid-width = width
valid-height = height
valid-rows = number of rows
valid-columns = number of columns
valid-space-between = expected a space between cells
valid-blank-in-row = a row has no blanks in it
valid-header = expected the { $first } and the { $second }, found { $found }
valid-row-count = the header promises { $height } { $height ->
        [one] row
       *[other] rows
    }, but the case has { $found }
valid-no-mark = the case has no `{ $mark }`
valid-second-mark = the case already has a `{ $mark }`
valid-symbol = expected one of `{ $symbols }`, found { $found }
valid-cell-count = expected { $width } { $width ->
        [one] cell
       *[other] cells
    } in the row, found { $found }
valid-trophy-in-wall = the trophy is in the outer wall
valid-second-door = a second door
valid-gap = a gap in the outer wall
valid-no-door = the south row has no door
valid-does-not-fit = the robot does not fit on its start
valid-no-trailer = expected `R1 C1 R2 C2 HEADING`
valid-trailer = { valid-no-trailer }, found { $found }
valid-heading = the heading must be one of { $known }, found { $found }
