### 简体中文。由语言模型翻译，欢迎指正。

## The parts of a report

to-repeat = 重现命令：{ $command }
clue-key-is-whole = 不过第 { $line } 行的 `{ $name }` 已经不只记录位置。请检查每一处标记和判断。
clue-marks-too-much = 不过 `{ $name }` 已经不只记录位置。第 { $line } 行在搜索到达之前就标记了多个状态。
clue-visits-have-heading = 不过你的 vis 数组不只记录位置，原因可能在别处。请检查走到死路时能否掉头。
clue-plain-queue = 第 { $line } 行的 `{ $name }` 是普通队列，每个状态只入队一次。因此留下的是最先到达的路线，而不是最优的。
clue-early-marks = 第 { $line } 行在入队时就标记了 `{ $name }`，之后更优的路线会被丢掉。
clue-early-goal-test = 第 { $line } 行一到终点就结束搜索，但队列里可能还有更优的路线。
clue-summed-costs = 第 { $line } 行按总和给 `{ $name }` 中的状态排序。
clue-uneven-moves = 第 { $line } 行的代价可能大于 1，而 `{ $name }` 是普通队列。
clue-break-at-seen = 第 { $line } 行遇到 `{ $name }` 中已标记的点就 `break`。
clue-late-marks = 第 { $line } 行在出队时才标记 `{ $name }`，在这之前同一个状态会反复入队。
clue-never-reset = 第 { $line } 行的 `{ $name }` 在多组数据之间没有清空。
clue-prints-in-search = 第 { $line } 行在搜索过程中有输出。
clue-prints-extra = 第 { $line } 行输出了答案中没有的文字。
clue-redirects = 第 { $line } 行把标准输入或输出重定向到了文件。
clue-word = `{ $name }` 在第 { $line } 行。
clue-too-deep = 但这里用完的是调用栈，而不是数组。
clue-python-wraps = Python 中下标 -1 不会报错，而是取到最后一行或最后一列。
progress-diagnosing = 发现了错误，正在查找原因

## A fix

fix-written = 改好的程序保存在 { $file }
fix-second-heading = 第二个错误

## An input that breaks the judge's format

valid-yes = 格式正确：共 { $cases } 组数据
valid-no = 格式有误：共 { $faults } 处
