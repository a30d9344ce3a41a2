### 简体中文。由语言模型翻译，欢迎指正。

## Words

labelled = { $label }：{ $text }
north = 北
east = 东
south = 南
west = 西

## Verdicts

wrong-answer = 第 { $case } 组数据答案错误（WA）。
expected-and-found = 正确答案是 `{ $expected }`，但你的程序输出了 { $found }。

## An output as a whole

output-empty = 答案错误（WA）：输出是空的。
output-ends = 答案错误（WA）：输出在 { $answers } 个答案之后就结束了。第 { $case } 组数据没有答案。
output-goes-on = 答案错误（WA）：输入只有 { $cases } 组数据，但输出后面还有 { $word }。
output-cut-off =
    输出不完整。输入有 { $cases } 组数据，但输出只有 { $answers } 个完整的答案。
    请检查是否复制了全部输出。如果是，说明程序崩溃、卡住或提前结束了。
output-crashed = 输出中断了，并且显示程序已崩溃。{ $cases } 组数据只有 { $answers } 组有答案。
output-crashed-at-end = 每组数据都有答案，但之后程序崩溃了。请检查程序在输入结束时做了什么。
output-flush =
    程序异常终止时，缓冲区里的答案会丢失。所以从这份输出看不出是哪组数据出了问题。
    请在每个答案之后刷新缓冲区，再运行一次。这样，第一组没有答案的数据就是程序停下的地方。
    C：加上 `fflush(stdout);`
    C++：加上 `std::cout.flush();`，用 `printf` 时加上 `fflush(stdout);`
    Java：加上 `System.out.flush();`，或对你自己的输出对象调用 `flush()`。
    Python：写成 `print(answer, flush=True)`
    Pascal：加上 `flush(output);`
output-empty-cause = 程序崩溃或卡住会造成这种情况，程序自己打开了输出文件也会。
output-lacks-start = 输出的开头可能丢失了。它的 { $answers } 个答案更符合 { $cases } 组数据中的最后几组，而不是最前面几组。终端只保留最后的若干行。
output-has-prompt = 这一行像是终端的提示符，不是程序的输出：{ $line }。请删掉这样的行再试一次。
output-has-input = 输出里混有输入。粘贴到终端里的内容会显示出来。如果是程序自己输出了输入，请删掉那部分代码。
output-to-a-file = 想得到完整、干净的输出，请用文件重定向：`./main < input.txt > output.txt`
output-no-line-ends = 输出缺少换行，答案都连在了一起。请在每个答案之后换行。
output-one-for-luogu = 如果是洛谷的程序，只读一组数据是对的，请一次测一组。
output-has-one-answer =
    输出不完整。输入有 { $cases } 组数据，但输出只有一个答案。
    请检查是否复制了全部输出，以及程序是否用循环读入多组数据。如果都没问题，说明程序崩溃、卡住或提前结束了。
output-is-input = 这是输入，不是输出。请用它运行你的程序，再使用程序的输出。
output-of-other-puzzle = 这看起来是题目{ $puzzle ->
        [maze] “迷宫”（maze）
        [push] “推箱子”（push）
       *[robot] “机器人”（robot）
    }的输出。请检查是否选对了题目。
output-has-footer = 输出的末尾有一条编辑器的提示：{ $line }。请删掉这条提示再试一次。
output-has-zero-bytes = 输出的字符之间有零字节，像是 UTF-16 编码。请保存为 UTF-8 再试一次。
layout-warning = 警告：严格的评测机会判为格式错误（PE）。{ $fault }
layout-error = 格式错误（PE）。{ $fault }
layout-blank = 输出的第 { $line } 行第 { $column } 列多了一个空格。
layout-empty-line = 输出的第 { $line } 行第 { $column } 列多了一个空行。
layout-no-line-end = 输出的第 { $line } 行第 { $column } 列需要换行。
layout-no-empty-line = 输出的第 { $line } 行第 { $column } 列需要一个空行。每个答案后面都有一个空行，最后一个也一样。
layout-no-final-newline = 输出的末尾需要换行，位置在第 { $line } 行第 { $column } 列。
layout-title-gap = `Maze` 后面需要恰好一个空格，位置在输出的第 { $line } 行第 { $column } 列。

