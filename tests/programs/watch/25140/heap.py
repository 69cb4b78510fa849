# Right: A*, with the board inside a heap's tuples.
import heapq
import sys


def guess(s):
    return sum(abs(i // 3 - (int(t) - 1) // 3) + abs(i % 3 - (int(t) - 1) % 3) for i, t in enumerate(s) if t != "X")


start = "".join(sys.stdin.read().split())
heap = [(guess(start), [], start)]
truth("push", start)  # truth
done = set()
while True:
    _, tiles, s = heapq.heappop(heap)
    truth("pop", s)  # truth
    if s == "12345678X":
        break
    done.add(s)
    gap = s.index("X")
    for to, tile in enumerate(s):
        t = s.replace("X", "?").replace(tile, "X").replace("?", tile)
        if abs(to // 3 - gap // 3) + abs(to % 3 - gap % 3) == 1 and t not in done:
            heapq.heappush(heap, (len(tiles) + 1 + guess(t), tiles + [tile], t))
            truth("push", t)  # truth
print(len(tiles))
print(*tiles)
