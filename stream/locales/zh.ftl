### 简体中文。由语言模型翻译，欢迎指正。

## An input that cannot be read

not-enough-memory = 内存不足
