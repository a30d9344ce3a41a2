### 简体中文。由语言模型翻译，欢迎指正。

## The parts of a report

progress-sampling = 发现超时，正在测量时间花在哪里
progress-editing = 正在尝试小改动：{ $done } / { $edits }
progress-proving = 找到了一处改动，正在用新数据测试

## A fix

fix-passed = 这样改动 { $changes } 处之后，程序通过了 { $cases } 组数据。
at-line = { $file }:{ $line }: { $what }
fix-changes-here = 这里需要修改。
fix-adds-here = 这一行之前缺少内容。
fix-hint = 请看上面这 { $changes } 处。改动这里之后，程序通过了 { $cases } 组数据。
fix-passed-tests = 做了这 { $changes } 处修改后，程序通过了全部 { $cases } 个测试。没有试过其他输入，请确认这正是你的本意。
fix-hint-tests = 在这 { $changes } 处稍作修改后，程序通过了全部 { $cases } 个测试。
fix-not-found = 没有找到能让程序通过的修改。
fix-stopped = 搜索在找到改法之前就结束了。可以用 `--search-time` 给它更多时间。
fix-partial = 改这里可以修好一个错误，但还有另一个，见下文。
fix-suspect = 修改这一行可以修好我们试过的 { $failing } 个出错输入中的 { $cured } 个，且不影响其他输入。
fix-suspect-nearer = 修改这一行输出的内容后，输出更接近答案。
fix-second-bug = { $changes ->
       *[other] 修改第 { $lines } 行后，上面的输入就对了。但只改这些，程序仍然有错：
    }
fix-warning = 编译器警告：{ $text }
fix-other-language = `fix` 只能修改 C、C++、Java 和 Python，所以没有查找出错的行。
fix-risky =
    没有尝试任何修改。第 { $line } 行可能会写文件或执行命令，而本系统无法把修改后的程序放进沙箱。
    请删掉这一行；如果愿意承担风险，可以加上 `--unconfined`。
fix-denied = 没有尝试任何修改。修改后的程序要在沙箱里运行，而你的程序需要更多权限。加上 `--unconfined` 后，它们将拥有你的全部权限。
time-line = 这一行（连同它调用的库函数）占用了 { $percent }% 的时间。
time-loop = 从这里到第 { $last } 行的循环占用了 { $percent }% 的时间。
time-loop-small = 输入很短，请检查这个循环能否结束。
time-copies = 每次调用 `{ $name }` 都会复制 `{ $parameter }`，调用它的各行占用了 { $percent }% 的时间。请用 `&` 按引用传递。