## One wrong answer

maze-one-s = 评测机的拼写只有一个 S。
maze-zero = 没有多走的步数时，请输出 `IGUAL`。
maze-capitals = 评测机要求大写字母。
maze-no-answer = 答案是 `IGUAL`、`INF`、`IMPOSIBLE` 或一个数。
maze-door-blocked = 入口上方是墙，所以没有路能到达奖杯。
maze-no-path = 没有路能到达奖杯。
maze-counts = 沿墙走需要 { $walked } 步。最短路是 { $shortest } 步。
maze-walker-fails = 沿墙走 { $walked } 步后回到了入口。最短路是 { $shortest } 步。
push-title = 这里应该是 `Maze #{ $number }` 这一行，但你的程序输出了 { $found }。
push-no-answer = `Maze #{ $number }` 后面没有答案。
push-misspelt = 你的程序输出了 { $found }。评测机要求 `Impossible.`，末尾有句点。
push-has-route = 你的程序输出了 { $found }，但这组数据有解。
push-best-route = 一条最优路线是 { $route }。
push-misses-target = 这条路线把箱子留在了{ $load }。目标在{ $target }。
push-more-pushes = 这条路线合法，但推了 { $made } 次。最优路线只推 { $needed } 次。
push-more-walks = 这条路线推的次数最少，但走了 { $made } 步。最优路线只走 { $needed } 步。
push-not-canonical =
    这是一条最优路线，但不是规定的那一条：{ $route }。
    有多条最优路线时，先按 N、S、W、E 的顺序比较推的方向，再按 n、s、w、e 的顺序比较走的方向。
move-unknown = 第 { $number } 步是 { $letter }。每一步只能是 `nswe` 或 `NSWE` 中的一个字母。
move-into-box = 第 { $number } 步（{ $letter }）走到了箱子上。推箱子要用大写字母。
move-into-rock = 第 { $number } 步（{ $letter }）走到了墙上。
move-off-grid = 第 { $number } 步（{ $letter }）走出了地图。
move-box-into-rock = 第 { $number } 步（{ $letter }）把箱子推到了墙上。
move-box-off-grid = 第 { $number } 步（{ $letter }）把箱子推出了地图。
move-past-box = 第 { $number } 步（{ $letter }）向{ $way }推，但箱子在人的{ $side }边。
move-from-afar = 第 { $number } 步（{ $letter }）在推箱子，但箱子不在人的旁边。
move-places = 人在{ $walker }。箱子在{ $load }。
robot-no-answer = 答案是一个整数秒数，或者 `-1`。
robot-too-quick = 没有用时这么短的合法路线。
robot-best-route = 一条最优路线的指令是：{ $commands }
robot-start-is-goal = 起点就是终点。
robot-start-does-not-fit = 机器人无法停在起点。
robot-goal-does-not-fit = 机器人无法停在终点。它要占四个空格子。
robot-no-way = 通往终点的路都不够宽，机器人过不去。
command-left = 左转
command-right = 右转
command-go = 前进 { $points } 步

## The parts of a report

fails-sample = 你的程序没过样例。
took-luogu = 你的程序是按洛谷的格式测试的，每次运行一组数据。要用 UVa 的格式，请加上 `--dialect uva`。
note-blocked-door =
    你的程序只在入口位于角落或墙的下方时出错。
    题面允许这种情况，但评测数据里不一定有这样的入口。
stopped-early = 测试被中断，还没来得及查找原因。

## Grading a class

solves-other-puzzle = 这个程序做的是 `{ $puzzle }` 这道题。请检查是不是交错了文件或选错了题目。

## A named mistake, and why we think so

