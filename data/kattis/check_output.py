#!/usr/bin/env python3
"""Output validator: check_output.py INPUT ANSWER FEEDBACK_FOLDER < OUTPUT

The output is plain whole numbers, spaced in any way. The first must be the answer's first. Where
the gap is written X, that is a count of moves, and any tiles that solve the board in so many follow.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path

ACCEPTED, WRONG_ANSWER = 42, 43


def fault_in_moves(cells: list[bytes], tiles: list[bytes]) -> str | None:
    for number, tile in enumerate(tiles, 1):
        if tile not in cells:
            return f"move {number} names no tile"
        gap, at = cells.index(b"X"), cells.index(tile)
        if abs(gap // 3 - at // 3) + abs(gap % 3 - at % 3) != 1:
            return f"at move {number}, tile {tile.decode()} is not beside the gap"
        cells[gap], cells[at] = tile, b"X"
    return None if b"".join(cells) == b"12345678X" else "the moves do not solve the board"


def fault_in(given: list[bytes], answer: list[bytes], output: bytes) -> str | None:
    words = re.findall(rb"[^ \t\r\n]+", re.sub(rb"\A\xef\xbb\xbf", b"", output))
    if not all(re.fullmatch(rb"0|-?[1-9][0-9]*", word) for word in words):
        return "the output holds something other than plain whole numbers"
    if words[:1] != answer[:1]:
        return f"the first number should be {answer[0].decode()}"
    if len(words) != len(answer):
        return f"the output should hold {len(answer)} in all, not {len(words)} numbers"
    return fault_in_moves(given, words[1:]) if b"X" in given else None


def main() -> int:
    given, answer, feedback = map(Path, sys.argv[1:4])
    fault = fault_in(given.read_bytes().split(), answer.read_bytes().split(), sys.stdin.buffer.read())
    if fault:
        (feedback / "judgemessage.txt").write_text(fault + "\n")
    return WRONG_ANSWER if fault else ACCEPTED


if __name__ == "__main__":
    sys.exit(main())
