"""The longest waits that ordinary use can meet, beside an earlier build if one is given."""

from __future__ import annotations

import subprocess
import tempfile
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
    versus("60 4x4 and 60 3x3 boards, in turn", ours, "grouped", theirs, same=False)


def exact_distances(folder: Path, peers: dict[str, Command]) -> None:
    nothing = written(folder, "nothing", b"")
    deal = [PROGRAM, "gen", "kliza", "--size=4x4"]
    slowest = max(run([*deal, f"--distance={distance}"], nothing).seconds for distance in range(81))
    report.took("A 4x4 board at each distance up to 80, slowest", slowest)
    commands = ([*deal, f"--distance={distance}", f"--seed={distance}"] for distance in range(63, 81))
    races = [race(1, (command, nothing), (as_earlier(command, peers), nothing)) for command in commands]
    ours, earlier = ([one for one in side if one] for side in zip(*races))
    assert all(a.output == b.output for a, b in zip(ours, earlier)), "a seed gives another board"
    title = "The same from 63 up with `--seed`"
    times = [[one.seconds for one in side] for side in (ours, earlier)]
    memories = [[one.megabytes for one in side] for side in (ours, earlier)]
    report.compare(f"{title}, median", median(times[0]), "earlier", median(times[1]) if earlier else None)
    report.memory(f"{title}, most memory", max(memories[0]), f"earlier: {max(memories[1]):.0f} MB" if earlier else "")


def transposed(folder: Path, peers: dict[str, Command]) -> None:
    board = written(folder, "transposed", b"1 5 9 13\n2 6 10 14\n3 7 11 15\n4 8 12 X\n")
    ours, earlier = race(9, (LENGTHS, board), (as_earlier(LENGTHS, peers), board))
    versus("4x4, rows and columns exchanged (72 moves)", ours, "earlier", earlier)


def opening(folder: Path, command: Command) -> float:
    began = time.perf_counter()
    with closing(Pty(command, environment(folder))) as terminal:
        terminal.until(lambda: b"PAUSED" in terminal.output)
        return time.perf_counter() - began


def huge_grids(folder: Path, peers: dict[str, Command]) -> None:
    for title, options in ("", ()), (", values 1 to 9", ("--max=9",)):
        command = [PROGRAM, "tetromino", str(generate(folder, "tetromino", 5000, *options))]
        earlier = as_earlier(command, peers)
        turns = [(opening(folder, command), opening(folder, earlier) if earlier else 0) for _ in range(7)]
        ours, theirs = (median(turn[side] for turn in turns) for side in (0, 1))
        report.compare(f"5000x5000 to its first frame{title}", ours, "earlier", theirs or None)


def first_run(folder: Path, peers: dict[str, Command]) -> None:
    """Each side is a fresh clone of the checkout that its program was built in."""

    def clone_and_run(program: str) -> float:
        with tempfile.TemporaryDirectory(dir=folder) as clone:
            subprocess.run(["git", "clone", "-q", Path(program).resolve().parent.parent, clone], check=True, capture_output=True)
            began = time.perf_counter()
            subprocess.run([f"{clone}/run", "--version"], check=True, capture_output=True)
            return time.perf_counter() - began

    turns = [[clone_and_run(program) for program in (PROGRAM, *peers.get("earlier", ()))] for _ in range(3)]
    earlier = median(turn[-1] for turn in turns) if "earlier" in peers else None
    report.compare("The first `./run` in a fresh clone", median(turn[0] for turn in turns), "earlier", earlier)


def waits(folder: Path, peers: dict[str, Command]) -> None:
    mixed_sizes(folder)
    exact_distances(folder, peers)
    transposed(folder, peers)
    huge_grids(folder, peers)