claim-certain = { $id }：{ $mistake }
claim-suspect = { $id }（不确定）：可能{ $mistake }
grounds-exact = 我们用一个带有这种错误的程序和它对拍，{ $cases } 组数据的输出完全相同，其中 { $wrong } 组是错的。
grounds-possible = { $cases } 组数据中错了 { $wrong } 组，这些数据的输出都与这种错误一致。
grounds-pair = 全部 { $cases } 组数据的输出与同时犯两种错误一致，其中 { $wrong } 组与这一种有关。
grounds-too-few-errors = { $wrong } 个错误答案都与这种错误一致，但有些本该出错的数据却答对了。
grounds-part = { $wrong } 个错误答案中，有 { $explained } 个与这种错误一致。
grounds-mostly-large = 边长小于 { $side } 的地图全部正确。在 { $larger } 张更大的地图中错了 { $wrong } 张。
grounds-wraps = 程序错了 { $wrong } 组数据。每次的误差都是 { $size } 的倍数。
grounds-squares = 我们试过的 { $squares } 张正方形地图全部正确。在其他 { $others } 张地图中错了 { $wrong } 张。
grounds-miswritten = 程序输出了 { $wrote }，而评测机要求的是 { $should }。
grounds-among-other-text = 输出里有正确答案，但也有其他文字。
grounds-more-words = 每次输出的内容都比一个答案多。
grounds-only-first = 输入有 { $cases } 组数据，程序只输出了第一组的答案。
grounds-own-files = 程序只有在能读写 { $files } 时才会给出答案。
grounds-no-output = 程序没有向标准输出写任何内容。
grounds-status = 程序输出了全部答案，但退出码是 { $status }。
grounds-right-alone = 这几组数据单独测都正确，连在一起测就出错。
grounds-differs = 我们用同一份输入又运行了一次，结果变了。
grounds-trades-pushes = 有 { $wrong } 组数据出错。这些路线都合法，但为了少走很多步而多推了几次。
growth-small-is-right = 程序在最小的地图上是对的。
growth-slow = 程序处理 { $side }x{ $side } 的空地图需要 { $seconds } 秒。
growth-time = 我们停止它时，它还没有算完 { $side }x{ $side } 的空网格。
growth-memory = 程序处理 { $side }x{ $side } 的空地图时内存超限。
limit-width = 宽度不超过 { $right } 时都正确，从 { $wrong } 开始出错。
limit-height = 高度不超过 { $right } 时都正确，从 { $wrong } 开始出错。
limit-side = 边长不超过 { $right } 时都正确，从 { $wrong } 开始出错。
limit-walk = 沿墙走不超过 { $right } 步时都正确，从 { $wrong } 步开始出错。
limit-path = 最短路不超过 { $right } 步时都正确，从 { $wrong } 步开始出错。
limit-searched = BFS 访问的状态不超过约 { $right } 个时都正确，约 { $wrong } 个时出错。
limit-queue = 队列里的格子不超过约 { $right } 个时都正确，约 { $wrong } 个时出错。
limit-letters = 路线不超过 { $right } 个字母时都正确，从 { $wrong } 个开始出错。
limit-pushes = 推的次数不超过 { $right } 时都正确，从 { $wrong } 次开始出错。
limit-walk-between = 两次推之间走不超过 { $right } 步时都正确，{ $wrong } 步时出错。
limit-floor = 空格子不超过 { $right } 个时都正确，{ $wrong } 个时出错。
limit-answer = 答案不超过 { $right } 时都正确，从 { $wrong } 开始出错。
detail-turn-costs = 程序把右转算作 { $right } 步，左转算作 { $left } 步，掉头算作 { $back } 步。
detail-fatal-visit = 程序在第 { $visit } 次到达同一个格子时停止。
detail-cap-area = 程序走了大约 宽 × 高 步之后停止。
detail-cap-inner-area = 程序走了大约 (宽 - 2) × (高 - 2) 步之后停止。
detail-cap-floor = 程序走的步数大约达到空格子的个数时停止。
detail-free-first-turn = 程序没有计算第一次前进之前的转向。
detail-always-faces = 程序一开始总是朝{ $way }。
detail-misreads = 输入的方向是{ $given }时，它一开始朝{ $read }。
detail-borders = 程序用到了这些边界：{ $sides }。

## Wrong answers with no name

