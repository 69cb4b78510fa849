"""The real program on a pty, timed from a key to the end of the frame that answers it."""

from __future__ import annotations

import random
import re
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import report
from commands import Command, generate
from harness import PROGRAM, Pty, environment

LARGE = (200, 60)


def start(folder: Path, *arguments: object, size: tuple[int, int] = (80, 24)) -> tuple[Pty, float]:
    """The terminal, and the seconds to its first frame."""
    terminal = Pty([PROGRAM, *map(str, arguments)], environment(folder), size)
    # Popen returns once the program has been executed.
    began = time.perf_counter()
    terminal.until(lambda: terminal.frames)
    return terminal, time.perf_counter() - began


def timed(terminal: Pty, keys: str) -> float:
    frames = terminal.frames
    terminal.output.clear()
    began = time.perf_counter()
    terminal.send(keys)
    terminal.until(lambda: terminal.frames > frames, timeout=10)
    return time.perf_counter() - began


def first_frame(folder: Path, *arguments: object) -> float:
    times = []
    for _ in range(15):
        terminal, seconds = start(folder, *arguments)
        terminal.close()
        times.append(seconds)
    return median(times)


def status(terminal: Pty, field: str) -> int:
    files = Path(f"/proc/{terminal.process.pid}/task").glob("*/status")
    return sum(int(value) for file in files for value in re.findall(rf"{field}:\s+(\d+)", file.read_text()))


def busy_seconds(terminal: Pty) -> float:
    return int(Path(f"/proc/{terminal.process.pid}/schedstat").read_text().split()[0]) / 1e9


def peak_megabytes(terminal: Pty) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{terminal.process.pid}/status").read_text())[0]) / 1024


def timeline(folder: Path, side: int) -> None:
    terminal, _ = start(folder, "tetromino", generate(folder, "tetromino", side))
    with closing(terminal):
        terminal.until(lambda: b"PAUSED" in terminal.output)
        terminal.idle(0.1)  # Or the end of the opening frame would pass for the answer to the key.
        end = timed(terminal, "G")
        steps = random.Random(1)
        seek = max(timed(terminal, f":{steps.randrange(side * side * 140)}\r") for _ in range(200))
        peak = peak_megabytes(terminal)
    report.row(f"{side}x{side} on screen: End, slowest of 200 seeks, memory", f"{report.duration(end)}, {report.duration(seek)}, {peak:.0f} MB")


