"""How long `watch` takes to record the programs that `code` prints, beside building them."""

from __future__ import annotations

import json
import shutil
import subprocess
from pathlib import Path

import report
from commands import Command, race, run, written
from harness import PROGRAM

# Each language's file, and how the judge builds it.
BUILDS = {
    "python": ("main.py", ["python3", "-m", "py_compile"]),
    "java": ("Main.java", ["javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"]),
    "cpp": ("main.cpp", ["c++", "-std=gnu++17", "-O2", "-o", "/dev/null"]),
}
SMALL = {"tetromino": b"4 4\n1 2 1 2\n8 9 7 1\n2 8 1 3\n1 3 2 1\n", "kliza": b"4 1 3\n7 2 5\nX 8 6\n"}
# 31 moves away, so that the goal is among the last boards to leave the queue.
FARTHEST = b"8 6 7\n2 5 4\n3 X 1\n"


def watch(folder: Path, _peers: dict[str, Command]) -> None:
    """The screen's first frame waits only for the recording, so the events' printing is timed instead."""
    for language, (name, build) in BUILDS.items():
        if not shutil.which(build[0]):
            report.row(f"Watching {language}", f"{build[0]} is absent")
            continue
        for mode, puzzle in SMALL.items():
            source = written(folder, name, subprocess.check_output([PROGRAM, "code", mode, "--language", language]))
            given = written(folder, "puzzle", puzzle)
            command = [PROGRAM, "watch", mode, "--format=json", str(source)]
            named, chosen, built = race(5, ([*command, "-"], given), (command, given), ([*build, str(source)], given))
            assert named and chosen and built
            for how, ours in ("a file", named), ("the judge's choice", chosen):
                report.row(
                    f"Watching {language}, {mode}, {how}",
                    report.duration(ours.seconds),
                    f"building: {report.duration(built.seconds)}",
                )
        whole = run([*command, "-"], written(folder, "puzzle", FARTHEST))
        pops, end = whole.output.count('"pop"'), json.loads(whole.output.splitlines()[-1])
        work = f"Watching {language} pop {pops:,} boards ({end['reason']})"
        report.took(work, whole.seconds)
        report.memory("The same, largest process", whole.megabytes)
