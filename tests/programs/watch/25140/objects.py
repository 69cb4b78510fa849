# Right: objects that point to their parents, in a queue.Queue.
from dataclasses import dataclass
from queue import Queue
from typing import Optional


@dataclass
class Node:
    parent: Optional["Node"]
    tile: str
    cells: list[str]


def solve(start):
    waiting = Queue()
    waiting.put(Node(None, "", start))
    truth("push", start)  # truth
    seen = set()
    while not waiting.empty():
        node = waiting.get()
        truth("pop", node.cells)  # truth
        if node.cells == list("12345678X"):
            return node
        seen.add(tuple(node.cells))
        gap = node.cells.index("X")
        for to in range(9):
            cells = node.cells[:]
            cells[gap], cells[to] = cells[to], "X"
            if abs(to // 3 - gap // 3) + abs(to % 3 - gap % 3) == 1 and tuple(cells) not in seen:
                waiting.put(Node(node, cells[gap], cells))
                truth("push", cells)  # truth


node = solve([word for _ in range(3) for word in input().split()])
chain = []
while node.parent:
    chain.append(node)
    node = node.parent
print(len(chain))
print(*[step.tile for step in chain[::-1]])
