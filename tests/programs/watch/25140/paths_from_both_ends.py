# Right: two queues that take turns. Each item is a whole path of boards.
import sys
from collections import deque


def grow(queue, own, other):
    for _ in range(len(queue)):
        path = queue.popleft()
        s = path[-1]
        truth("pop", s)  # truth
        if s in other:
            return s
        gap = s.index("X")
        for to, tile in enumerate(s):
            t = s.translate(str.maketrans("X" + tile, tile + "X"))
            if abs(to // 3 - gap // 3) + abs(to % 3 - gap % 3) == 1 and t not in own:
                own[t] = path + [t]
                queue.append(own[t])
                truth("push", t)  # truth


start, goal = "".join(sys.stdin.read().split()), "12345678X"
forward, backward = deque([[start]]), deque([[goal]])
truth("push", start), truth("push", goal)  # truth
near, far = {start: [start]}, {goal: [goal]}
while not (middle := grow(forward, near, far) or grow(backward, far, near)):
    pass
boards = near[middle] + far[middle][-2::-1]
print(len(boards) - 1)
print(*(s[t.index("X")] for s, t in zip(boards, boards[1:])))
