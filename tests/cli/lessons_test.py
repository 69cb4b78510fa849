"""Every figure in the shipped lessons and the index, worked out again by searches written here.

A claim strikes its words out of the text. A figure that is left over has not been checked, and fails.
"""

from __future__ import annotations

import gettext
import math
import re
from collections import Counter, deque
from functools import lru_cache
from itertools import combinations, islice, permutations
from pathlib import Path
from typing import Iterator, NamedTuple, Tuple

from harness import PROGRAM, ROOT, ProgramTest, rows_of

Cell = Tuple[int, int]
Board = bytes

WAYS = {"up": (-1, 0), "left": (0, -1), "right": (0, 1), "down": (1, 0)}
WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
ORDINALS = {2: "second", 3: "third", 4: "fourth"}
OTHER_WORDS = "once twice both half fifth dozen fifteen twenty hundred thousand million billion trillion".split()
FIGURE = re.compile(rf"\d+|\b(?:{'|'.join([*WORDS, *ORDINALS.values(), *OTHER_WORDS])})s?\b", re.I)


def puzzle(name: str) -> list[list[int]]:
    return rows_of((ROOT / "data/puzzles" / name).read_text())


# Grids


def grid_of(name: str) -> dict[Cell, int]:
    return {(y, x): value for y, row in enumerate(puzzle(name)[1:]) for x, value in enumerate(row)}


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + y, cell[1] + x) for y, x in WAYS.values()]


def place(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def shape_of(piece: tuple[Cell, ...] | frozenset[Cell]) -> frozenset[Cell]:
    top, left = min(y for y, _ in piece), min(x for _, x in piece)
    return frozenset((y - top, x - left) for y, x in piece)


def ends(piece: tuple[Cell, ...] | frozenset[Cell]) -> int:
    return sum(sum(near in piece for near in around(cell)) == 1 for cell in piece)


def is_t(piece: tuple[Cell, ...] | frozenset[Cell]) -> bool:
    return any(sum(near in piece for near in around(cell)) == 3 for cell in piece)


def placements(grid: dict[Cell, int]) -> dict[frozenset[Cell], int]:
    """By growing sets of cells, with no search."""
    pieces = {frozenset([cell]) for cell in grid}
    for _ in range(3):
        pieces = {p | {near} for p in pieces for cell in p for near in around(cell) if near in grid and near not in p}
    return {piece: sum(grid[cell] for cell in piece) for piece in pieces}


def winners(grid: dict[Cell, int]) -> list[frozenset[Cell]]:
    sums = placements(grid)
    largest = max(sums.values())
    return [piece for piece, total in sums.items() if total == largest]


class GridStep(NamedTuple):
    kind: str
    cells: tuple[Cell, ...] = ()
    marked: frozenset[Cell] = frozenset()
    sum: int | None = None


def dfs(grid: dict[Cell, int], rules: str = "none") -> list[GridStep]:
    steps, marked = [GridStep("ready")], set()

    def visit(path: tuple[Cell, ...], at: Cell) -> None:
        marked.add(path[-1])
        steps.append(GridStep("mark", path, frozenset(marked)))
        if len(path) == 4:
            steps.append(GridStep("score", path, frozenset(marked), sum(grid[cell] for cell in path)))
        else:
            for stays in (False, True) if rules == "branch" and len(path) == 2 else (False,):
                for near in around(at):
                    if near in grid and near not in marked:
                        visit((*path, near), at if stays else near)
        if rules != "never-unmark":
            marked.remove(path[-1])
        steps.append(GridStep("return", path, frozenset(marked)))

    for start in grid:
        visit((start,), start)
        for missing in ("up", "right", "down", "left") if rules in ("none", "never-unmark") else ():
            t = (start, *(near for way, near in zip(WAYS, around(start)) if way != missing))
            steps.append(GridStep("t", t, sum=sum(grid[cell] for cell in t) if set(t) <= set(grid) else None))
    return [*steps, GridStep("done")]


def best(steps: list[GridStep]) -> int:
    return max(step.sum for step in steps if step.sum is not None)


# Boards

SWAPS = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(9)]


