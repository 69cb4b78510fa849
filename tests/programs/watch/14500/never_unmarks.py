# Wrong: marks are never cleared, though each start has a fresh array. It steps off the grid, then checks.
N, M = map(int, input().split())
board = []
for _ in range(N):
    board.append(list(map(int, input().split())))


def dfs(r, c, count, total):
    if r < 0 or c < 0 or r >= N or c >= M or visited[r][c]:
        return 0
    visited[r][c] = True
    total += board[r][c]
    truth("enter", r, c)  # truth
    if count == 4:
        truth("score"), truth("leave")  # truth
        return total
    best = 0
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        found = dfs(r + dr, c + dc, count + 1, total)
        if found > best:
            best = found
    truth("leave")  # truth
    return best


result = 0
for i in range(N):
    for j in range(M):
        visited = [[False] * M for _ in range(N)]
        result = max(result, dfs(i, j, 1, 0))
print(result)
