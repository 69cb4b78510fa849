# Right: five masks of 0s and 1s, on a grid that is turned and mirrored.
from sys import stdin

MASKS = [[[1, 1, 1, 1]], [[1, 1], [1, 1]], [[1, 1, 1], [1, 0, 0]], [[1, 1, 0], [0, 1, 1]], [[1, 1, 1], [0, 1, 0]]]
stdin.readline()
paper = [list(map(int, line.split())) for line in stdin]
where = [[(y, x) for x in range(len(paper[0]))] for y in range(len(paper))]  # truth
best = float("-inf")
for turn in range(8):
    for mask in MASKS:
        h, w = len(mask), len(mask[0])
        for i in range(len(paper) - h + 1):
            for j in range(len(paper[0]) - w + 1):
                total = sum(paper[i + y][j + x] * mask[y][x] for y in range(h) for x in range(w))
                truth("score", [where[i + y][j + x] for y in range(h) for x in range(w) if mask[y][x]])  # truth
                if best < total:
                    best = total
    paper = list(zip(*paper)) if turn == 3 else list(zip(*paper[::-1]))
    where = list(zip(*where)) if turn == 3 else list(zip(*where[::-1]))  # truth
print(best)
