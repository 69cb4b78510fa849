#!/usr/bin/env python3
"""Brings the translations up to date with the sources, the puzzle index and the lessons.

With --check it changes nothing, and fails if a message is untranslated or no longer used.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent


def data_messages() -> str:
    """The titles and texts of the data files, as C that xgettext can read."""
    files = [ROOT / "data/index.txt", *sorted((ROOT / "data/lessons").glob("*.txt"))]
    entries = [line.partition(" ") for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    texts = [text for key, _, text in entries if key in ("title", "about", "text")]
    return "".join('_("' + text.replace("\\", "\\\\").replace('"', '\\"') + '");\n' for text in texts)


def write_template(folder: Path) -> Path:
    data = folder / "data.c"
    data.write_text(data_messages(), encoding="utf-8")
    template = folder / "tilescope.pot"
    options = ["--from-code=UTF-8", "--keyword=_", "--keyword=N_", "--keyword=P_:1,2", "--no-location"]
    sources = sorted(ROOT.glob("src/**/*.c"))
    subprocess.run(["xgettext", *options, "-o", str(template), *map(str, sources), str(data)], check=True)
    return template


def is_complete(translation: Path, template: Path) -> bool:
    compared = subprocess.run(["msgcmp", translation, template], capture_output=True, text=True, check=False)
    print(compared.stderr, end="")
    return compared.returncode == 0 and not compared.stderr


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        template = write_template(Path(folder))
        translations = sorted((ROOT / "data/po").glob("*.po"))
        if sys.argv[1:] == ["--check"]:
            return 0 if translations and all(is_complete(file, template) for file in translations) else 1
        for file in translations:
            subprocess.run(["msgmerge", "-q", "-N", "--no-wrap", "-o", file, file, template], check=True)
            subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", "-o", file, file], check=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
