"""The benchmark's one table."""

from __future__ import annotations


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def row(work: str, measured: str, baseline: str = "", ratio: str = "") -> None:
    print(f"| {work} | {measured} | {baseline} | {ratio} |", flush=True)


def heading() -> None:
    print("| Work | Tilescope | Baseline | Ratio |\n|---|---|---|---|")


def took(work: str, seconds: float) -> None:
    row(work, duration(seconds))


def memory(work: str, megabytes: float, baseline: str = "") -> None:
    row(work, f"{megabytes:.0f} MB", baseline)


def compare(work: str, ours: float, name: str, theirs: float | None) -> None:
    if theirs is None:
        row(work, duration(ours), f"{name}: absent")
        return
    ratio = ours / theirs
    row(work, duration(ours), f"{name}: {duration(theirs)}", f"1/{1 / ratio:.0f}" if ratio < 0.1 else f"{ratio:.2f}")
