# Tetromino (Baekjoon 14500), by depth-first search.
# The grid is one list with a border: cell (y, x) is y * W + x.
W = 502
UP, LEFT, RIGHT, DOWN = -W, -1, 1, W
WAYS = (UP, LEFT, RIGHT, DOWN)
OUTSIDE = -1_000_000  # so low that a T on the border never wins

a = [OUTSIDE] * (W * W)
free = [False] * (W * W)
best = OUTSIDE


def dfs(c, depth, total):
    global best
    if depth == 4:
        truth("score")  # truth
        if total > best:
            best = total
        return
    for way in WAYS:
        n = c + way
        if free[n]:
            free[n] = False
            truth("mark", n // W - 1, n % W - 1)  # truth
            truth("enter", n // W - 1, n % W - 1)  # truth
            dfs(n, depth + 1, total + a[n])
            truth("leave")  # truth
            truth("unmark", n // W - 1, n % W - 1)  # truth
            free[n] = True


# No path draws a T: it is a plus without one arm.
def score_ts(c):
    global best
    plus = a[c]
    for way in WAYS:
        plus += a[c + way]
    for arm in (UP, RIGHT, DOWN, LEFT):
        total = plus - a[c + arm]
        truth("score", [((c + way) // W - 1, (c + way) % W - 1) for way in (0, *WAYS) if way != arm])  # truth
        best = max(best, total)


def main():
    rows, _ = map(int, input().split())
    cells = []
    for y in range(1, rows + 1):
        for x, word in enumerate(input().split(), 1):
            c = y * W + x
            a[c] = int(word)
            free[c] = True
            cells.append(c)

    for c in cells:
        free[c] = False
        truth("mark", c // W - 1, c % W - 1)  # truth
        truth("enter", c // W - 1, c % W - 1)  # truth
        dfs(c, 1, a[c])
        truth("leave")  # truth
        truth("unmark", c // W - 1, c % W - 1)  # truth
        free[c] = True
        score_ts(c)
    print(best)


main()
