"""The time and the size of render's files, for the default search."""

import json
import shutil
from pathlib import Path

import report
from commands import Command, as_earlier, race, run, written
from harness import PROGRAM


def render(folder: Path, peers: dict[str, Command]) -> None:
    nothing = written(folder, "nothing", b"")

    def rendering(name: str) -> Command:
        return [PROGRAM, "render", "tetromino", "-o", str(folder / name)]

    def film_seconds(command: Command | None) -> float:
        """A cast has the showing's own times, whatever an encoder makes of them."""
        run(command or [], nothing)
        return float(json.loads((folder / "run.cast").read_text().splitlines()[-1])[0])

    for title, name in ("Rendering a still as SVG", "still.svg"), ("Rendering the search as HTML", "run.html"):
        (ours,) = race(5, (rendering(name), nothing))
        assert ours
        report.row(title, f"{report.duration(ours.seconds)}, {(folder / name).stat().st_size / 1000:.0f} KB")
    title = "Rendering the search as a GIF, for each second of film"
    if not (shutil.which("rsvg-convert") and shutil.which("ffmpeg")):
        report.row(title, "rsvg-convert or ffmpeg is absent")
        return
    gif, cast = rendering("run.gif"), rendering("run.cast")
    ours, earlier = race(3, (gif, nothing), (as_earlier(gif, peers), nothing))
    assert ours
    theirs = earlier.seconds / film_seconds(as_earlier(cast, peers)) if earlier else None
    report.compare(title, ours.seconds / film_seconds(cast), "earlier", theirs)