no-known-mistake = 不像任何一种常见错误。你的程序在 { $cases } 组数据中错了 { $wrong } 组。
always-crash = 出错时都是运行错误。
always-time-out = 出错时都是超时。
always-out-of-memory = 出错时都是内存超限。
always-no-answer = 出错时都没有输出答案。
always-gives-up = 每个错误答案都是 { $word }。
always-route-where-none = 每次出错时其实都无解，但你的程序找到了路线。
always-negative = 每个错误答案都是负数。
always-too-high = 每个错误答案都偏大。
always-higher-by = 每个错误答案都正好大了 { $error }。
always-lower-by = 每个错误答案都正好小了 { $error }。
always-too-low = 每个错误答案都偏小。
always-too-good = 每次出错时，要么你的答案偏小，要么其实无解而你的程序找到了路线。
always-illegal-move = 每条错误路线都有不合法的一步。
always-misses-target = 每条错误路线都没有到达目标。
always-too-many-pushes = 每条错误路线推的次数都太多。
always-too-many-walks = 每条错误路线走的步数都太多。
only-no-route = 程序只在无解时出错。
only-not-square = 程序只在地图不是正方形时出错。
only-blocked-door = 程序只在入口位于角落或墙的下方时出错。
only-trophy-at-door = 程序只在奖杯紧挨着入口时出错。
only-turning-back = 程序只在人必须掉头时出错。
only-walking = 程序只在人必须走动时出错。
only-open-edge = 程序只在地图边缘有空格子时出错。
only-turning = 程序只在机器人必须转向时出错。
only-turning-round = 程序只在机器人必须掉头时出错。
only-goal-does-not-fit = 程序只在机器人无法停在终点时出错。
only-obstacles = 程序只在地图有障碍时出错。
only-no-obstacle = 程序只在地图没有障碍时出错。

## Drawings

scene-yours = 你的程序
scene-right = 正确答案
scene-case = 第 { $number } 组数据
scene-walker-counts = 程序算出沿墙走了 { $steps } 步。
scene-walker-gives-up = 程序沿墙走 { $steps } 步后停止。
scene-path-has = 程序求出的最短路是 { $steps } 步。
scene-no-push = 箱子无法推到目标。
scene-push-counts = 推 { $pushes } 次，走 { $walks } 步
scene-illegal-move = 第 { $number } 步不合法
scene-seconds = { $seconds } 秒
frame-start = 开始
frame-after = { $letters } 之后
frame-illegal = { $letter } 不合法
legend-blocked = 障碍
legend-door = 入口
legend-trophy = 奖杯
legend-several-ways = 从多个方向离开过这个格子
legend-its-path = 程序求出的最短路
legend-counted-turn = 转向被算作一步
legend-gives-up = 程序在这里停止
legend-walker = 人
legend-box = 箱子
legend-target = 目标
legend-frame-steps = 上一张图之后人走过的格子
legend-illegal-move = 不合法的一步从这里开始
legend-start = 起点，朝{ $way }
legend-goal = 终点
legend-does-not-fit = 机器人无法停留
legend-move-ends = 一次前进结束
legend-turns = 转向

## Mistakes in any puzzle

fixed-file = 你的程序读写了自己指定的文件。
    .advice = 评测机使用标准输入和标准输出。请删掉打开文件的代码。
extra-output = 你的程序输出了答案以外的内容。
    .advice = 每组数据只输出一个答案。请删掉提示语和调试输出。
one-case-only = 你的程序处理完第一组数据就结束了。
    .advice = 一份输入有多组数据。请像这样用循环读入：
        { $puzzle ->
            [maze] { "    " }while (cin >> w >> h) {"{"} ... {"}"}
           *[other] { "    " }while (cin >> n >> m && n > 0) {"{"} ... {"}"}
        }
spelling = 你的程序输出的单词有拼写错误。
    .advice = 评测机会比较每一个字母。请从题面复制这些单词。
case-number = 你的程序输出的数据编号不对。
    .advice = 第一组数据是 `Maze #1`。每组数据之后编号都要加 1，输出 `Impossible.` 之后也一样。
exit-status = 你的程序的退出码不是 0。
    .advice =
        即使答案正确，评测机也会判为运行错误（RE）。
        在 C 和 C++ 中，请写 `int main`，并以 `return 0;` 结束。
        在其他语言中，请在输入结束时退出循环，不要抛出异常。
leftover-state = 你的程序受到了上一组数据的影响。
    .advice =
        多测要清空：每组数据开始时，重置每个数组、队列和计数器。每组数据都要读完。
        如果已经清空了数组，请检查是否清空了整个数组。
flaky = 你的程序对同一份输入给出了不同的输出。
    .advice = 请检查有没有未初始化的变量或数组。
