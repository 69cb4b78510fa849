"""Running the real program: as a command, and on a pty."""

from __future__ import annotations

import fcntl
import os
import re
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path
from typing import Any, Callable

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("TILESCOPE", str(ROOT / "build/tilescope"))
# Published puzzles and baseline programs, which are kept outside the project and may be absent.
REFERENCE = Path(os.environ.get("TILESCOPE_REFERENCE", ROOT.parent / "shared"))
# Sanitizers reserve terabytes of addresses, so memory cannot be capped under them.
SANITIZED = "TILESCOPE_SANITIZED" in os.environ
# For the judge to find compilers from an empty home, and to start programs quickly.
TOOLCHAINS = {
    # A version manager's python3 is slow to start, and its stand-in looks in the real home.
    "PATH": os.pathsep.join([str(Path(shutil.which("/usr/bin/python3") or sys.executable).parent), os.environ["PATH"]]),
    "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup")),
    "CCACHE_DISABLE": "1",
}

FRAME_END = b"\x1b[5n"
CONTROL_SEQUENCE = re.compile(rb"\x1b(\[[0-?]*[ -/]*[@-~]|\].*?\x1b\\|[()].|[=>78])|[\x00-\x1f]")


def environment(home: Path, **changes: str) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if re.match("PATH|.*SAN_OPTIONS", name)}
    return {**kept, "HOME": str(home), "LANG": "C.UTF-8", "TERM": "xterm-256color", **changes}


class Pty:
    """The program on a pseudo-terminal that answers its status requests, as real ones do."""

    def __init__(
        self, command: list[str], env: dict[str, str], size: tuple[int, int] = (80, 24), **options: Any
    ) -> None:
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self.modes = termios.tcgetattr(self.slave)
        self.output = bytearray()
        self.frames = 0
        self.answers = True
        prepare = options.pop("prepare", lambda: None)

        def take_terminal() -> None:
            fcntl.ioctl(1, termios.TIOCSCTTY, 0)
            prepare()

        streams: dict[str, Any] = {"stdin": self.slave, "stdout": self.slave, "stderr": self.slave, **options}
        self.process = subprocess.Popen(
            command, env=env, cwd=env["HOME"], start_new_session=True, preexec_fn=take_terminal, **streams
        )

    def resize(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def send(self, keys: str) -> None:
        os.write(self.master, keys.encode())

    def pump(self, timeout: float = 0.02, most: int = 1 << 16) -> None:
        if not select.select([self.master], [], [], timeout)[0]:
            return
        start = max(len(self.output) - len(FRAME_END) + 1, 0)
        self.output += os.read(self.master, most)
        ended = self.output.count(FRAME_END, start)
        self.frames += ended
        if self.answers and ended:
            self.send("\x1b[0n" * ended)

    def until(self, condition: Callable[[], object], timeout: float = 60) -> None:
        deadline = time.monotonic() + timeout
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting; the output ends: {self.text()[-600:]}"
            self.pump()

    def idle(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        self.until(lambda: time.monotonic() >= deadline)

    def text(self) -> str:
        """Everything written so far, without spaces: curses skips them as it pleases."""
        return CONTROL_SEQUENCE.sub(b"", self.output).decode(errors="replace").replace(" ", "")

    def see(self, text: str) -> None:
        """Waits for text, asking for whole screens, since curses only sends what has changed."""
        self.until(lambda: self.frames > 0 or self.process.poll() is not None)
        deadline = time.monotonic() + 60
        while text.replace(" ", "") not in self.text():
            assert time.monotonic() < deadline, f"never saw {text!r} in: {self.text()[-900:]}"
            self.send("\x0c")
            self.idle(0.05)

    def wait(self) -> int:
        self.until(lambda: self.process.poll() is not None)
        self.pump(0)
        return self.process.wait()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        for descriptor in (self.master, self.slave):
            if descriptor >= 0:
                os.close(descriptor)
        self.master = self.slave = -1


class ProgramTest(unittest.TestCase):
    """Gives each test an empty home, which is also the program's working folder."""

    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="tilescope-test-"))
        self.state = self.home / ".local/state/tilescope"
        self.addCleanup(shutil.rmtree, self.home)

    def call(self, *arguments: object, given: str | bytes = "", **changes: str) -> tuple[int, str, str]:
        done = subprocess.run(
            [PROGRAM, *map(str, arguments)],
            input=given.encode() if isinstance(given, str) else given,
            capture_output=True,
            cwd=self.home,
            env=environment(self.home, **changes),
            start_new_session=True,
            timeout=900,
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def answer(self, *arguments: object, given: str | bytes = "", **changes: str) -> str:
        status, output, errors = self.call(*arguments, given=given, **changes)
        self.assertEqual(status, 0, errors)
        return output

    def start(self, *arguments: str, env: dict[str, str] | None = None, **options: Any) -> Pty:
        terminal = Pty([PROGRAM, *arguments], environment(self.home, **(env or {})), **options)
        self.addCleanup(terminal.close)
        return terminal


def replays(rows: list[list[int]], tiles: list[int], goal: list[list[int]]) -> bool:
    """Whether sliding these tiles, each next to the gap (0), turns the rows into the goal."""
    places = {tile: (y, x) for y, row in enumerate(rows) for x, tile in enumerate(row)}
    for tile in tiles:
        (y, x), (gap_y, gap_x) = places[tile], places[0]
        if abs(y - gap_y) + abs(x - gap_x) != 1:
            return False
        places[0], places[tile] = places[tile], places[0]
    return all(places[tile] == (y, x) for y, row in enumerate(goal) for x, tile in enumerate(row))


def standard_goal(rows: int, columns: int) -> list[list[int]]:
    return [[(y * columns + x + 1) % (rows * columns) for x in range(columns)] for y in range(rows)]


def rows_of(text: str) -> list[list[int]]:
    return [[int(word) for word in line.split()] for line in text.replace("X", "0").splitlines() if line.strip()]
