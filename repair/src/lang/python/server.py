"""Runs the file `edited.py` of the current folder: once, or on request as `server.c` does."""

import atexit
import mmap
import os
import signal
import sys
import threading
import types
from typing import Any

# Loaded here, these cost a copy nothing. Only Unix has `resource`.
if sys.platform != "win32":
    import resource
for module in ("collections", "functools", "heapq", "itertools", "math", "queue"):
    __import__(module)

MAX_LINES = 1 << 18


def note_lines(flags: mmap.mmap) -> None:
    """From now on, sets a flag for each line of the program that is run."""

    def trace(frame: types.FrameType, _event: str, _argument: object) -> Any:
        if not frame.f_code.co_filename.endswith("edited.py"):
            return None
        flags[frame.f_lineno or 0] = 1
        return trace

    threading.settrace(trace)
    sys.settrace(trace)


def flagged_lines(flags: mmap.mmap) -> "list[int]":
    """Clears the flags too."""
    lines = []
    while (line := flags.find(b"\1", 0)) >= 0:
        lines.append(line)
        flags[line] = 0
    return lines


def run() -> int:
    """Gives the exit status."""
    status = 0
    # The program is the main module, as when it is run plainly.
    program = types.ModuleType("__main__")
    program.__file__ = os.path.abspath("edited.py")
    sys.modules["__main__"] = program
    sys.argv = [program.__file__]
    try:
        with open(program.__file__, "rb") as file:
            code = compile(file.read(), program.__file__, "exec")
        exec(code, program.__dict__)  # noqa: S102 - running it is the job
    except SystemExit as ending:
        status = 1 if ending.code else 0
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    # A copy ends without the usual shutdown, and some programs print their answers in that.
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    return status


def run_copy(microseconds: int, megabytes: int, output: int) -> int:
    os.dup2(os.open("input", os.O_RDONLY), 0)
    os.dup2(output, 1)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))
    resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
    signal.setitimer(signal.ITIMER_PROF, microseconds / 1e6)
    signal.alarm(5 + microseconds // 100_000)
    return run()


def serve() -> None:
    output = os.open("output", os.O_WRONLY | os.O_APPEND)
    # When it is confined, each signal that is not blocked stops the server for its tracer.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
    flags = mmap.mmap(-1, MAX_LINES)
    while request := os.read(0, 64):
        _, microseconds, megabytes, noting = map(int, request.split())
        if os.fork() == 0:
            status = 1
            try:
                if noting:
                    note_lines(flags)
                status = run_copy(microseconds, megabytes, output)
            finally:
                os._exit(status)
        _, status, used = os.wait4(-1, 0)
        reply = [status, int((used.ru_utime + used.ru_stime) * 1e6)]
        reply += flagged_lines(flags) if noting else []
        os.write(1, b" ".join(b"%d" % number for number in reply) + b"\n")


if "MAZEJUDGE_EDIT" in os.environ:
    sys.exit(run())
serve()
