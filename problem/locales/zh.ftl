### 简体中文。由语言模型翻译，欢迎指正。

## An output as a whole

output-has-more = 答案结束后还有多余的输出：第 { $line } 行有 { $found }。
output-spacing = 内容正确，但空格或换行不同，首先出现在第 { $line } 行。
validator-rejects = 题目的校验程序判定输出错误。
validator-says = 它的提示是：{ $text }
time-limit-measured = 时间限制为 { $seconds } 秒，是在本机按正确程序测得的；可用 `--time-limit` 固定

## The parts of a report

fails-test = 你的程序没有通过测试 `{ $test }`。
output-differs = 输出的第 { $line } 行是 { $found }，应为 { $expected }。
output-ends-early = 输出结束得太早。答案的第 { $line } 行接下来是 { $expected }。
