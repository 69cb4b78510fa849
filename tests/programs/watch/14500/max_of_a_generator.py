# Wrong (no T, and never left or up): the path is a tuple, and max() takes the calls' results.
n, m = map(int, input().split())
a = [[*map(int, input().split())] for _ in range(n)]


def best(path):
    if len(path) == 4:
        truth("score", path)  # truth
        return sum(a[y][x] for y, x in path)
    y, x = path[-1]
    return max((best(path + (p,)) for p in ((y + 1, x), (y, x + 1)) if p[0] < n and p[1] < m), default=0)


print(max(best(((y, x),)) for y in range(n) for x in range(m)))
