"""The judge beside a shell loop over the same cases, with the same built program."""

from __future__ import annotations

import subprocess
from pathlib import Path

import report
from commands import Command, baseline, race, versus, written
from harness import PROGRAM

# It compares first lines, since a board has many shortest answers, and starts nothing but the program.
LOOP = """
cases=$1; shift
for input in "$cases"/*.in; do
  read -r right <"${input%.in}.ans"
  answer=$("$@" <"$input")
  [[ ${answer%%$'\\n'*} == "$right" ]] || exit 1
done
"""


def judge(folder: Path, _peers: dict[str, Command]) -> None:
    nothing = written(folder, "nothing", b"")
    for mode, title, source, repeats in [
        ("tetromino", "Judging the textbook DFS", "tetromino_dfs.cpp", 11),
        ("kliza", "Judging the textbook BFS", "kliza_bfs.cpp", 1),
    ]:
        program = baseline(folder, source, "g++", "-O2")
        if not program:
            report.row(title, "the program is absent")
            continue
        cases = folder / f"{mode}-cases"
        subprocess.run([PROGRAM, "judge", mode, "--export", cases], check=True)
        loop = ["bash", "-c", LOOP, "loop", str(cases), *program]
        ours, theirs = race(repeats, ([PROGRAM, "judge", mode, *program], nothing), (loop, nothing))
        versus(title, ours, "shell loop", theirs, same=False)
