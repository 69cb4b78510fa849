"""Whole-process times of the commands, each run in turn with its baseline."""

from __future__ import annotations

import itertools
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

import report
from harness import PROGRAM, REFERENCE

TIMER = str(Path(PROGRAM).parent / "tests/bench/timer")
SOLVE_GRID = [PROGRAM, "solve", "tetromino"]
SOLVE_BOARD = [PROGRAM, "solve", "kliza"]
LENGTHS = [*SOLVE_BOARD, "--format=length"]

Command = list[str]


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def run(command: Command, given: Path, piped: bool = False) -> Run:
    """Standard input is the file itself, or a pipe from it."""
    with open(given, "rb") as file, open(given.with_name("output"), "w+") as output:
        feeder = subprocess.Popen(["cat"], stdin=file, stdout=subprocess.PIPE) if piped else None
        source = feeder.stdout if feeder else file
        done = subprocess.run([TIMER, *command], stdin=source, stdout=output, stderr=subprocess.PIPE, check=True)
        if feeder:
            feeder.communicate()
        seconds, kilobytes = map(float, done.stderr.split())
        output.seek(0)
        return Run(seconds, kilobytes / 1024, output.read())


def race(repeats: int, *entries: tuple[Command | None, Path]) -> list[Run | None]:
    """The median run of each. They take turns, so that a noisy spell touches all alike."""
    runs: list[list[Run]] = [[] for _ in entries]
    for _ in range(repeats):
        for done, (command, given) in zip(runs, entries):
            if command:
                done.append(run(command, given))
    return [sorted(done, key=lambda one: one.seconds)[repeats // 2] if done else None for done in runs]


def versus(work: str, ours: Run | None, name: str, theirs: Run | None, same: bool = True) -> None:
    assert ours, "the program itself is always run"
    assert not (same and theirs) or ours.output.split() == theirs.output.split(), f"{work}: the answers differ"
    report.compare(work, ours.seconds, name, theirs.seconds if theirs else None)


def baseline(folder: Path, source: str, *compiler: str) -> Command | None:
    path = REFERENCE / "baselines" / source
    if not path.exists():
        return None
    subprocess.run([*compiler, path, "-o", folder / path.stem], check=True)
    return [str(folder / path.stem)]


def generate(folder: Path, mode: str, size: int, *options: str) -> Path:
    path = folder / "-".join([mode, str(size), *options])
    if not path.exists():
        with open(path, "wb") as file:
            subprocess.run([PROGRAM, "gen", mode, f"--size={size}", "--seed=2026", *options], stdout=file, check=True)
    return path


def written(folder: Path, name: str, contents: bytes) -> Path:
    (folder / name).write_bytes(contents)
    return folder / name


def as_earlier(command: Command, peers: dict[str, Command]) -> Command | None:
    """The same command for the earlier build, if one was given."""
    return [*peers["earlier"], *command[1:]] if "earlier" in peers else None


def against_counting_lines(work: str, grid: Path, repeats: int, peers: dict[str, Command]) -> None:
    ours, count, earlier = race(repeats, (SOLVE_GRID, grid), (["wc", "-l"], grid), (as_earlier(SOLVE_GRID, peers), grid))
    versus(work, ours, "`wc -l`", count, same=False)
    versus(work, ours, "earlier", earlier)


def grids(folder: Path, peers: dict[str, Command]) -> None:
    small = generate(folder, "tetromino", 500)
    against_counting_lines("Grid, 500x500", small, 201, peers)
    if "tetromino" in peers:
        ours, peer = race(41, (SOLVE_GRID, small), (peers["tetromino"], small))
        versus("Grid, 500x500", ours, "peer", peer)

    large = generate(folder, "tetromino", 5000)
    crlf = written(folder, "crlf", large.read_bytes().replace(b"\n", b"\r\n"))
    commas = written(folder, "commas", large.read_bytes().replace(b" ", b","))
    portable = ["env", "TILESCOPE_PORTABLE=1", *SOLVE_GRID]
    against_counting_lines("Grid, 5000x5000", large, 41, peers)
    entries = [(SOLVE_GRID, large), (SOLVE_GRID, crlf), (SOLVE_GRID, commas)]
    plain, with_crlf, with_commas, one, slow = race(
        11, *entries, ([*SOLVE_GRID, "--threads=1"], large), (portable, large)
    )
    versus("The same with CRLF", with_crlf, "plain", plain)
    versus("The same with commas", with_commas, "plain", plain)
    versus("The same on one thread", one, "plain", plain)
    versus("The same on the portable path", slow, "plain", plain)
    report.memory("The same from a pipe, memory", run(SOLVE_GRID, large, piped=True).megabytes)


def every_3x3_board() -> bytes:
    orders = [o for o in itertools.permutations("12345678") if sum(a > b for a, b in itertools.combinations(o, 2)) % 2 == 0]
    return "".join(" ".join((*order[:gap], "X", *order[gap:])) + "\n" for order in orders for gap in range(9)).encode()


def small_boards(folder: Path, peers: dict[str, Command]) -> None:
    farthest = written(folder, "farthest", b"8 6 7\n2 5 4\n3 X 1\n")
    every = written(folder, "every", every_3x3_board())
    textbook = baseline(folder, "kliza_bfs.cpp", "g++", "-O2")
    one, bfs, peer, everything = race(
        15, (SOLVE_BOARD, farthest), (textbook, farthest), (peers.get("kliza"), farthest), (SOLVE_BOARD, every)
    )
    versus("3x3, 31 moves", one, "textbook BFS", bfs)
    if peer:
        versus("3x3, 31 moves", one, "peer", peer, same=False)
    versus("3x3, all 181,440", everything, "textbook BFS on one", bfs, same=False)


def published(folder: Path, name: str) -> Path | None:
    path = REFERENCE / "data/benchmarks" / f"{name}.txt"
    return written(folder, name, path.read_bytes()) if path.exists() else None


def fifteen(folder: Path, peers: dict[str, Command]) -> None:
    tables = baseline(folder, "fifteen_pdb.c", "gcc", "-O3", "-march=native", "-w")
    boards = generate(folder, "kliza", 4, "--count=15").read_bytes().replace(b"X", b"0").split(b"\n\n")
    files = [written(folder, f"board-{index}", board + b"\n") for index, board in enumerate(boards)]
    races = [race(3, (LENGTHS, file), (as_earlier(LENGTHS, peers), file)) for file in files]
    ours, earlier = ([one.seconds for one in side if one] for side in zip(*races))
    report.compare("4x4, one random board (median of 15)", median(ours), "earlier", median(earlier) if earlier else None)
    for name, title, repeats in ("korf100", "4x4, Korf's 100", 9), ("antipodes80", "4x4, the 17 antipodes", 1):
        file = published(folder, name)
        if not file:
            report.row(title, "the boards are absent")
            continue
        own, theirs, peer = race(repeats, (LENGTHS, file), (tables, file), (peers.get("fifteen"), file))
        versus(title, own, "7-6-2 tables", theirs)
        if peer:
            versus(title, own, "peer", peer, same=False)
        report.memory(f"{title}, memory", own.megabytes if own else 0)


def lengths_and_time(done: Run) -> str:
    lengths = list(map(int, done.output.split()))
    return f"{mean(lengths):.1f} moves, {report.duration(done.seconds / len(lengths))} each"


def large_boards(folder: Path, peers: dict[str, Command]) -> None:
    for title, file in [
        ("5x5, Korf and Felner's 50", published(folder, "korf-felner50")),
        ("6x6, 20 random", generate(folder, "kliza", 6, "--count=20")),
        ("10x10, 20 random", generate(folder, "kliza", 10, "--count=20")),
    ]:
        if not file:
            report.row(title, "the boards are absent")
            continue
        ours, earlier = race(1, (LENGTHS, file), (as_earlier(LENGTHS, peers), file))
        assert ours
        ratio = ours.seconds / earlier.seconds if earlier else None
        report.row(
            title,
            lengths_and_time(ours),
            f"earlier: {lengths_and_time(earlier) if earlier else 'absent'}",
            f"{ratio:.2f}" if ratio else "",
        )
    runs = [run(SOLVE_BOARD, generate(folder, "kliza", 100)) for _ in range(3)]
    report.took(f"100x100, random ({int(runs[0].output.split()[0]):,} moves)", median(r.seconds for r in runs))
    report.memory("100x100, memory", runs[0].megabytes)
