# KLIZA (Baekjoon 25140), by breadth-first search.
# A board is its nine cells in a string, with X for the gap.
import sys
from collections import deque

GOAL = "12345678X"
WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # of the gap


def slides(s):
    row, column = divmod(s.index("X"), 3)
    for dy, dx in WAYS:
        y, x = row + dy, column + dx
        if 0 <= y < 3 and 0 <= x < 3:
            tile = s[y * 3 + x]
            yield s.replace(tile, "_").replace("X", tile).replace("_", "X")


# The tiles moved on the way to s.
def path(parent, s):
    tiles = []
    while parent[s] is not None:
        tiles.append(parent[s][s.index("X")])
        s = parent[s]
    return tiles[::-1]


def bfs(start):
    queue = deque([start])
    truth("push", start)  # truth
    parent = {start: None}
    while queue:
        s = queue.popleft()
        truth("pop", s)  # truth
        if s == GOAL:
            return path(parent, s)
        for t in slides(s):
            if t in parent:
                continue
            parent[t] = s
            queue.append(t)
            truth("push", t)  # truth
    sys.exit("no solution")


def main():
    tiles = bfs("".join(sys.stdin.read().split()))
    print(len(tiles))
    print(*tiles)


main()
