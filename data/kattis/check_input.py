#!/usr/bin/env python3
"""Input validator: check_input.py < INPUT"""

from __future__ import annotations

import re
import sys

PROBLEM = "@PROBLEM@"
VALID, INVALID = 42, 43


def is_grid(text: str) -> bool:
    if not re.fullmatch(r"([1-9][0-9]{0,3}( [1-9][0-9]{0,3})+\n)+", text):
        return False
    size, *rows = ([int(word) for word in line.split()] for line in text.splitlines())
    return (
        all(4 <= side <= 500 for side in size)
        and all([len(rows), len(row)] == size and max(row) <= 1000 for row in rows)
        and len(rows) > 0
    )


def is_board(text: str, gap: str) -> bool:
    return bool(re.fullmatch(r"(. . .\n){3}", text)) and sorted(text.split()) == sorted("12345678" + gap)


def is_solvable(text: str) -> bool:
    tiles = re.findall("[1-8]", text)
    inversions: int = sum(later < tile for at, tile in enumerate(tiles) for later in tiles[at:])
    return inversions % 2 == 0


def is_valid(text: str) -> bool:
    if PROBLEM == "14500":
        return is_grid(text)
    return is_board(text, "0") if PROBLEM == "1525" else is_board(text, "X") and is_solvable(text)


if __name__ == "__main__":
    sys.exit(VALID if is_valid(sys.stdin.buffer.read().decode("latin-1")) else INVALID)
