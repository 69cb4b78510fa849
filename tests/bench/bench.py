"""Prints one table of Tilescope's speed and memory beside its baselines. Run it with `make bench`."""

import argparse
import shlex
import tempfile
from pathlib import Path

import commands
import judging
import page
import rendering
import report
import screens
import waits
import watching

PARTS = {
    "grids": commands.grids,
    "3x3": commands.small_boards,
    "4x4": commands.fifteen,
    "large": commands.large_boards,
    "waits": waits.waits,
    "first-run": waits.first_run,
    "judge": judging.judge,
    "watch": watching.watch,
    "render": rendering.render,
    "screens": screens.screens,
    "page": page.page,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="run this part; may be repeated")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="tetromino|kliza|fifteen=COMMAND",
        help="also time this command, which reads the puzzle from standard input",
    )
    parser.add_argument("--earlier", metavar="PROGRAM", help="another build of Tilescope, to take turns with")
    options = parser.parse_args()
    peers = {kind: shlex.split(command) for kind, _, command in (peer.partition("=") for peer in options.peer)}
    if not set(peers) <= {"tetromino", "kliza", "fifteen"}:
        parser.error("a peer is for tetromino, kliza or fifteen")
    if options.earlier:
        peers["earlier"] = [options.earlier]
    report.heading()
    with tempfile.TemporaryDirectory() as folder:
        for name in options.only or PARTS:
            PARTS[name](Path(folder), peers)


main()
