### 简体中文。由语言模型翻译，欢迎指正。

## Words

verbatim = { $text }
list-separator = 、
thousands-separator = ,
place = 第 { $row } 行第 { $column } 列

## Verdicts

accepted = 通过（AC）：共 { $cases } 组数据
passed = 没有发现错误：通过了 { $cases } 组数据。
passed-usage = 最慢的一次运行用了 { $seconds } 秒 CPU 时间。内存峰值是 { $megabytes } MB。
compile-error = 编译错误（CE）：
ended-with-status = 运行错误（RE）：程序的退出码是 { $status }。
ended-with-crash = 运行错误（RE）：系统用 { $signal } 终止了程序。
ended-with-time-out = 超时（TLE）：程序用的 CPU 时间超过了 { $seconds } 秒。
ended-waiting = 超时（TLE）：程序等待了超过 { $seconds } 秒。
ended-out-of-memory = 内存超限（MLE）：程序占用的内存超过了 { $megabytes } MB。
ended-with-flood = 输出超限（OLE）：程序的输出超过了 { $megabytes } MiB。
denied-read = 程序试图读取 `{ $path }`，已被拒绝：程序只能读取自己的文件。
denied-write = 程序试图写入或修改 `{ $path }`，已被拒绝：程序只能在自己的目录里写普通文件。
denied-some-file = 程序试图使用不属于它的文件，已被拒绝。
denied-connection = 程序试图建立连接，已被拒绝：程序不能访问网络或其他程序的套接字。
denied-other-process = 程序试图向其他进程发送信号或跟踪它，已被拒绝。
denied-detach = 程序试图让进程脱离评测单独运行，已被拒绝。
denied-processes = 程序同时运行的进程和线程超过了 { $limit } 个，已被终止。
denied-files = 程序创建的文件超过了 { $limit } 个，已被终止。
denied-megabytes = 程序写入文件的数据超过了 { $megabytes } MB，已被终止。
denied-unknown = 程序报告某个操作没有权限。程序只能使用自己的文件，不能访问网络。

## An output as a whole

output-may-be-leftover = 如果单独运行这组数据是对的，问题就出在前面的数据：多测要清空每个数组和队列。

## One wrong answer

robot-commands = 指令：{ $commands }

## The parts of a report

bug-heading = 第 { $number } 个问题，共 { $bugs } 个
fix-one-at-a-time = 请先改正一个问题，再重新测试。
input-unread = 你的程序没有读过标准输入。
input = 输入：
input-in-file = 输入有 { $lines } 行，保存在 { $file }
expected-output = 正确输出：
actual-output = 你的输出：
standard-error = 标准错误输出的末尾：
nothing = （空）
more-lines = （还有 { $lines } 行）
sanitizer-says = 内存检查工具（sanitizer）报告：{ $text }
runtime-says = 错误信息是：{ $text }
too-deep = 调用层数超出了栈的容量。请检查递归能否结束，或改用循环。
progress-building = 正在编译
progress-testing = 正在测试
progress-shrinking = 发现了错误，正在缩小数据

## Drawings

legend-trail = 沿墙走的路线
legend-shortest-path = 一条最短路
legend-walker-way = 人的路线
legend-box-way = 箱子的路线
legend-robot-way = 机器人的路线

## Mistakes in any puzzle

memory-error = 你的程序有数组越界，或者访问了不属于它的内存。
    .advice = 使用下标之前先检查它的范围。请检查每个数组的大小。

## What a table of seen states lacks

clue-lacks-walker = 第 { $line } 行的 `{ $name }` 只记录了箱子的位置，没有记录人的位置。
clue-lacks-heading = 第 { $line } 行的 `{ $name }` 只记录了机器人的位置，没有记录朝向。
