# Wrong (shapes are missing): its table is text, parsed partly before the grid and partly after.
BARS = [[(int(word[0]), int(word[1])) for word in text.split()] for text in ("10 11 12 13", "01 11 21 31")]
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
square = [tuple(map(int, word)) for word in "11 10 01 00".split()]
best = 0
for shape in *BARS, square:
    for y in range(n - max(v for v, _ in shape)):
        for x in range(m - max(u for _, u in shape)):
            truth("score", [(y + v, x + u) for v, u in shape])  # truth
            best = max(best, sum(a[y + v][x + u] for v, u in shape))
print(best)
