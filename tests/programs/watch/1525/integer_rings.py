# Right: an integer, whose leading gap leaves eight digits, and a new list for each ring.
import sys


def neighbours(state):
    found = []
    gap = 8 - f"{state:09d}".index("0")
    for to in gap + 3, gap - 3, gap + 1 if gap % 3 < 2 else -1, gap - 1 if gap % 3 else -1:
        if 0 <= to < 9:
            tile = state // 10**to % 10
            found.append(state + tile * (10**gap - 10**to))
    return found


def solve(start):
    ring, seen, moves = [start], {start}, 0
    truth("push", start)  # truth
    while ring:
        following = []
        for state in ring:
            truth("pop", state)  # truth
            if state == 123456780:
                return moves
            for near in neighbours(state):
                if near not in seen:
                    seen.add(near)
                    following.append(near)
                    truth("push", near)  # truth
        ring, moves = following, moves + 1
    return -1


print(solve(int("".join(sys.stdin.read().split()))))
