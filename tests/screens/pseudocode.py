"""Runs pseudocode copied off the screen, and fails unless it does what the program did.

Usage: pseudocode.py bfs|dfs, beside code.txt and runs.txt, which has a Python literal for each run.
"""

import ast
import re
import sys
import textwrap
from collections import deque
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path


class Enough(Exception):
    """The code has gone as far as the run that it is compared with."""


def define(code, names):
    exec("def search():\n" + textwrap.indent(code, " "), names)
    return names["search"]


def same(what, by_code, by_program):
    for index, (one, other) in enumerate(zip_longest(by_code, by_program)):
        assert one == other, f"{what} {index}: the code has {one}, the program {other}"


def run_bfs(code, columns, start, goal, pops, solution):
    """A board is a string of tiles. `solution` is None where `pops` is only the beginning of the search."""
    popped, arrivals, shared = [], {}, {}

    def note(board):
        if len(popped) == len(pops):
            raise Enough
        popped.append(board)
        return board

    class Queue(deque):
        def popleft(self):
            return note(super().popleft())

        def pop(self):
            return note(super().pop())

    def slides(board):
        gap = board.index("0")
        row, column = divmod(gap, columns)
        for y, x in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= y < len(board) // columns and 0 <= x < columns:
                tile = board[y * columns + x]
                after = board.translate({ord("0"): tile, ord(tile): "0"})
                arrivals[board, after] = len(arrivals)
                yield after

    @lru_cache(maxsize=None)
    def manhattan(board):
        pairs = [[divmod(tiles.index(tile), columns) for tiles in (board, goal)] for tile in goal if tile != "0"]
        return sum(abs(here[0] - home[0]) + abs(here[1] - home[1]) for here, home in pairs)

    def pop_least(key):
        queue, depths, parent = shared["queue"], shared["d"], shared["parent"]
        least = min(queue, key=lambda s: (*key(depths[s], manhattan(s)), arrivals.get((parent[s], s))))
        queue.remove(least)
        return note(least)

    def path(board):
        boards = []
        while board is not None:
            boards.append(board)
            assert len(boards) <= len(shared["parent"]), "the parents make a loop"
            board = shared["parent"][board]
        return boards[::-1]

    def join(one, other):
        first, second = (one, other) if path(one)[0] == start else (other, one)
        return path(first) + path(second)[::-1]

    shared.update(start=start, goal=goal, deque=Queue, slides=slides, pop_least=pop_least)
    shared.update(path=path, join=join, root=lambda board: path(board)[0])
    code = "global queue, parent, d\n" + re.sub(r"pop_least\((.*)\)", r"pop_least(lambda d, h: (\1))", code)
    try:
        found = define(code, shared)()[1:]
    except Enough:
        found = None
    assert (found is None) == (solution is None), "the code does not stop where the program does"
    same("move", found or [], solution or [])
    # The program spends a step on showing a solved board, which the code need not pop.
    same("pop", popped or [start], pops)


# The phrases of the DFS that are not Python yet.
PHRASES = {
    r"for each cell c:": "for c in a:",
    r"score the 4 Ts around c": "score_ts(c)",
    r"(?m)^dfs\(": "def dfs(",
    r"for free n in (.*) of c:": r"for n in free(c, '\1'):",
    r"if (.*), for free n again:": r"for n in free(c, last_ways) if \1 else ():",
}
STEPS = {"↑": (-1, 0), "←": (0, -1), "→": (0, 1), "↓": (1, 0)}


def run_dfs(code, rows, events):
    values = {(y, x): value for y, row in enumerate(rows) for x, value in enumerate(row)}
    done, marked = [], set()
    shared = {"a": values, "max": max(values.values()), "best": float("-inf")}

    def beside(cell, way):
        return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]

    def mark(cell):
        marked.add(cell)
        done.append(("mark", *cell))

    def unmark(cell):
        marked.remove(cell)
        done.append(("unmark", *cell))

    def score(total):
        shared["best"] = max(shared["best"], total)
        done.append(("score", total))

    def score_ts(centre):
        for missing in "↑→↓←":
            cells = [centre, *(beside(centre, way) for way in STEPS if way != missing)]
            if all(cell in values for cell in cells):
                score(sum(values[cell] for cell in cells))

    def free(cell, ways):
        shared["last_ways"] = ways
        for way in ways.split():
            if beside(cell, way) in values and beside(cell, way) not in marked:
                yield beside(cell, way)

    shared.update(mark=mark, unmark=unmark, score=score, score_ts=score_ts, free=free)
    for phrase, python in PHRASES.items():
        code = re.sub(phrase, python, code)
    loop, keyword, function = code.partition("def ")
    define(keyword + function + loop, shared)()
    same("event", done, events)


def main(kind):
    code = Path("code.txt").read_text(encoding="utf-8")
    runs = Path("runs.txt").read_text(encoding="utf-8").splitlines()
    assert runs, "there is nothing to compare with"
    for run in runs:
        try:
            {"bfs": run_bfs, "dfs": run_dfs}[kind](code, *ast.literal_eval(run))
        except AssertionError as error:
            sys.exit(f"{code}{run[:80]}\n{error}")


if __name__ == "__main__":
    main(sys.argv[1])
