"""Prints the live page: live.html with all that its {{marks}} name written into it.

Usage: pack.py PROGRAM.js PROGRAM.wasm KOREAN.mo
"""

import base64
import gettext
import gzip
import html
import re
import sys
from pathlib import Path

HERE = Path(__file__).parent
UNSUPPORTED = "Tilescope needs a recent browser, with JavaScript on."


def packed(contents: bytes) -> str:
    """Compressed first, since base64 hides from a server's gzip most of what it could save."""
    return base64.b64encode(gzip.compress(contents, mtime=0)).decode()


def main() -> None:
    script, wasm, catalogue = map(Path, sys.argv[1:])
    with catalogue.open("rb") as file:
        korean = gettext.GNUTranslations(file).gettext(UNSUPPORTED)
    parts = {file.name: file.read_text(encoding="utf-8") for file in [*HERE.glob("*.css"), *HERE.glob("*.js")]}
    parts["script"] = packed(script.read_bytes() + b"\n" + parts["worker.js"].encode())
    parts["wasm"] = packed(wasm.read_bytes())
    parts["unsupported"] = html.escape(f"{UNSUPPORTED}\n{korean}")
    template = (HERE / "live.html").read_text(encoding="utf-8")
    sys.stdout.buffer.write(re.sub(r"\{\{(.+?)\}\}", lambda mark: parts[mark[1]], template).encode())


main()
