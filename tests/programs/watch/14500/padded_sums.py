# Wrong (shapes are missing): hand-written sums on a grid with a border of zeros.
n, m = map(int, input().split())
g = [list(map(int, input().split())) + [0] * 3 for _ in range(n)] + [[0] * (m + 3) for _ in range(3)]
ans = 0
for i in range(n):
    for j in range(m):
        truth("score", [(i, j + k) for k in range(4)])  # truth
        truth("score", [(i + k, j) for k in range(4)])  # truth
        truth("score", i, j, i, j + 1, i + 1, j, i + 1, j + 1)  # truth
        truth("score", i, j, i, j + 1, i, j + 2, i + 1, j + 1)  # truth
        ans = max(
            ans,
            sum(g[i][j : j + 4]),
            g[i][j] + g[i + 1][j] + g[i + 2][j] + g[i + 3][j],
            g[i][j] + g[i][j + 1] + g[i + 1][j] + g[i + 1][j + 1],
            g[i][j] + g[i][j + 1] + g[i][j + 2] + g[i + 1][j + 1],
        )
print(ans)
