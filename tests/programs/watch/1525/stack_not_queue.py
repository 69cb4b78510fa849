# Wrong: a tuple with 9 for the gap, taken from the wrong end, to a depth of 9. No seen set.
from collections import deque

start = tuple(int(word) or 9 for _ in range(3) for word in input().split())
todo = deque([(start, start.index(9), 0)])
truth("push", start)  # truth
push, take = todo.append, todo.pop
answer = -1
while todo:
    cells, gap, moves = take()
    truth("pop", cells)  # truth
    if cells == tuple(range(1, 10)):
        answer = moves
        break
    for to in gap - 3, gap - 1, gap + 1, gap + 3:
        if 0 <= to < 9 and moves < 9:
            new = list(cells)
            new[gap], new[to] = new[to], 9
            push((tuple(new), to, moves + 1))
            truth("push", new)  # truth
print(answer)
