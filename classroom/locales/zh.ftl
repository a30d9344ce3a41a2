### 简体中文。由语言模型翻译，欢迎指正。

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
feedback-points = 按题目的分组计分，得 { $points } 分。
feedback-constant = 这些测试点不计分，因为总是输出同一个答案也能通过它们。
feedback-form-penalty = 这个格式问题扣 { $percent }% 的分数。
feedback-no-mark = 这份提交还没有成绩，0 分只是占位。请让老师查看。
feedback-first-test = 第一个没有通过的测试点是 `{ $test }`。
feedback-example = 一个小例子
feedback-example-about = 这个输入不在任何测试中，你的程序在它上面同样出错。下面统计的是我们另外生成的小数据，而不是那些测试。
feedback-sample-about = 这是样例之一。
feedback-no-example = 测试点是保密的，所以没有可以展示的例子。
feedback-example-files = 输入见 { $input }，图示见 { $picture }
feedback-example-file = 输入在 { $input }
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
