# Right: a string with 0 for the gap, and a dict of distances.
from collections import deque

start = "".join(input().replace(" ", "") for _ in range(3))
dist = {start: 0}
q = deque()
q.append(start)
truth("push", start)  # truth
while q:
    now = q.popleft()
    truth("pop", now)  # truth
    if now == "123456780":
        print(dist[now])
        exit()
    k = now.find("0")
    for to in k - 3, k + 3, k - 1 if k % 3 else -1, k + 1 if k % 3 < 2 else -1:
        if 0 <= to < 9:
            cells = list(now)
            cells[k], cells[to] = cells[to], cells[k]
            new = "".join(cells)
            if new not in dist:
                dist[new] = dist[now] + 1
                q.append(new)
                truth("push", new)  # truth
print(-1)
