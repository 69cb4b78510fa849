"""The time and the size of render's files, for the default search."""

import shutil
from pathlib import Path

import report
from commands import Command, race, written
from harness import PROGRAM


def render(folder: Path, _peers: dict[str, Command]) -> None:
    nothing = written(folder, "nothing", b"")
    for title, name, repeats, seconds, kilobytes in [
        ("Rendering a still as SVG", "still.svg", 11, 0.05, 150),
        ("Rendering the search as HTML", "run.html", 5, 2, 1500),
        ("Rendering the search as a GIF", "run.gif", 1, 60, 5000),
    ]:
        if name.endswith(".gif") and not (shutil.which("rsvg-convert") and shutil.which("ffmpeg")):
            report.row(title, "rsvg-convert or ffmpeg is absent")
            continue
        (ours,) = race(repeats, ([PROGRAM, "render", "tetromino", "-o", str(folder / name)], nothing))
        assert ours
        size = (folder / name).stat().st_size / 1000
        report.row(
            title,
            f"{report.duration(ours.seconds)}, {size:.0f} KB",
            target=f"{report.duration(seconds)}, {kilobytes} KB",
            met=ours.seconds < seconds and size < kilobytes,
        )
