#!/usr/bin/env python3
"""Records the README's pictures from build/tilescope, running in an xterm on a virtual display.

It needs Xvfb, xterm, xdotool, ImageMagick and the DejaVu Sans Mono font.
"""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from pathlib import Path

DOCS = Path(__file__).resolve().parent


def typed_step(step: int) -> str:
    return f"colon {' '.join(str(step))} Return"


# Keys to press, how long their frame is shown in hundredths of a second, and a still to keep of it.
SCENES: list[tuple[str, int, str | None]] = [
    ("", 160, None),
    ("Return space Home", 90, None),
    *[("Right", 35, None)] * 6,
    ("2 colon 4 0 0 Return", 60, None),
    *[("Right Right Right", 30, None)] * 5,
    ("3", 40, None),
    *[(typed_step(step), 30, None) for step in range(600, 1700, 200)],
    ("2 colon 7 9 2 Return", 130, "tetromino.png"),
    ("1 End", 170, None),
    ("Escape Right Down Return space Home", 90, None),
    *[("Right", 30, None)] * 5,
    ("2 colon 3 0 Return", 120, None),
    ("3", 40, None),
    *[("Down", 35, None)] * 5,
    ("Down", 60, "kliza.png"),
    *[("Down", 35, None)] * 3,
    ("End", 200, None),
]


def record(scratch: Path, display: str) -> None:
    environment = {"PATH": os.environ["PATH"], "HOME": str(scratch), "DISPLAY": display, "LANG": "C.UTF-8"}

    def call(*command: str | Path) -> str:
        return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout

    look = ["-fa", "DejaVu Sans Mono", "-fs", "12", "-bg", "#16181d", "-fg", "#dde1e8", "-b", "6"]
    program = str(DOCS.parent / "build/tilescope")
    with subprocess.Popen(["xterm", "-tn", "xterm-256color", *look, "-e", program], env=environment) as xterm:
        window = call("xdotool", "search", "--sync", "--onlyvisible", "--pid", str(xterm.pid)).split()[0]
        call("xdotool", "mousemove", "--window", window, "2", "2")
        time.sleep(1)
        frames: list[str | Path] = []
        for number, (keys, hundredths, still) in enumerate(SCENES):
            for key in keys.split():
                call("xdotool", "key", key)
                time.sleep(0.25)
            frame = scratch / f"{number}.png"
            call("import", "-window", window, frame)
            frames += ["-delay", str(hundredths), frame]
            if still:
                call("convert", frame, "-strip", DOCS / still)
        xterm.terminate()
    call("convert", *frames, "+dither", "-layers", "Optimize", DOCS / "demo.gif")


def main() -> None:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, tempfile.TemporaryDirectory() as scratch:
        try:
            assert server.stdout
            record(Path(scratch), ":" + server.stdout.readline().strip())
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
