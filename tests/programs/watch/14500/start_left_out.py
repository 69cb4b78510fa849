# Wrong: the start cell is left out of the sum, so only the Ts, from a small table, have four cells.
class Solver:
    TS = [[(0, 1), (0, 2), (1, 1)], [(0, 1), (0, 2), (-1, 1)], [(1, 0), (2, 0), (1, 1)], [(1, 0), (2, 0), (1, -1)]]

    def __init__(self):
        self.n, self.m = map(int, input().split())
        self.grid = {(y, x): int(word) for y in range(1, self.n + 1) for x, word in enumerate(input().split(), 1)}
        self.used = dict.fromkeys(self.grid, False)
        self.total = self.best = 0

    def walk(self, y, x, steps):
        if steps == 3:
            truth("score")  # truth
            self.best = max(self.best, self.total)
            return
        self.used[y, x] = True
        truth("mark", y - 1, x - 1)  # truth
        for near in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if near in self.grid and not self.used[near]:
                self.total += self.grid[near]
                truth("enter", near[0] - 1, near[1] - 1)  # truth
                self.walk(*near, steps + 1)
                truth("leave")  # truth
                self.total -= self.grid[near]
        truth("unmark", y - 1, x - 1)  # truth
        self.used[y, x] = False

    def solve(self):
        for y, x in self.grid:
            self.walk(y, x, 0)
            for t in self.TS:
                cells = [(y, x)] + [(y + dy, x + dx) for dy, dx in t]
                if all(cell in self.grid for cell in cells):
                    truth("score", [(v - 1, u - 1) for v, u in cells])  # truth
                    self.best = max(self.best, sum(self.grid[cell] for cell in cells))
        return self.best


print(Solver().solve())
