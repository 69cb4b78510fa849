"""The longest waits that ordinary use can meet, beside an earlier build if one is given."""

from __future__ import annotations

import time
from contextlib import closing
from pathlib import Path
from statistics import median

import report
from commands import LENGTHS, Command, as_earlier, generate, race, run, versus, written
from harness import PROGRAM, Pty, environment


def mixed_sizes(folder: Path) -> None:
    large, small = (generate(folder, "kliza", side, "--count=60").read_bytes().strip().split(b"\n\n") for side in (4, 3))
    grouped = written(folder, "grouped", b"\n\n".join(large + small))
    mixed = written(folder, "mixed", b"\n\n".join(board for pair in zip(large, small) for board in pair))
    ours, theirs = race(7, (LENGTHS, mixed), (LENGTHS, grouped))
    versus("60 4x4 and 60 3x3 boards, in turn", ours, "grouped", theirs, 1.2, same=False)


def exact_distances(folder: Path) -> None:
    nothing = written(folder, "nothing", b"")

    def dealing(distance: int, *seed: str) -> float:
        return run([PROGRAM, "gen", "kliza", "--size=4x4", f"--distance={distance}", *seed], nothing).seconds

    report.within("A 4x4 board at each distance up to 80, slowest", max(map(dealing, range(81))), 5)
    times = [dealing(distance, f"--seed={distance}") for distance in range(63, 81)]
    measured = f"{report.duration(median(times))}, {report.duration(max(times))}"
    report.row("The same from 63 up with `--seed`: median, slowest", measured, target="5.00 s", met=max(times) <= 5)


def transposed(folder: Path, peers: dict[str, Command]) -> None:
    board = written(folder, "transposed", b"1 5 9 13\n2 6 10 14\n3 7 11 15\n4 8 12 X\n")
    ours, earlier = race(3, (LENGTHS, board), (as_earlier(LENGTHS, peers), board))
    versus("4x4, rows and columns exchanged (72 moves)", ours, "earlier", earlier, 0.5)


def opening(folder: Path, command: Command) -> float:
    began = time.perf_counter()
    with closing(Pty(command, environment(folder))) as terminal:
        terminal.until(lambda: b"PAUSED" in terminal.output)
        return time.perf_counter() - began


def huge_grids(folder: Path, peers: dict[str, Command]) -> None:
    for title, options, most in [("", (), 0.3 / 1.3), (", values 1 to 9", ("--max=9",), None)]:
        command = [PROGRAM, "tetromino", str(generate(folder, "tetromino", 5000, *options))]
        earlier = as_earlier(command, peers)
        turns = [(opening(folder, command), opening(folder, earlier) if earlier else 0) for _ in range(7)]
        ours, theirs = (median(turn[side] for turn in turns) for side in (0, 1))
        report.compare(f"5000x5000 to its first frame{title}", ours, "earlier", theirs or None, most)


def waits(folder: Path, peers: dict[str, Command]) -> None:
    mixed_sizes(folder)
    exact_distances(folder)
    transposed(folder, peers)
    huge_grids(folder, peers)