too-slow = 你的程序在较大的地图上需要的时间或内存太多。
    .advice = 无论网格多大，每个格子或状态都应只花几步。请检查循环里是否有随网格变大而增加的工作。
sides-swapped = 你的程序在某处把行和列弄反了。
    .advice =
        请检查三个地方：读入行数和列数的地方、每个边界判断、每个数组的大小。
        { $puzzle ->
            [maze] 输入先给出宽度，再给出高度。
           *[other] 输入先给出行数，再给出列数。
        }
too-small = 你的程序的数组开小了，大数据放不下。
    .advice = 请检查每个数组和队列是否开小了，以及循环次数或深度的上限。
        { $puzzle ->
            [maze] 迷宫最多有 300 × 300 个格子。
            [push] 地图最多有 20 × 20 个格子，一条路线可能有几千个字母。
           *[robot] 地图最多有 51 × 51 个格点，每个格点有 4 个方向。
        }
small-counter = 你的程序用了太小的类型来计数。
    .advice = 距离和步数请用 `int`。`char` 和 `short` 会溢出。

## Mistakes in the maze

left-hand = 你的程序是用左手扶墙走的。
    .advice =
        先试右边，再试前方，再试左边，最后才掉头。朝北时，右边是东。
        请检查方向数组的顺序，以及转向时下标变化的方向。
counts-turns = 你的程序把转向也算成了步数。
    .advice = 只有走到另一个格子时才算一步。转向不算步数。
revisit-is-inf = 你的程序在再次走到同一个格子时就输出了 `INF`。
    .advice = 同一个格子最多可以经过四次。只有回到入口时才输出 `INF`。
walk-cut-short = 你的程序在路线很长时提前退出了。
    .advice = 沿墙走的步数可以比迷宫的格子数还多。只在奖杯或入口处停止。
trophy-from-beside = 你的程序在相邻的格子就拿到了奖杯。
    .advice = 即使奖杯就在旁边，也要继续沿墙走。必须走到奖杯所在的格子上。
diagonal-path = 你的程序允许最短路斜着走。
    .advice = BFS 只有四个方向：北、南、西、东。
inf-for-impossible = 你的程序在没有路时输出了 `INF`。
    .advice = 请先做 BFS。如果到不了奖杯，就输出 `IMPOSIBLE`。
impossible-for-inf = 你的程序在有路、但沿墙走到不了时输出了 `IMPOSIBLE`。
    .advice = 如果有路，但沿墙走会回到入口，就输出 `INF`。
blocked-door = 你的程序在入口位于角落或墙的下方时出错。
    .advice = 请在每一列里找入口。如果入口上方是墙，就输出 `IMPOSIBLE`。

## Mistakes in push

push-from-afar = 你的程序在不挨着箱子的格子上推箱子。
    .advice = 推之前，人必须紧挨在箱子后面。行和列都要比较。
through-box = 你的程序让人穿过了箱子。
    .advice = 人走到箱子另一侧时，要把箱子当作墙。
leaves-grid = 你的程序走到了地图外面。
    .advice = 地图四周不一定有墙。人和箱子都要判断边界：
        { "    " }0 <= x && x < n && 0 <= y && y < m
avoids-edge = 你的程序没有用到地图边缘的某些格子。
    .advice = 第一行、最后一行、第一列和最后一列也可能是空地。请检查边界判断里的每个 `<` 和 `>`。
fewest-moves = 你的程序求的是总步数最少，而不是推的次数最少。
    .advice = 比较两条路线时，先比较推的次数。次数相同时才比较走的步数。
push-weight = 你的程序把推一次折算成了固定的步数。
    .advice = 多推一次可能少走 800 多步，权重小了就会出错。应先比较推的次数，相同时再比较走的步数。
box-cell-without-side = 你的程序漏掉了箱子从另一侧再次到达同一个格子的路线。
    .advice = 一个状态包括箱子的位置和人在哪一侧。vis 数组要同时记录这两项：
        { "    " }vis[box_x][box_y][side]
walks-not-fewest = 你的程序推的次数最少，但走的步数不是最少。
    .advice =
        请检查这三点：
        - 走的步数要在整条路线上累加。
        - 队列要先取出推的次数最少的状态，次数相同时再取走的步数最少的。
        - 状态还在队列里时，仍然可能被更好的路线更新。目标状态也是如此。

