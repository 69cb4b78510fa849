# Right but slow: nested lists with a count, in a list that is popped at the front. Seen is a list.
import copy

board = [list(map(int, input().split())) for _ in range(3)]
queue = [[0, board]]
truth("push", board)  # truth
seen = [board]
answer = -1
while queue:
    count, now = queue[0]
    del queue[0]
    truth("pop", now)  # truth
    if now == [[1, 2, 3], [4, 5, 6], [7, 8, 0]]:
        answer = count
        break
    y, x = next((y, x) for y in range(3) for x in range(3) if now[y][x] == 0)
    for v, u in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
        if 0 <= v < 3 and 0 <= u < 3:
            new = copy.deepcopy(now)
            new[y][x], new[v][u] = new[v][u], 0
            if not any(new == old for old in seen):
                seen.append(new)
                queue += [[count + 1, new]]
                truth("push", new)  # truth
print(answer)
