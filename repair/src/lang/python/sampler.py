"""Runs a program, and writes its stack to the file `samples` at even times.

The arguments are the program and the seconds between two samples. A signal's handler would run only
after the line that takes the time. This module's own thread needs no turn of the interpreter.
"""

import faulthandler
import runpy
import sys

_, program, seconds = sys.argv
sys.argv = [program]
with open("samples", "w", encoding="utf-8") as samples:
    faulthandler.dump_traceback_later(float(seconds), repeat=True, file=samples)
    runpy.run_path(program, run_name="__main__")
