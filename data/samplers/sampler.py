"""Runs the program that its argument names, and prints the stack after every few milliseconds of
processor time, for src/judge/stacks.c. It ends the program when it has enough."""

from __future__ import annotations

import faulthandler
import os
import runpy
import signal
import sys
from types import FrameType

EVERY, IN_ALL, DEEPEST = 0.005, 1.5, 100


def print_stack(_number: int, frame: FrameType | None) -> None:
    lines = ["Stack (most recent call first):"]
    while frame and len(lines) <= DEEPEST:
        lines.append(f"{frame.f_code.co_filename}:{frame.f_lineno}")
        frame = frame.f_back
    os.write(2, "\n".join([*lines, ""]).encode())


# faulthandler does not wait for a long call, such as [0] * 10**9, to return. But PyPy's knows no lines.
if sys.implementation.name == "pypy":
    __import__("pypyjit").set_param("off")  # compiled loops take signals only at their ends
    signal.signal(signal.SIGPROF, print_stack)
else:
    faulthandler.register(signal.SIGPROF, all_threads=False)
signal.setitimer(signal.ITIMER_PROF, EVERY, EVERY)
signal.setitimer(signal.ITIMER_VIRTUAL, IN_ALL)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
