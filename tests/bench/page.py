"""The web page's size, its first frame and its frame rate. It needs `make web`, and `.ci/run web` once."""

import gzip
import json
import subprocess
from pathlib import Path

import report
from commands import Command
from harness import PROGRAM, ROOT


def page(_folder: Path, _peers: dict[str, Command]) -> None:
    file = Path(PROGRAM).with_name("tilescope.html")
    if not file.exists() or not (ROOT / "tests/web/node_modules").exists():
        report.row("The web page", "it is not built, or Playwright is absent")
        return
    size = len(gzip.compress(file.read_bytes())) / 1000
    report.row("The web page, gzipped", f"{size:.0f} KB")
    found = json.loads(subprocess.run(["node", ROOT / "tests/web/bench.mjs"], stdout=subprocess.PIPE, check=True).stdout)
    empty = f"an empty page: {report.duration(found['emptyFirst'])}"
    report.row("Its first frame", report.duration(found["first"]), empty)
    for name, rate in found["rates"].items():
        empty = f"an empty page: {found['emptyRate']:.0f}"
        report.row(f"Its new frames a second: {name}", f"{rate:.0f}", empty)
