# Right: a DFS that prunes by the largest cell, with the T as a branch inside it. The row is x.
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
visit = [[0] * m for _ in range(n)]
top = max(map(max, arr))
ans = 0


def dfs(x, y, idx, total):
    global ans
    if ans >= total + top * (3 - idx):
        return
    if idx == 3:
        truth("score")  # truth
        ans = max(ans, total)
        return
    for nx, ny in (x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1):
        if 0 <= nx < n and 0 <= ny < m and visit[nx][ny] == 0:
            visit[nx][ny] = 1
            truth("mark", nx, ny), truth("enter", nx, ny)  # truth
            if idx == 1:
                dfs(x, y, idx + 1, total + arr[nx][ny])
            dfs(nx, ny, idx + 1, total + arr[nx][ny])
            truth("unmark", nx, ny), truth("leave")  # truth
            visit[nx][ny] = 0


for r in range(n):
    for c in range(m):
        visit[r][c] = 1
        truth("mark", r, c), truth("enter", r, c)  # truth
        dfs(r, c, 0, arr[r][c])
        truth("unmark", r, c), truth("leave")  # truth
        visit[r][c] = 0
print(ans)
