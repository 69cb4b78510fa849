# Wrong (no T): whatever survives the pruning becomes the best. A cell is marked by zeroing it.
n, m = [int(word) for word in input().split()]
paper = [[int(word) for word in input().split()] for _ in range(n)]
best = 0


def go(y, x, left, total):
    global best
    if total + 1000 * left <= best:
        return
    if left == 0:
        truth("score")  # truth
        best = total
        return
    for v, u in (y + 1, x), (y, x + 1), (y, x - 1):
        if 0 <= v < n and 0 <= u < m and paper[v][u]:
            value = paper[v][u]
            paper[v][u] = 0
            truth("mark", v, u), truth("enter", v, u)  # truth
            go(v, u, left - 1, total + value)
            truth("unmark", v, u), truth("leave")  # truth
            paper[v][u] = value


for i in range(n):
    for j in range(m):
        first, paper[i][j] = paper[i][j], 0
        truth("mark", i, j), truth("enter", i, j)  # truth
        go(i, j, 3, first)
        truth("unmark", i, j), truth("leave")  # truth
        paper[i][j] = first
print(best)
