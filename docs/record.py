#!/usr/bin/env python3
"""Makes the README's pictures with build/tilescope, which needs rsvg-convert and ffmpeg for them."""

import os
import subprocess
from pathlib import Path

DOCS = Path(__file__).resolve().parent

PICTURES: dict[str, str] = {
    "demo.gif": "tetromino --size 40x72 --seed 3",
    "sweep.png": "tetromino --size 40x72 --seed 3 --zoom map --step 260000",
    "rings.png": "kliza 867/254/3X1 --zoom map --step 260000",
}

for name, scene in PICTURES.items():
    command = [str(DOCS.parent / "build/tilescope"), "render", *scene.split(), "-o", str(DOCS / name)]
    subprocess.run(command, env={"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}, check=True)
