### 简体中文。由语言模型翻译，欢迎指正。

## Verdicts

denied-include = 编译器读取某个文件时被拒绝。它只能读取提交的文件和系统文件。

## The parts of a report

hidden-module = 程序旁边的 `{ $module }.py` 盖住了 Python 自带的 `{ $module }` 模块。请给这个文件改名。
huge-array = 有数组开得太大了。请把各维大小相乘，再和内存限制比较。
python-2 = 这是 Python 2 的代码，但测试用的是 Python 3。请把 `print x` 改成 `print(x)`，`raw_input` 改成 `input`，`xrange` 改成 `range`。
windows-name = `{ $name }` 只在 Windows 上有。请改用 `{ $portable }`。
windows-header = `{ $name }` 只在 Windows 上有。请删掉这个 `#include` 和依赖它的调用。
windows-call = `{ $name }` 只在 Windows 上有。请删掉这个调用。
