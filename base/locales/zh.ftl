### 简体中文。由语言模型翻译，欢迎指正。

## Words

verbatim = { $text }
list-separator = 、
thousands-separator = ,
place = 第 { $row } 行第 { $column } 列

## Verdicts

accepted = 通过（AC）：共 { $cases } 组数据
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

## One wrong answer

robot-commands = 指令：{ $commands }

## The parts of a report

sanitizer-says = 内存检查工具（sanitizer）报告：{ $text }
runtime-says = 错误信息是：{ $text }

## Grading a class

solves-other-puzzle = 这个程序做的是 `{ $puzzle }` 这道题。请检查是不是交错了文件或选错了题目。

## A named mistake, and why we think so

claim-certain = { $id }：{ $mistake }

## Drawings

legend-trail = 沿墙走的路线
legend-shortest-path = 一条最短路
legend-walker-way = 人的路线
legend-box-way = 箱子的路线
legend-robot-way = 机器人的路线