## Mistakes with the robot

headings-mixed = 你的程序里机器人的初始朝向不对。
    .advice =
        请检查读入方向的地方，以及方向数组。
        向北是行号减小，向西是列号减小。
one-cell = 你的程序只检查了一个格子，而不是四个。
    .advice = 机器人站在格点上。这四个格子都必须没有障碍：
        { "    " }[x-1][y-1]  [x-1][y]  [x][y-1]  [x][y]
jumps = 你的程序让机器人越过了障碍。
    .advice = 请依次尝试走 1、2、3 步。遇到不能停留的点就不要再往前走：
        { "    " }if (!ok(x, y)) break;
uses-border = 你的程序允许机器人站在地图的边界上。
    .advice = 只有 `0 < x < n` 并且 `0 < y < m` 的格点才能停留。
quick-u-turn = 你的程序让机器人一秒就掉了头。
    .advice = 一条指令只转 90 度。掉头需要两秒。
no-minus-one = 你的程序在无解时没有输出 `-1`。
    .advice = 如果队列空了机器人还没到终点，就输出 `-1`。
stride-stops-at-seen = 你的程序遇到访问过的格点就停止前进了。
    .advice = 机器人可以经过访问过的格点。只有障碍才能挡住它：
        { "    " }if (vis[x][y][d]) continue;
seen-without-heading = 你的程序判重时没有记录朝向。
    .advice = 一个状态包括格点和方向。vis 数组要同时记录这两项：
        { "    " }vis[x][y][d]
late-u-turn = 你的程序把耗时两秒或更多的操作放进了普通的 BFS 队列。
    .advice = 只有每次操作的代价都相同时，BFS 才正确。请只加入耗时一秒的操作：左转、右转或前进。
start-is-goal = 你的程序在起点就是终点时出错。
    .advice = 请在搜索之前特判。如果起点就是终点，就输出 `0`。

## An input that cannot be read

read-error = { $line }:{ $column }: 第 { $case } 组数据：应为 { $expected }，实际是 { $found }
read-hint = { "  " }提示：{ $hint }
read-no-mark = 没有
read-too-few-rows = 这组数据的行数是不是比开头写的少？
read-input-ends = 一组数据还没读完，输入就结束了
read-one-mark = 恰好一个 `{ $letter }`（{ $name }）
read-ellipsis = 编辑器把几个点换成了 `…`，请改回来
read-binary = 这是二进制文件，或者是没有 BOM 的 UTF-16
read-not-utf-8 = 这不是 UTF-8 文本
read-commas = 数字和格子之间只能用空格分隔
read-fence = 请删掉输入前后的 Markdown 代码块标记
read-comment = 请删掉输入里的注释符号
read-extra-rows = 上一组数据的行数比开头写的多，或者这一组缺少表示大小的那一行
read-cases-after-end = `0 0` 表示输入结束；后面还有数据的话，请删掉它
read-text-after-end = `0 0` 后面的内容不是数据，请删掉
read-spaces-for-floor = 空地要写成 `.`，不能用空格
read-zero-side = 只有 `0 0` 才表示输入结束
read-thin = 只有“推箱子”（push）和“机器人”（robot）才有这么窄的地图，是不是拿错了题目的输入？
read-robot-rows = 由 `0` 和 `1` 组成的行属于“机器人”（robot）这道题
read-no-header = 缺少表示大小的那一行 `{ $header }`
read-ellipsis-lacks = 编辑器把几个点换成了 `…`；去掉它之后这一行少 { $lacking } 个格子
read-swapped = 第一行应为 `{ $header }`，宽和高好像写反了
read-or-mirror = { $swapped }，也可能这是 { $puzzle } 这道题的输入
read-width-height = 宽 高
read-rows-columns = 行数 列数
read-side = { $min } 到 { $max } 之间的边长
read-header = 表示大小的一行 `{ $header }`
read-second-number = `{ $header }` 中的第二个数
read-nothing-after-end = `0 0` 之后没有内容
read-title = 输入应该从第一组数据的大小开始，请删掉前面的标题
read-count = 如果这是数据组数，请删掉；表示大小的两个数要写在同一行
read-a-case = 一组数据
read-one-case = 一组数据
read-several = 多组数据请用 `Reader`
read-a-second = 第二个
read-second-mark = 第二个，第一个在第 { $row } 行
read-cell = 第 { $row } 行的一个格子（{ $symbols } 之一）
read-row = 第 { $row } 行（共 { $height } 行）
read-cells = 第 { $row } 行有 { $width } 个格子
read-only = 只有 { $cells } 个
read-row-end = 第 { $row } 行在 { $width } 个格子后结束
read-blank-between = 空格（这一行的格子是分开写的）
read-one-line = 和大小写在同一行的数据，必须全部写在这一行
read-short = 这一行太短
read-long = 这一行太长
read-end = 输入的末尾
read-line-end = 行尾
read-blank = 空格
read-byte = 字节 { $byte }
read-outside = 这个点在地图外面
read-after-heading = 方向之后换行
read-heading = 方向（`north`、`south`、`west`、`east` 或其首字母）
read-too-many-rows = 地图的行数是不是比开头写的多？
read-coordinate = { $name }（0 到 { $max }）
read-word-then = `{ $word }`，后面跟着 { $after }
read-start-row = 起点的行号
read-start-column = 起点的列号
read-goal-row = 终点的行号
read-goal-column = 终点的列号
read-push-marks = `S` 和 `B` 属于“推箱子”（push）这道题
read-trophy-inside = 奖杯在迷宫内部
read-trophy-in-wall = 在外墙上
read-open-edges = 只有最南边的一行有入口；边缘没有墙的地图属于“推箱子”（push）这道题
read-gap = 外墙上的缺口
read-last-row = 最后一行除了一个 `.` 都应该是 `#`；开头写的高度对吗？
read-one-door = 最南边的一行只有一个入口
read-door = 入口（最南边一行的一个 `.`）
read-no-door = 没有入口
read-maze-marks = 只有 `T` 的地图属于“迷宫”（maze）这道题
read-other-rows = 这样的行属于“迷宫”（maze）或“推箱子”（push）这两道题
read-huge = 一个很大的数
case-refused = 无法处理第 { $case } 组数据：{ $why }
route-too-long = 最优路线超过了 5 亿步的上限

