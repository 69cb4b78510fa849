#!/usr/bin/env python3
"""Makes the README's pictures with build/tilescope, which needs rsvg-convert and ffmpeg for them."""

import os
import subprocess
import tempfile
from pathlib import Path

DOCS = Path(__file__).resolve().parent

PICTURES: dict[str, str] = {
    "demo.gif": "tetromino --size 40x72 --seed 3",
    "sweep.png": "tetromino --size 40x72 --seed 3 --zoom map --step 260000",
    "rings.png": "kliza 867/254/3X1 --zoom map --step 260000",
    "watch.png": "tetromino grid.txt --program mine.py --step 17",
}

TILESCOPE = str(DOCS.parent / "build/tilescope")
ENVIRONMENT = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}

with tempfile.TemporaryDirectory() as folder:
    # The program to be watched is the one that `code` prints, less the line that unmarks.
    code = subprocess.check_output([TILESCOPE, "code", "tetromino"], env=ENVIRONMENT, text=True)
    Path(folder, "mine.py").write_text(code.replace("            free[n] = True\n", ""))
    Path(folder, "grid.txt").write_text("4 5\n1 2 1 2 3\n3 9 4 1 1\n2 8 1 3 5\n1 7 9 1 4\n")
    for name, scene in PICTURES.items():
        command = [TILESCOPE, "render", *scene.split(), "-o", str(DOCS / name)]
        subprocess.run(command, env=ENVIRONMENT, cwd=folder, check=True)
