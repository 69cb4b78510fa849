# Wrong: a table with a slip in it, whose negative indices wrap round. The sums wait in a list.
n, m, *values = map(int, open(0).read().split())
a = [values[i * m : i * m + m] for i in range(n)]
SHAPES = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (2, 0), (2, -1)],
    [(0, 0), (0, 1), (0, 1), (1, 2)],
    [(0, 0), (0, 1), (-1, 1), (0, 2)],
]
sums = []
for i in range(n):
    for j in range(m):
        for shape in SHAPES:
            try:
                total = 0
                for k in range(4):
                    total += a[i + shape[k][0]][j + shape[k][1]]
            except IndexError:
                continue
            truth("score", [((i + y) % n, (j + x) % m) for y, x in shape])  # truth
            sums.append(total)
print(max(sums))