def key_to_frame(folder: Path) -> None:
    grid = generate(folder, "tetromino", 500)
    board = "867/254/3X1"
    views: dict[str, tuple[list[object], str, str]] = {
        "home": ([], "", "jklh"),
        "search": (["tetromino"], "", "lllh"),
        "search, 500x500": (["tetromino", grid], ":9000000\r", "lllhhLJ"),
        "shapes": (["tetromino", "--view=shapes"], "", "lllh"),
        "result": (["tetromino", grid, "--view=result"], "", "jjkk"),
        "tetromino play": (["tetromino", "--view=play"], "v ", "ljhk"),
        "play": (["kliza", board], "", "hjlk"),
        "solution": (["kliza", board, "--view=solution"], "", "llhh"),
        "bfs": (["kliza", board, "--view=bfs"], ":600000\r", "lllh"),
        "review": (["kliza", "413/725/X86"], "41256\r", "llhh"),
    }
    slowest = {}
    for name, (arguments, opening, keys) in views.items():
        terminal, _ = start(folder, *arguments, "--no-animation", size=LARGE)
        with closing(terminal):
            terminal.send(opening)
            terminal.idle(0.3)
            times = sorted(timed(terminal, keys[index % len(keys)]) for index in range(500))
        slowest[name] = times[len(times) * 99 // 100]
    worst = max(slowest, key=lambda name: slowest[name])
    report.took(f"Key to frame at 200x60, 99th percentile of the worst view ({worst})", slowest[worst])


def playing(folder: Path) -> None:
    rates = []
    for faster in (6, 9, 12, 15):
        terminal, _ = start(folder, "tetromino", generate(folder, "tetromino", 500), size=LARGE)
        with closing(terminal):
            terminal.until(lambda: b"PAUSED" in terminal.output)
            timed(terminal, "+" * faster + " ")
            before = terminal.frames
            terminal.idle(3)
            rates.append((terminal.frames - before) / 3)
    report.row("Playing 500x500 at 200x60, four speeds from 60/s up", f"{min(rates):.0f} to {max(rates):.0f} frames/s")

    terminal, _ = start(folder, "tetromino", "--play", size=LARGE)
    with closing(terminal):
        terminal.output.clear()
        before_seconds = busy_seconds(terminal)
        terminal.idle(5)
        percent, kilobytes = (busy_seconds(terminal) - before_seconds) * 20, len(terminal.output) / 5000
        measured = f"{percent:.1f}% of a core, {kilobytes:.1f} KB/s"
        report.row("Playing at the default speed", measured)
        timed(terminal, " ")
        terminal.idle(0.5)
        before = status(terminal, "ctxt_switches")
        terminal.idle(3)
        woken = status(terminal, "ctxt_switches") - before
        report.row("Paused for 3 s", f"{woken} wake-ups")


def zooms(folder: Path) -> None:
    searches: dict[str, tuple[list[object], int]] = {
        "500x500": (["tetromino", generate(folder, "tetromino", 500)], 36_000_000),
        "31 moves": (["kliza", "867/254/3X1"], 660_000),
    }
    for name, (arguments, length) in searches.items():
        for zoom in ("step", "tree", "map"):
            terminal, _ = start(folder, *arguments, f"--zoom={zoom}", size=LARGE)
            with closing(terminal):
                terminal.until(lambda: b"PAUSED" in terminal.output)
                terminal.idle(0.2)
                steps = random.Random(1)
                seek = max(timed(terminal, f":{steps.randrange(length)}\r") for _ in range(200))
                keys = sorted(timed(terminal, "lllh"[index % 4]) for index in range(500))[495]
                # Fast enough that every frame has something new to show.
                timed(terminal, "g" + "+" * 11 + " ")
                before = terminal.frames
                terminal.idle(2)
                rate = (terminal.frames - before) / 2
                peak = peak_megabytes(terminal)
            report.row(
                f"{name}, {zoom} zoom at 200x60: frames/s, key, seek, memory",
                f"{rate:.0f}, {report.duration(keys)}, {report.duration(seek)}, {peak:.0f} MB",
            )


def cancelling(folder: Path) -> None:
    """At moments that fall both in searching and in building tables."""
    times = []
    for delay in (0.2, 0.3, 0.4, 0.5, 0.6, 0.7):
        terminal, _ = start(folder, "kliza", "1,5,9,13/2,6,10,14/3,7,11,15/4,8,12,X")
        with closing(terminal):
            terminal.idle(delay)
            terminal.output.clear()
            began = time.perf_counter()
            terminal.send("\x1b")
            terminal.until(lambda: "cancelled" in terminal.text(), timeout=10)
            times.append(time.perf_counter() - began)
    report.took("Esc during a long 4x4 search, slowest of 6", max(times))


def screens(folder: Path, _peers: dict[str, Command]) -> None:
    shipped = max(first_frame(folder, *arguments.split()) for arguments in ("", "tetromino", "kliza 867/254/3X1"))
    report.took("Start to first frame, slowest of home and the two modes", shipped)
    report.took("500x500 on screen, first frame", first_frame(folder, "tetromino", generate(folder, "tetromino", 500)))
    timeline(folder, 500)
    timeline(folder, 5000)
    key_to_frame(folder)
    playing(folder)
    zooms(folder)
    cancelling(folder)
    records = folder / ".local/state/tilescope/records.txt"
    records.parent.mkdir(parents=True, exist_ok=True)
    records.write_text("tilescope records 1\n" + "solve 1 3 3 900 1 1 unassisted 123/45X/786 standard U\n" * 100000)
    report.took("Start to first frame with 100,000 records", first_frame(folder))
    records.unlink()