@lru_cache(maxsize=None)
def beside(gap: int, cells: int) -> list[int]:
    near = (gap - 3, gap + 3, gap - 1, gap + 1)
    return [cell for cell in near if 0 <= cell < cells and (cell % 3 == gap % 3 or cell // 3 == gap // 3)]


def slides(board: Board) -> list[Board]:
    """On a board three wide, moving the gap up, down, left and right."""
    return [board.translate(SWAPS[board[cell]]) for cell in beside(board.index(0), len(board))]


def board_of(name: str) -> Board:
    if "/" in name:
        return bytes(map(int, name.replace("/", "").replace("X", "0")))
    return bytes(tile for row in puzzle(name) for tile in row)


def goal_of(cells: int) -> Board:
    return bytes([*range(1, cells), 0])


def distances_from(start: Board, most: int) -> dict[Board, int]:
    found, ring = {start: 0}, {start}
    for distance in range(1, most + 1):
        ring = {near for board in ring for near in slides(board) if near not in found}
        found.update(dict.fromkeys(ring, distance))
    return found


@lru_cache(maxsize=None)
def distances(cells: int = 9) -> dict[Board, int]:
    """From the goal, for every board that can reach it."""
    return distances_from(goal_of(cells), 100)


def shortest_ways(board: Board) -> int:
    nearer = [near for near in slides(board) if distances()[near] < distances()[board]]
    return sum(map(shortest_ways, nearer)) if nearer else 1


def inversions(board: Board) -> list[tuple[int, int]]:
    return [(a, b) for a, b in combinations([tile for tile in board if tile], 2) if a > b]


class BoardStep(NamedTuple):
    kind: str
    board: Board
    depth: int
    waiting: deque[tuple[Board, int]]  # goes on changing


def bfs(start: Board, method: str = "none") -> Iterator[BoardStep]:
    waiting, seen, goal = deque([(start, 0)]), {start}, goal_of(len(start))
    yield BoardStep("ready", start, 0, waiting)
    while True:
        board, depth = waiting.pop() if method == "stack" else waiting.popleft()
        if board == goal:
            yield BoardStep("found", board, depth, waiting)
            return
        yield BoardStep("pop", board, depth, waiting)
        for near in slides(board):
            kind = "new" if near not in seen else "again" if method == "no-seen" else "seen"
            if kind != "seen":
                seen.add(near)
                waiting.append((near, depth + 1))
            yield BoardStep(kind, near, depth + 1, waiting)


# Texts


class Text:
    def __init__(self, words: str, settings: dict[str, str]) -> None:
        self.words = self.left = words
        self.settings = settings

    def says(self, words: str, holds: object = True) -> None:
        assert words in self.left, f"expected {words!r} in {self.words!r}"
        assert holds, f"{words!r} is not true, in {self.words!r}"
        self.left = self.left.replace(words, "…", 1)

    @property
    def grid(self) -> dict[Cell, int]:
        return grid_of(self.settings["puzzle"])

    @property
    def board(self) -> Board:
        return board_of(self.settings["puzzle"])

    @property
    def steps(self) -> list[GridStep]:
        """Up to the one that the page shows."""
        steps = dfs(self.grid, self.settings["experiment"])
        return steps if self.settings["step"] == "end" else steps[: int(self.settings["step"]) + 1]

    @property
    def now(self) -> BoardStep:
        last = None if self.settings["step"] == "end" else int(self.settings["step"]) + 1
        return deque(islice(bfs(self.board, self.settings["experiment"]), last), maxlen=1)[0]


def read(path: Path) -> list[Text]:
    """A lesson's title, its line in the list, and its pages; or the same two for each puzzle of the index."""
    texts, settings = [], {"experiment": "none", "step": "0"}
    for line in path.read_text().splitlines():
        key, _, value = line.partition(" ")
        if key in ("title", "about", "text"):
            texts.append(Text(value, dict(settings)))
        else:
            settings["puzzle" if key in ("grid", "board") or line[:1] == " " else key] = value.strip()
    return texts


def size_of(name: str) -> str:
    rows = puzzle(name)
    return f"{len(rows)}x{len(rows[0])}"


FIFTEEN_TRILLIONS = WORDS[round(math.factorial(16) / 2e12)]


# The claims, a function for each file


def check_dfs(_title: Text, _about: Text, *pages: Text) -> None:
    cells = WORDS[len(winners(pages[0].grid)[0])]
    pages[0].says(f"Which {cells} joined cells")
    pages[0].says(f"every path of {cells} cells")
    (start,) = pages[1].steps[-1].cells
    pages[1].says(f"stands on one cell, with a sum of {pages[1].grid[start]}.")
    pages[2].says(f"{WORDS[len(pages[2].steps[-1].cells)]} calls deep")
    scored, undone = pages[3].steps[-2:]
    pages[3].says(f"{WORDS[len(scored.cells)].title()} cells are scored", scored.kind == "score")
    pages[3].says("the last call returns", undone.kind == "return")
    pages[4].says(f"the {ORDINALS[len(pages[4].steps[-1].marked)]} call goes on")
    steps, grid = pages[5].steps, pages[5].grid
    pages[5].says("from every start cell", {step.cells[0] for step in steps if step.cells} == set(grid))
    pages[5].says("keeps the best sum", best(steps) == max(placements(grid).values()))


def check_bounds(_title: Text, about: Text, *pages: Text) -> None:
    about.says(f"one loop tries {WORDS[len(WAYS)]} neighbours")
    offsets = [f"{way} {place(offset)}" for way, offset in WAYS.items()]
    pages[0].says(f"from {place(pages[0].steps[-1].cells[0])}")
    pages[0].says(f"{WORDS[len(WAYS)]} offsets: {', '.join(offsets[:-1])} and {offsets[-1]}. One loop")
    first, second = pages[1].steps[-1].cells
    ways = dict(zip(around(first), WAYS))
    off = " and ".join(way for cell, way in ways.items() if cell not in pages[1].grid)
    pages[1].says(f"From {place(first)}, {off} are off the grid, so the search went {ways[second]}.")
    pages[1].says(f"{min(pages[1].grid)[0]} <= row < N and {min(pages[1].grid)[1]} <= column < M")
    returned, now = pages[2].steps[-2:]
    *_, at, to = now.cells
    ways = dict(zip(around(at), WAYS))
    states = {returned.cells[-1]: "done", now.cells[-3]: "marked"}
    states |= {cell: "off the grid" for cell in ways if cell not in pages[2].grid}
    up, left, right = (f"{way} is {states[cell]}" for cell, way in ways.items() if cell != to)
    pages[2].says(f"At {place(at)}, {up}, {left}, and {right}. That leaves {ways[to]}, to {place(to)}.")
    pages[3].says("say what comes next", "predict" in pages[3].settings)


def check_unmark(_title: Text, _about: Text, *pages: Text) -> None:
    now = pages[0].steps[-1]
    pages[0].says(f"These {WORDS[len(now.marked)]} cells are marked, and the path has just been scored", now.sum)
    now = pages[1].steps[-1]
    pages[1].says("unmarks the last cell", now.kind == "return" and now.cells[-1] not in now.marked)
    unmarks = re.findall(r"\] = False", (ROOT / "data/code/dfs-python.txt").read_text())
    pages[2].says(f"without its {WORDS[len(unmarks)]} unmark lines")
    now = pages[2].steps[-1]
    pages[2].says("The cell stays marked", now.kind == "return" and now.cells[-1] in now.marked)
    later = dfs(pages[3].grid, "never-unmark")[len(pages[3].steps) :]
    starts = [index for index, step in enumerate(later) if step.kind == "mark" and len(step.cells) == 1]
    stuck = [later[index + 1].kind == "return" for index in starts]
    pages[3].says("most later start cells have nowhere to go", sum(stuck) > len(stuck) / 2)
    changed, correct = pages[4].steps, dfs(pages[4].grid)
    pages[4].says("ends quickly", len(changed) < len(correct) / 4)
    pages[4].says("a wrong answer", best(changed) < best(correct))
    pages[5].says("where they first differ", pages[5].settings["view"] == "race" and changed[:6] == correct[:6])


def check_never_a_t(_title: Text, about: Text, *pages: Text) -> None:
    grid = pages[0].grid
    (t,) = winners(grid)
    worth = placements(grid)[t]
    cures = [rules for rules in {page.settings["experiment"] for page in pages} if best(dfs(grid, rules)) == worth]
    about.says(f"{WORDS[len(cures)]} ways to mend that")
    largest = set(sorted(grid, key=grid.__getitem__)[-len(t) :])
    pages[0].says(f"The {WORDS[len(t)]} large numbers here make a T, worth {worth}.", is_t(t) and t == largest)
    path = pages[1].steps[-1].cells
    pages[1].says("touches the one before it", all(b in around(a) for a, b in zip(path, path[1:])))
    pages[1].says("one call for each cell", len(path) == len(pages[1].steps[-1].marked) > 1)
    path = pages[2].steps[-1].cells
    (missing,) = t - set(path)
    pages[2].says(f"the path has {WORDS[len(path)]} cells of the T", set(path) < t)
    pages[2].says(f"The {ORDINALS[len(t)]} touches the middle one", missing in around(path[1]))
    met = Counter(frozenset(step.cells) for step in pages[3].steps if step.sum is not None)
    pages[3].says(f"has met {len(set(map(shape_of, met)))} of the {len(set(map(shape_of, placements(grid))))} shapes")
    pages[3].says("each placement at least twice", min(met[p] for p in placements(grid) if not is_t(p)) == 2)
    pages[3].says("not one T", not any(map(is_t, met)))
    pages[4].says(f"it answers {best(pages[4].steps)}, which is wrong", best(pages[4].steps) != worth)
    pages[4].says(f"A T has {WORDS[ends(t)]} ends, and a path has only {WORDS[max(map(ends, met))]}.")
    tried = [step for step in dfs(grid) if step.kind == "t"]
    pages[5].says(f"try the {WORDS[len(tried) // len(grid)]} Ts around it. That finds {pages[5].steps[-1].sum}.")
    path = pages[6].steps[-1].cells
    (fork,) = (index for index, cell in enumerate(path, 1) if sum(near in path for near in around(cell)) == 3)
    pages[6].says(f"let the {ORDINALS[fork]} cell branch", set(path) == t)
    pages[7].says(f"the {WORDS[len(cures)]} cures find the same best sum", pages[7].settings["experiment"] in cures)


def check_dfs_work(_title: Text, _about: Text, *pages: Text) -> None:
    open_ground = {(y, x): 0 for y in range(-3, 4) for x in range(-3, 4)}
    calls = Counter(len(step.cells) for step in dfs(open_ground) if step.kind == "mark" and step.cells[0] == (0, 0))
    first, second, third = (calls[depth + 1] // calls[depth] for depth in (1, 2, 3))
    pages[0].says(f"at most {first} ways on, and each later cell at most {max(second, third)}.")
    pages[0].says(f"at most {first} × {second} × {third} = {calls[4]} paths")
    cells = len(pages[1].grid)
    pages[1].says(f"These {cells:,} cells have at most {cells * calls[4]:,} paths")
    pages[1].says(f"500x500 at most {500 * 500 * calls[4] / 1e6:g} million")


def check_dfs_write(_title: Text, _about: Text, *pages: Text) -> None:
    pages[0].says(f"Score at {WORDS[len(winners(pages[0].grid)[0])]} cells")
    pages[1].says(f"it must print {max(placements(pages[1].grid).values())}.")


def check_io(_title: Text, _about: Text, *pages: Text) -> None:
    best = max(placements(pages[1].grid).values())
    pages[0].says("the size, {} {},".format(*puzzle(pages[0].settings["puzzle"])[0]))
    pages[1].says(f"print just {best}:")
    pages[2].says(f"9 comes after {best}", str(best) < "9" and best > 9)
    pages[3].says(f"has {len(pages[3].grid)} cells, and the judge's largest has {500 * 500:,}")


def check_keys(_title: Text, _about: Text, *pages: Text) -> None:
    depths = [step.depth for step in bfs(pages[0].board) if step.kind == "pop"]
    pages[0].says("every board one slide away, then two", depths == sorted(depths))
    pages[1].says(f"one string: the start is {''.join(map(str, pages[1].board)).replace('0', 'X')}.")
    gap = pages[2].board.index(0)
    pages[2].says(f"In {''.join(map(str, pages[2].board)).replace('0', 'X')}, X is at index")
    pages[2].says(f"i = {gap}. The place before it ends the row above", gap % 3 == 0 and gap > 0)
    pages[2].says("i mod 3: no left from column 0, and no right from column 2")
    children = [board for board, _ in pages[3].now.waiting]
    pages[3].says(f"These {WORDS[len(children)]} have the start", children == slides(pages[3].board))
    pages[4].says(f"gives {distances()[pages[4].board]} moves")


def check_queue(_title: Text, _about: Text, *pages: Text) -> None:
    (depth,) = {depth for _, depth in pages[0].now.waiting}
    pages[0].says("that one slide can make")
    pages[0].says(f"The start has depth {next(bfs(pages[0].board)).depth}, so these have depth {depth}.")
    queues = [[depth for _, depth in step.waiting] for step in bfs(pages[1].board)]
    most = max(len(set(queue)) for queue in queues)
    pages[1].says(f"at most {WORDS[most]} depths, in order", all(queue == sorted(queue) for queue in queues))
    pages[1].says("every board of one depth leaves", len({depth for _, depth in pages[1].now.waiting}) == most)
    now = pages[2].now
    pages[2].says("the boards of one depth")
    pages[2].says(f"When the goal comes out, at depth {now.depth},", now.kind == "found")
    pages[2].says("every ring inside it has been searched", all(depth >= now.depth for _, depth in now.waiting))
    pages[2].says("No shorter solution", now.depth == distances()[pages[2].board])
    pages[3].says("Following those parents back", pages[3].now.kind == "found")
    now = pages[4].now
    pages[4].says("The search dives", now.depth > 2 * distances()[pages[4].board])
    pages[4].says("the short ways wait at the bottom", now.waiting[0][1] == 1)
    pages[5].says("look at the length of its path", pages[5].now.depth > 100 * distances()[pages[5].board])


def check_seen(_title: Text, _about: Text, *pages: Text) -> None:
    now = pages[0].now
    pages[0].says("One slide always undoes the last move", now.board == pages[0].board)
    pages[0].says("BFS skips it", now.kind == "seen")
    first_visits = {pages[1].board: 0} | {step.board: step.depth for step in bfs(pages[1].board) if step.kind == "new"}
    revisits = [step for step in bfs(pages[1].board) if step.kind == "seen"]
    pages[1].says("one shortest path, and its first visit", all(first_visits[s.board] <= s.depth for s in revisits))
    pages[2].says("queued again", pages[2].now.kind == "again")
    *_, found = bfs(pages[3].board, pages[3].settings["experiment"])
    pages[3].says("the path is just as short", found.depth == distances()[pages[3].board])


def check_parity(title: Text, about: Text, *pages: Text) -> None:
    boards, solvable = math.factorial(9), distances()
    title.says("half", 2 * len(solvable) == boards)
    about.says("half of all boards", 2 * len(solvable) == boards)
    board = pages[0].board
    swapped = [tile for tile, home in zip(board, goal_of(9)) if tile != home]
    pages[0].says(f"Only {' and '.join(map(str, swapped))} are swapped, yet this board cannot", board not in solvable)
    ((larger, smaller),) = inversions(board)
    pages[0].says(f"just one, {larger} before {smaller}.")
    changes: dict[int, set[int]] = {1: set(), 3: set()}
    for before in map(bytes, islice(permutations(range(9)), 0, None, 499)):
        for after in slides(before):
            changes[abs(before.index(0) - after.index(0))].add(abs(len(inversions(after)) - len(inversions(before))))
    sideways, down = pages[1].board, pages[2].board
    pages[1].says(f"Here {sideways[board.index(0)]} has slid sideways", sideways in slides(board)[1:])
    pages[2].says(f"Now {down[sideways.index(0)]} has slid down", down == slides(sideways)[0])
    pages[2].says(f"the count is {len(inversions(down))}.")
    pages[1].says("the count of inversions does too", changes[1] == {0})
    pages[2].says(f"jumps over exactly {WORDS[max(changes) - 1]} others")
    pages[2].says(f"changes by {' or by '.join(map(str, sorted(changes[3], reverse=True)))}.")
    pages[3].says("The goal has {0} inversions, and {0} is even".format(len(inversions(goal_of(9)))))
    twins = (bytes({1: 2, 2: 1}.get(tile, tile) for tile in board) for board in islice(solvable, 0, None, 97))
    pages[4].says("Swapping tiles 1 and 2 pairs each odd board", all(len(inversions(t)) % 2 for t in twins))
    pages[4].says("with an even one", not any(len(inversions(board)) % 2 for board in islice(solvable, 0, None, 97)))
    pages[4].says(f"exactly half of the {boards:,} boards")
    stored = len(distances_from(pages[4].board, solvable[pages[4].board]))
    pages[4].says(f"has seen all {stored:,} even ones", stored == len(solvable) and pages[4].board in solvable)


def check_bfs_work(_title: Text, about: Text, *pages: Text) -> None:
    about.says(f"fast enough for {size_of(pages[1].settings['puzzle'])}, and not for {size_of('fifteen.txt')}")
    popped = [step.board for step in bfs(pages[0].board) if step.kind in ("pop", "found")]
    pages[0].says("each board at most once", len(set(popped)) == len(popped))
    pages[0].says(f"at most {WORDS[max(len(slides(board)) for board in popped)]} slides")
    pages[0].says(f"This goal, {distances()[pages[0].board]} moves away, takes {len(popped)} pops")
    depth = distances()[pages[1].board]
    as_far = sum(distance == depth for distance in distances().values())
    pages[1].says(f"At {depth} moves it needs nearly all {len(distances()):,} boards", as_far < 10)
    pages[1].says(f"A 4x4 has {FIFTEEN_TRILLIONS} trillion")


def check_bfs_write(_title: Text, _about: Text, *pages: Text) -> None:
    pages[0].says("queue each unseen neighbour", pages[0].now.kind == "new")
    pages[1].says(f"it must find {distances()[pages[1].board]} moves")


def check_index(*texts: Text) -> None:
    titles = {text.settings["puzzle"][:-4]: text for text in texts[::2]}
    about = {text.settings["puzzle"][:-4]: text for text in texts[1::2]}
    scores = [step.sum for step in dfs(about["first-steps"].grid) if step.sum is not None]
    rises = sum(score > max(scores[:index]) for index, score in enumerate(scores) if index)
    about["first-steps"].says("changes hands again and again", rises >= 5)
    about["t-wins"].says("The best piece is a T", all(map(is_t, winners(about["t-wins"].grid))))
    grid = about["decoy"].grid
    largest = max(grid, key=grid.__getitem__)
    about["decoy"].says("largest cell is not in the best piece", all(largest not in piece for piece in winners(grid)))
    largest_sum = max(placements(about["below-zero"].grid).values())
    titles["below-zero"].says("Below zero", largest_sum < 0)
    about["below-zero"].says("Every sum is negative, which catches programs that start the best at 0", largest_sum < 0)
    about["ties"].says("Many placements share the best sum, and the first one", len(winners(about["ties"].grid)) >= 5)
    rows, columns = puzzle("hills.txt")[0]
    titles["hills"].says(f"{rows}x{columns}", len(about["hills"].grid) == rows * columns)
    about["hills"].says("larger than the screen", rows > 24)
    about["warm-up"].says(f"{WORDS[distances()[about['warm-up'].board]].title()} moves")
    ways = shortest_ways(about["two-ways"].board)
    titles["two-ways"].says(f"{WORDS[ways].title()} ways")
    about["two-ways"].says(f"exactly {WORDS[ways]} shortest solutions, and Predict accepts both")
    board = about["so-close"].board
    astray = sum(tile not in (0, home) for tile, home in zip(board, goal_of(9)))
    about["so-close"].says(f"Only {WORDS[astray]} tiles are out of place, yet it takes {distances()[board]} moves")
    most = max(distances().values())
    farthest = [board for board, distance in distances().items() if distance == most]
    titles["farthest"].says(f"The {distances()[about['farthest'].board]}-move board")
    about["farthest"].says(
        f"One of the only {WORDS[len(farthest)]} {size_of('farthest.txt')} boards that need {most} moves",
        about["farthest"].board in farthest,
    )
    board = about["impossible"].board
    astray = sum(tile != home for tile, home in zip(board, goal_of(9)))
    about["impossible"].says(f"{WORDS[astray].title()} tiles are swapped, and no", board not in distances())
    titles["fifteen"].says(f"Fifteen, {size_of('fifteen.txt')}", max(about["fifteen"].board) == 15)
    about["fifteen"].says(f"{FIFTEEN_TRILLIONS.title()} trillion boards")
    board = about["long-way"].board
    *_, wandered = bfs(board, "stack")
    titles["long-way"].says(size_of("long-way.txt"))
    about["long-way"].says(f"in {distances(len(board))[board]} moves, and a stack wanders for {wandered.depth}.")


def english_figures(text: str) -> set[float]:
    values = {word: value for value, word in (*enumerate(WORDS), *ORDINALS.items()) if value > 1}
    for word, value in {**values, "twice": 2, "both": 2, "half": 0.5, "fifteen": 15}.items():
        text = re.sub(rf"\b{word}\b", str(value), text, flags=re.I)
    return figures(text, {" million": 10**6, " trillion": 10**12})


def korean_figures(text: str) -> set[float]:
    words = {"두(?!었)|둘": 2, "세(?= )|셋": 3, "네|넷": 4, "다섯": 5, "여섯": 6, "절반": 0.5}
    for word, value in words.items():
        text = re.sub(f"(?<![가-힣])(?:{word})", str(value), text)
    return figures(text, {"만(?= 개)": 10**4, "조": 10**12})


def figures(text: str, units: dict[str, int]) -> set[float]:
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text)
    for unit, size in units.items():
        for found in re.finditer(rf"(\d+){unit}", text):
            text = text.replace(found[0], str(int(found[1]) * size))
    return {float(figure) for figure in re.findall(r"\d+(?:\.\d+)?", text)}


FILES = [*sorted((ROOT / "data/lessons").iterdir()), ROOT / "data/index.txt"]


class LessonsTest(ProgramTest):
    def test_every_figure_is_checked_and_true(self):
        for path in FILES:
            with self.subTest(path.name):
                texts = read(path)
                globals()["check_" + path.stem.replace("-", "_")](*texts)
                for text in texts:
                    self.assertEqual(FIGURE.findall(text.left), [], f"unchecked in: {text.left}")
                for page in texts[2:] if path.parent.name == "lessons" else texts[1::2]:
                    self.assertNotEqual(page.left, page.words, "nothing here is checked")

    def test_korean_has_the_same_figures(self):
        korean = gettext.translation("tilescope", Path(PROGRAM).parent / "share/locale", ["ko"])
        for text in (text.words for path in FILES for text in read(path)):
            with self.subTest(text):
                self.assertNotEqual(korean.gettext(text), text)
                self.assertEqual(korean_figures(korean.gettext(text)), english_figures(text))

    def test_the_program_counts_steps_as_the_searches_here_do(self):
        pages = [text for path in FILES[:-1] for text in read(path)[2:] if text.settings["step"] not in ("0", "end")]
        for page in {(page.settings["puzzle"], page.settings["experiment"]): page for page in pages}.values():
            name, experiment = page.settings["puzzle"], page.settings["experiment"]
            if page.settings["view"] == "bfs":
                (count, found), *_ = deque(enumerate(bfs(page.board, experiment)), maxlen=1)
                mode, count = "kliza", count + found.depth
            else:
                mode, count = "tetromino", len(dfs(page.grid, experiment)) - 1
            file = ROOT / "data/puzzles" / name
            self.answer("render", mode, file, "--experiment", experiment, "--step", "1", "-o", "page.txt")
            self.assertIn(f"step 1/{count:,}", (self.home / "page.txt").read_text())
