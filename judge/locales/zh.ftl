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
clue-redirects = 第 { $line } 行把标准输入或输出重定向到了文件。
clue-word = `{ $name }` 在第 { $line } 行。
clue-python-wraps = Python 中下标 -1 不会报错，而是取到最后一行或最后一列。
progress-building = 正在编译
progress-testing = 正在测试
progress-diagnosing = 发现了错误，正在查找原因
progress-shrinking = 发现了错误，正在缩小数据
progress-editing = 正在尝试小改动：{ $done } / { $edits }
progress-proving = 找到了一处改动，正在用新数据测试

## A fix

fix-written = 改好的程序保存在 { $file }
fix-second-heading = 第二个错误

## Grading a class

feedback-result = { $name } 的结果
feedback-verdict = { $verdict ->
        [accepted] 通过（AC）。
        [wrong-answer] 答案错误（WA）。
        [presentation-error] 格式错误（PE）。
        [time-limit] 超时（TLE）。
        [memory-limit] 内存超限（MLE）。
        [output-limit] 输出超限（OLE）。
        [crash] 运行错误（RE）。
        [compile-error] 你的程序无法编译。
        [no-source] 我们没有找到可以测试的程序。
       *[other] 你的程序没有被测试。这不是你的错。
    }
feedback-passed = 通过了 { $tests } 个测试点中的 { $passed } 个。
feedback-score = 得分是 { $score } 分，满分 { $maximum } 分。
feedback-constant = 这些测试点不计分，因为总是输出同一个答案也能通过它们。
feedback-form-penalty = 这个格式问题扣 { $percent }% 的分数。
feedback-no-mark = 这份提交还没有成绩，0 分只是占位。请让老师查看。
feedback-first-test = 第一个没有通过的测试点是 `{ $test }`。
feedback-example = 一个小例子
feedback-example-about = 这组输入不在任何测试点中。你的程序在它上面也会出错。
feedback-no-example = 测试点是保密的，所以没有可以展示的例子。
feedback-example-files = 输入见 { $input }，图示见 { $picture }
feedback-never-ended = 程序在我们试过的测试点上都没有结束，最小的也不例外。
class-no-source = 这些文件都不是源代码：{ $files }。支持的语言有 { $languages }。
class-no-file = 没有任何文件。
class-other-archive = 无法打开压缩包 { $file }，只支持 zip 格式。
class-notebook = { $file } 是 Notebook 文件，需要先导出为 `.py` 文件。
class-two-extensions = { $file } 可能是源代码，但它最后的扩展名不对。
class-default-team = Moodle 把所有没有分组的学生都放进了这个默认小组，无法确定这份作业是谁的。
class-only-form = 检查过的答案都正确，只是输入输出的格式不对。
class-several-sources = 有多个源文件都可能是程序的入口：{ $files }
class-empty-file = 文件 { $file } 是空的。
class-unreadable = 无法读取文件 { $file }：{ $cause }
class-path-leaves = 压缩包里有一个路径指向了它的文件夹之外：{ $file }
class-too-nested = 压缩包的嵌套超过了 { $zips } 层。
class-too-large = 源文件和压缩包超过了 { $megabytes } MB 或 { $files } 个文件的限制。
class-interrupted = 评测在这份提交得出结果之前被中止了。

## An input that breaks the judge's format

valid-yes = 格式正确：共 { $cases } 组数据
valid-no = 格式有误：共 { $faults } 处