## An input that breaks the judge's format

valid-in-case = 第 { $case } 组数据：{ $text }
valid-utf-16 = 文件是 UTF-16 编码，请保存为 ASCII
valid-long-line = 这一行超过了 1 MB
valid-bom = 多了 BOM 标记
valid-empty-line = 多了一个空行
valid-leading-blanks = 行首有多余的空格
valid-trailing-blanks = 行末有多余的空格
valid-carriage-return = 多了回车符，换行只能用 LF
valid-no-newline = 文件末尾缺少换行
valid-single-space = 两项之间只能有一个空格
valid-range = { $name }应在 { $min } 到 { $max } 之间，实际是 { $word }
valid-after-end = `0 0` 之后不能有任何内容
valid-no-end = 这种格式没有 `0 0`
valid-one-case = 这种格式只有一组数据
valid-no-case = 文件里没有数据
valid-needs-end = 文件必须以 `0 0` 结尾
valid-width = 宽度
valid-height = 高度
valid-rows = 行数
valid-columns = 列数
valid-space-between = 格子之间应有一个空格
valid-blank-in-row = 一行中不能有空格
valid-header = 应为{ $first }和{ $second }，实际是 { $found }
valid-row-count = 开头写的是 { $height } 行，实际有 { $found } 行
valid-no-mark = 这组数据没有 `{ $mark }`
valid-second-mark = 这组数据已经有一个 `{ $mark }` 了
valid-symbol = 应为 `{ $symbols }` 之一，实际是 { $found }
valid-cell-count = 这一行应有 { $width } 个格子，实际有 { $found } 个
valid-trophy-in-wall = 奖杯在外墙上
valid-second-door = 多了一个入口
valid-gap = 外墙上有缺口
valid-no-door = 最南边的一行没有入口
valid-does-not-fit = 机器人无法停在起点
valid-no-trailer = 应为 `起点行 起点列 终点行 终点列 方向`
valid-trailer = { valid-no-trailer }，实际是 { $found }
valid-heading = 方向应为 { $known } 之一，实际是 { $found }
