# Right: the DFS returns the best of what lies ahead. The T is the centre and its best three neighbours.
import sys


def main():
    data = list(map(int, sys.stdin.buffer.read().split()))
    n, m = data[0], data[1]
    a = [data[2 + i * m : 2 + (i + 1) * m] for i in range(n)]
    seen = set()

    def around(y, x):
        return [(v, u) for v, u in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)) if 0 <= v < n and 0 <= u < m]

    def ahead(y, x, depth):
        if depth == 4:
            truth("enter", y, x), truth("score"), truth("leave")  # truth
            return a[y][x]
        seen.add((y, x))
        truth("mark", y, x), truth("enter", y, x)  # truth
        best = 0
        for v, u in around(y, x):
            if (v, u) not in seen:
                best = max(best, ahead(v, u, depth + 1))
        truth("unmark", y, x), truth("leave")  # truth
        seen.remove((y, x))
        return a[y][x] + best

    answer = 0
    for y in range(n):
        for x in range(m):
            answer = max(answer, ahead(y, x, 1))
            arms = sorted(a[v][u] for v, u in around(y, x))
            if len(arms) >= 3:
                truth("score", y, x, sorted(around(y, x), key=lambda p: a[p[0]][p[1]])[-3:])  # truth
                answer = max(answer, a[y][x] + sum(arms[-3:]))
    print(answer)


if __name__ == "__main__":
    main()
