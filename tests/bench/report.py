"""The benchmark's one table."""

from __future__ import annotations


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def row(work: str, measured: str, baseline: str = "", ratio: str = "", target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "yes" if met else "NO"
    print(f"| {work} | {measured} | {baseline} | {ratio} | {target} | {verdict} |", flush=True)


def heading() -> None:
    print("| Work | Tilescope | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|")


def within(work: str, seconds: float, limit: float) -> None:
    row(work, duration(seconds), target=duration(limit), met=seconds <= limit)


def memory(work: str, megabytes: float, limit: int) -> None:
    row(work, f"{megabytes:.1f} MB", target=f"{limit} MB", met=megabytes <= limit)


def compare(work: str, ours: float, name: str, theirs: float | None, most: float | None) -> None:
    """`most` is the largest ratio of our time to the baseline's that meets the target."""
    if theirs is None:
        row(work, duration(ours), f"{name}: absent")
        return

    def show(ratio: float) -> str:
        return f"1/{1 / ratio:.0f}" if ratio < 0.1 else f"{ratio:.2f}"

    met = None if most is None else ours / theirs <= most
    row(work, duration(ours), f"{name}: {duration(theirs)}", show(ours / theirs), show(most) if most else "", met)
