# Wrong (no I, nor upright shapes): a 2x3 window less its cheapest allowed pair.
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
PAIRS = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 2), (3, 5), (0, 5), (2, 3), (0, 3), (2, 5)]
best = 0
for i in range(n - 1):
    for j in range(m - 2):
        six = a[i][j : j + 3] + a[i + 1][j : j + 3]
        pair = min(PAIRS, key=lambda p: six[p[0]] + six[p[1]])  # truth
        truth("score", [(i + k // 3, j + k % 3) for k in range(6) if k not in pair])  # truth
        best = max(best, sum(six) - min(six[p] + six[q] for p, q in PAIRS))
print(best)
