# Its sums are floats, which do not say what is in them. Expect: cells
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
best = 0.0
for i in range(n - 1):
    for j in range(m - 1):
        best = max(best, 0.0 + a[i][j] + a[i][j + 1] + a[i + 1][j] + a[i + 1][j + 1])
print(int(best))
