"""Runs a Python program and keeps the log that src/watch/log/log.h describes.

Usage: tilescope_tracer.py cells|boards PROGRAM, with the puzzle in a file on standard input.

The program's syntax tree is rewritten so that its subscripts, calls and loops pass through the hooks
of a Watcher. The grid's numbers become Sums, which log their own arithmetic.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import os
import signal
import sys
from array import array
from collections import deque
from functools import partial
from operator import attrgetter, itemgetter
from types import FrameType, ModuleType, TracebackType

TYPE_CHECKING = False  # importing typing would take longer than a small run
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, Iterator

    Site = tuple[int, int]  # the line, and the site's number
    Step = Callable[[Any], Any]

END, AT, DOUBT, CALL, RETURN, READ, ADD, SUBTRACT, SCALE, COMPARE, STORE, PUT, TAKE, LOOK = range(14)
ZERO, CONSTANT, OUTSIDE = 0, -1, -2
FALSE, TRUE, SUM = range(3)
MOST_ENTRIES, MOST_SITES, ROW_STRIDE, ENTRY_WORDS = 3_000_000, 1 << 16, 4096, 6
NOWHERE = (0, 0)

PROGRAM = sys.argv[2]
open_calls: list[int] = []  # the line of each
site_count = 0


def new_site(line: int) -> Site:
    global site_count
    site_count = min(site_count + 1, MOST_SITES - 1)
    return line, site_count


class Log:
    def __init__(self) -> None:
        self.file = os.open(".tilescope-log", os.O_WRONLY | os.O_CREAT)
        self.words = array("i")
        self.room = MOST_ENTRIES * ENTRY_WORDS
        self.last_line = 0
        self.is_flushing = False

    def note(self, kind: int, site: Site, a: int = 0, b: int = 0) -> None:
        words = self.words
        words.fromlist([kind, site[0], len(open_calls), site[1], a, b])
        if len(words) > 60_000:
            self.flush()

    def flush(self) -> None:
        self.is_flushing = True
        count = min(len(self.words), self.room)
        os.write(self.file, self.words[:count])
        del self.words[:count]
        self.room -= count
        self.is_flushing = False
        if self.room == 0:
            leave_at_once(0)

    def tick(self, _: int, frame: FrameType | None) -> None:
        """A program that never ends is killed, so the file must not lag far behind."""
        while frame and frame.f_code.co_filename != PROGRAM:
            frame = frame.f_back
        if frame and not self.is_flushing:
            self.note(AT, (frame.f_lineno or 0, 0))
            self.flush()

    def end(self) -> None:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        self.note(END, (self.last_line, 0))
        self.flush()

    def exit(self, status: int) -> None:
        self.end()
        leave_at_once(status)


leave_at_once = os._exit
log = Log()
note = log.note


class Watcher:
    """The hooks. Each does what the program asked for, and these ones notice only calls."""

    methods: frozenset[str] = frozenset()  # the names whose calls go through `callee`
    logs_calls = True
    result = ZERO

    def enter(self, function: int, *arguments: object) -> None:
        if not self.logs_calls:
            open_calls.append(0)
            return
        caller = sys._getframe(2)
        line = (caller if caller.f_code.co_filename == PROGRAM else sys._getframe(1)).f_lineno
        open_calls.append(line)
        newest = ZERO
        for argument in arguments:
            if type(argument) is Sum and argument.number > newest:
                newest = argument.number
        note(CALL, (line, function), newest)

    def returned(self, value: object) -> object:
        self.result = value.number if type(value) is Sum else ZERO
        return value

    def leave(self, function: int) -> None:
        line = open_calls.pop()
        if self.logs_calls:
            note(RETURN, (line, function), self.result)
            self.result = ZERO

    def stored(self, box: Any, key: Any, value: Any, site: Site) -> None:
        """Called just before `box[key] = value`."""

    def deleted(self, box: Any, key: Any, site: Site) -> None:
        """Called just before `del box[key]`."""


class Target:
    """Stands in for a container on the left of an assignment."""

    __slots__ = ("box", "site")

    def __init__(self, box: Any, site: Site) -> None:
        self.box = box
        self.site = site

    def __getitem__(self, key: Any) -> Any:
        return self.box[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        watcher.stored(self.box, key, value, self.site)
        self.box[key] = value

    def __delitem__(self, key: Any) -> None:
        watcher.deleted(self.box, key, self.site)
        del self.box[key]


# Cells.

sum_count = 0
frame_sites: dict[tuple[int, int], Site] = {}


def make_sum(value: int, number: int, cell: int = -1) -> Sum:
    made = Sum(value)
    made.number = number
    made.cell = cell
    return made


def logged_sum(value: int, kind: int, site: Site, a: int, b: int = 0) -> Sum:
    global sum_count
    sum_count += 1
    note(kind, site, a, b)
    return make_sum(value, sum_count, a if kind == READ else -1)


def number_of(value: int) -> int:
    if type(value) is Sum:
        return value.number
    # Far below any cell, it can only stand for a place off the grid.
    return ZERO if value == 0 else OUTSIDE if value <= -1000 else CONSTANT


def note_comparison(a: int, b: int) -> None:
    frame = sys._getframe(2)
    while frame.f_code.co_filename != PROGRAM and frame.f_back:
        frame = frame.f_back
    key = id(frame.f_code), frame.f_lasti
    if key not in frame_sites:
        frame_sites[key] = new_site(frame.f_lineno)
    note(COMPARE, frame_sites[key], a, b)


def comparison(plain: Callable[[int, int], bool]) -> Callable[[Any, int], bool]:
    def compare(own: Sum, other: int) -> bool:
        rival = other.number if type(other) is Sum else CONSTANT
        if own.number > 0 or rival > 0:
            note_comparison(own.number, rival)
        return plain(own, other)

    return compare


class Sum(int):
    """A number that was made from cells."""

    number: int  # in the log
    cell: int  # if it is just one, or else -1

    def __add__(self, other: int) -> int:
        if not isinstance(other, int):
            return NotImplemented
        number = number_of(other)
        return logged_sum(int.__add__(self, other), ADD, NOWHERE, self.number, number) if number else self

    def __radd__(self, other: int) -> int:
        return self.__add__(other)

    def __sub__(self, other: int) -> int:
        if not isinstance(other, int):
            return NotImplemented
        number = number_of(other)
        return logged_sum(int.__sub__(self, other), SUBTRACT, NOWHERE, self.number, number) if number else self

    def __rsub__(self, other: int) -> int:
        if not isinstance(other, int):
            return NotImplemented
        return logged_sum(int.__rsub__(self, other), SUBTRACT, NOWHERE, number_of(other), self.number)

    def __neg__(self) -> int:
        return self.__rsub__(0)

    def __mul__(self, other: int) -> int:
        if not isinstance(other, int):
            return NotImplemented
        product = int.__mul__(self, other)
        if type(other) is not Sum and other in (0, 1, -1):
            return -self if other < 0 else logged_sum(product, SCALE, NOWHERE, self.number) if other else 0
        return logged_sum(product, ADD, NOWHERE, self.number, CONSTANT)

    def __rmul__(self, other: int) -> int:
        return self.__mul__(other)

    def __hash__(self) -> int:
        # A set of sums drops the equal ones, before max() could compare them.
        if self.cell < 0 < self.number:
            note_comparison(self.number, CONSTANT)
        return int.__hash__(self)

    def __deepcopy__(self, _: object) -> Sum:
        return self

    __lt__ = comparison(int.__lt__)
    __le__ = comparison(int.__le__)
    __gt__ = comparison(int.__gt__)
    __ge__ = comparison(int.__ge__)


class Size(int):
    """N or M, which may share a list with the cells and must not pass for its border."""


def state_of(value: object) -> int:
    if type(value) is Sum and value.number != OUTSIDE:
        return SUM
    return TRUE if isinstance(value, (int, str)) and value else FALSE


class Table:
    """A list, or a list of rows, that the program indexes."""

    count = 0

    def __init__(self, box: Any) -> None:
        Table.count += 1
        self.box = box  # so that no other gets its id
        self.number = Table.count % MOST_ENTRIES
        self.is_grid: bool | None = None

    def holds_cells(self, least: int) -> bool:
        for item in self.box:
            for value in item if type(item) in (list, tuple) else (item,):
                least -= type(value) is Sum and value.cell >= 0
            if least <= 0:
                return True
        return False


class CellWatcher(Watcher):
    methods = frozenset(("add", "remove", "discard"))

    def __init__(self, words: list[str]) -> None:
        global sum_count
        self.numbers = [int(word) for word in words]
        self.parsed = 0
        self.input = os.dup(0)  # open(0).read() closes the original
        self.input_sites: set[Site] = set()
        sum_count = len(words) - 2
        # A few may have been overwritten, as a way to mark them.
        self.least_grid = min(sum_count - 5, 50)
        self.tables: dict[int, Table] = {}
        self.rows: dict[int, tuple[Any, Any, int]] = {}  # the row, and where it was last found

    def parse(self, site: Site, /, *arguments: Any, **options: Any) -> int:
        """int(), which tells the cells apart by their order in the input."""
        value: int = int(*arguments, **options)
        if not arguments or not isinstance(arguments[0], (str, bytes)):
            return arguments[0] if arguments and type(arguments[0]) is Sum else value
        place = self.parsed
        if place == 0 and os.lseek(self.input, 0, os.SEEK_CUR) == 0:
            return value
        if place == 0 and value != self.numbers[0]:
            place = 2  # it has no use for the sizes
        if self.numbers[place : place + 1] != [value]:
            # Other sites may parse other text, such as a table of shapes.
            if site in self.input_sites:
                note(DOUBT, NOWHERE)
            return value
        self.input_sites.add(site)
        self.parsed = place + 1
        return Size(value) if place < 2 else make_sum(value, place - 1, place - 2)

    def map(self, site: Site, function: Any, *lists: Iterable[Any]) -> Iterator[Any]:
        return map(partial(self.parse, site) if function is int else function, *lists)

    def table(self, box: Any) -> Table:
        table = self.tables.pop(id(box), None) or Table(box)
        self.tables[id(box)] = table
        if len(self.tables) > 64:
            del self.tables[next(iter(self.tables))]
        return table

    def is_in_grid(self, box: Any) -> bool:
        whole = self.rows[id(box)][1] if id(box) in self.rows else box
        if len(whole) < 4:
            return False
        table = self.table(whole)
        if table.is_grid is None:
            table.is_grid = table.holds_cells(self.least_grid)
        return table.is_grid

    def load(self, box: Any, key: Any, site: Site) -> Any:
        value = box[key]
        kind = type(value)
        if kind is Sum:
            return logged_sum(value, READ, site, value.cell) if value.cell >= 0 else value
        if type(box) is not list and type(box) is not tuple:
            return value
        if kind is int:
            return make_sum(value, OUTSIDE) if value <= 0 and self.is_in_grid(box) else value
        if kind is list or kind is tuple:
            if type(key) is not slice:
                if len(self.rows) > 4096:
                    self.rows.clear()
                self.rows[id(value)] = value, box, key % len(box)
            elif value and type(value[0]) in (Sum, int) and len(value) <= 4:
                return kind(self.load(box, index, site) for index in range(len(box))[key])
        return value

    def target(self, box: Any, site: Site) -> Any:
        return Target(box, site) if isinstance(box, (list, dict, bytearray)) else box

    def note_store(self, box: Any, key: Any, old: int, new: int, site: Site) -> None:
        if type(key) is tuple and len(key) == 2 and isinstance(key[0], int) and isinstance(key[1], int):
            key = int(key[0]) * ROW_STRIDE + int(key[1])
        elif id(box) in self.rows:
            _, box, row = self.rows[id(box)]
            key = int(key) + row * ROW_STRIDE
        if isinstance(key, int) and 0 <= int(key) < 1 << 31:
            note(STORE, site, key, self.table(box).number * 16 + old * 4 + new)

    def stored(self, box: Any, key: Any, value: Any, site: Site) -> None:
        if isinstance(box, dict):
            self.note_store(box, key, state_of(box.get(key)), state_of(value), site)
        elif type(key) is int and -len(box) <= key < len(box) and self.parsed >= len(self.numbers):
            self.note_store(box, key % len(box), state_of(box[key]), state_of(value), site)

    def deleted(self, box: Any, key: Any, site: Site) -> None:
        if isinstance(box, dict):
            self.stored(box, key, False, site)

    def change_set(self, method: Any, site: Site, key: Any) -> None:
        box = method.__self__
        self.note_store(box, key, int(key in box), int(method.__name__ == "add"), site)
        method(key)

    def callee(self, function: Any, site: Site) -> Any:
        if function is int or function is map:
            return partial(self.parse, site) if function is int else partial(self.map, site)
        if type(getattr(function, "__self__", None)) is set and function.__name__ in self.methods:
            return partial(self.change_set, function, site)
        return function


# Boards.

GOAL = 123456780
TILES = frozenset(b"012345678")
GAPS = b"9Xx._*#"
AS_ZERO = bytes.maketrans(GAPS, b"0" * len(GAPS))
OTHER_SIGNS = bytes(set(range(256)) - TILES - set(GAPS))


def as_text(value: Any) -> bytes:
    return str(value).encode().translate(AS_ZERO, OTHER_SIGNS)[:9]


def as_bytes(value: Any) -> bytes:
    return as_text(list(value))


def in_base(base: int, direction: int, value: int) -> bytes:
    if base == 9:
        digits = bytes([48 + value // 9**power % 9 for power in range(8, -1, -1)])
    else:
        digits = (b"%09d" % value if base == 10 else (b"%09x" % value).replace(b"f", b"0"))[-9:]
    return digits.translate(AS_ZERO)[::direction]


def spellings(value: object) -> list[Step]:
    """The ways in which this value might hold nine digits."""
    if type(value) is int:
        return [partial(in_base, base, direction) for direction in (1, -1) for base in (10, 9, 16)]
    if isinstance(value, (bytes, bytearray)):
        return [as_text, as_bytes]
    return [as_text] if isinstance(value, (str, list, tuple)) else []


def readers(item: Any, depth: int = 3) -> Iterator[list[Step]]:
    """Every way to get digits from an item or from a part of it, the parts first."""
    parts: list[Step] = []
    if isinstance(item, (list, tuple)):
        # A list of one may be a path, whose end is the board.
        parts = [itemgetter(index) for index in ((-1,) if len(item) == 1 else range(min(len(item), 8)))]
    elif type(item) is dict:
        parts = [itemgetter(key) for key in list(item)[:8]]
    elif type(item).__module__ == "__main__":
        names = [*getattr(item, "__dict__", ()), *getattr(item, "__slots__", ())]
        parts = [attrgetter(name) for name in names if hasattr(item, name)]
    for part in parts if depth else ():
        for rest in readers(part(item), depth - 1):
            yield [part, *rest]
    for spelling in spellings(item):
        yield [spelling]


def read_board(reader: list[Step], item: Any) -> int:
    try:
        for step in reader:
            item = step(item)
    except (LookupError, AttributeError, TypeError, ValueError):
        return 0
    return int(item) if TILES.issubset(item) and len(set(item)) == 9 else 0


class Container:
    """One that has held a board."""

    __slots__ = ("box", "number", "next_looks")
    count = 0

    def __init__(self, box: Any) -> None:
        Container.count += 1
        self.box = box  # so that no other gets its id
        self.number = Container.count
        self.next_looks: dict[Site, int] = {}


class BoardWatcher(Watcher):
    def __init__(self, words: list[str]) -> None:
        self.start = int(as_text(words))
        self.readers: dict[type, list[list[Step]]] = {}
        self.misses = [0] * MOST_SITES  # of each site that has met no board yet; or else negative
        self.containers: dict[int, Container] = {}
        self.sweep_at = 1024
        self.handlers: dict[str, Callable[..., Any]] = {
            **dict.fromkeys(("append", "appendleft", "add", "insert"), self.put_last),
            **dict.fromkeys(("put", "put_nowait"), self.put_first),
            **dict.fromkeys(("pop", "popleft", "get", "get_nowait"), self.take),
            **dict.fromkeys(("extend", "extendleft", "update"), self.put_all),
            **dict.fromkeys(("heappush", "heappop"), self.use_heap),
            "remove": self.remove,
        }
        self.methods = frozenset(self.handlers)

    def board_in(self, item: Any, site: Site) -> int:
        """How an item holds its board is learnt from one that holds the start or the goal."""
        misses = self.misses[site[1]]
        if misses > 20:
            return 0
        kind: Any = tuple if type(item) is list else type(item)
        for reader in self.readers.get(kind, ()):
            board = read_board(reader, item)
            if board:
                self.misses[site[1]] = -1
                return board
        if misses < 0:
            return 0
        self.misses[site[1]] += 1
        for root in self.start, GOAL:
            for reader in readers(item):
                if read_board(reader, item) == root:
                    self.readers.setdefault(kind, []).append(reader)
                    self.misses[site[1]] = -1
                    return root
        return 0

    def container(self, box: Any) -> Container:
        container = self.containers.get(id(box))
        if container is None:
            if len(self.containers) > self.sweep_at:
                # Two references are ours.
                self.containers = {key: kept for key, kept in self.containers.items() if sys.getrefcount(kept.box) > 2}
                self.sweep_at = 1024 + 2 * len(self.containers)
            container = self.containers[id(box)] = Container(box)
        return container

    def moved(self, kind: int, box: Any, item: Any, site: Site) -> bool:
        board = self.board_in(item, site)
        # None, or a small number, may part one ring from the next.
        if not board and (id(box) not in self.containers or item is None or type(item) is int and item < 1000):
            return False
        note(kind, site, self.container(box).number, board)
        if kind != PUT and (board == self.start or board == GOAL):
            self.logs_calls = False  # from here on they would only crowd out the boards
        return True

    def restart_looks(self, box: Any) -> None:
        if id(box) in self.containers:
            self.containers[id(box)].next_looks.clear()

    def put_last(self, method: Any, site: Site, *arguments: Any) -> Any:
        box = method.__self__
        if not box:
            self.restart_looks(box)
        result = method(*arguments)
        self.moved(PUT, box, arguments[-1], site)
        return result

    def put_first(self, method: Any, site: Site, item: Any, *arguments: Any, **options: Any) -> None:
        method(item, *arguments, **options)
        self.moved(PUT, method.__self__, item, site)

    def put_each(self, box: Any, items: Iterable[Any], site: Site) -> Iterator[Any]:
        if not box:
            self.restart_looks(box)
        for item in items:
            self.moved(PUT, box, item, site)
            yield item

    def put_all(self, method: Any, site: Site, *lists: Iterable[Any]) -> None:
        box = method.__self__
        method(*(items if items is box else self.put_each(box, items, site) for items in lists))

    def take(self, method: Any, site: Site, *arguments: Any, **options: Any) -> Any:
        item = method(*arguments, **options)
        self.moved(TAKE, method.__self__, item, site)
        return item

    def remove(self, method: Any, site: Site, item: Any) -> None:
        method(item)
        self.moved(TAKE, method.__self__, item, site)

    def use_heap(self, function: Any, site: Site, box: Any, *item: Any) -> Any:
        result = function(box, *item)
        self.moved(PUT if item else TAKE, box, item[0] if item else result, site)
        return result

    def callee(self, function: Any, site: Site) -> Any:
        handler = self.handlers.get(getattr(function, "__name__", ""))
        if handler is None:
            return function
        box = getattr(function, "__self__", None)
        module = box.__name__ if isinstance(box, ModuleType) else type(box).__module__
        if isinstance(box, (list, deque, set)) or module in ("queue", "_queue", "_heapq"):
            return partial(handler, function, site)
        return function

    def made(self, box: Any, site: Site) -> Any:
        if self.misses[site[1]] <= 20 and isinstance(box, (list, deque, set, dict)):
            for item in box:
                if not self.moved(PUT, box, item, site):
                    break
        return box

    def extended(self, box: Any, items: Any, site: Site) -> Any:
        """For `box += items`."""
        return list(self.put_each(box, items, site)) if isinstance(box, (list, deque)) else items

    def look(self, box: Any, index: int, item: Any, site: Site) -> None:
        next_looks = self.containers[id(box)].next_looks
        if index == next_looks.get(site, min(index, 1)) and self.moved(LOOK, box, item, site):
            next_looks[site] = index + 1

    def load(self, box: Any, key: Any, site: Site) -> Any:
        value = box[key]
        if id(box) in self.containers and type(box) is not dict:
            if type(key) is slice:
                self.container(value)
            elif type(key) is int and key >= 0:
                self.look(box, key, value, site)
        return value

    def look_through(self, box: Any, items: Iterable[Any], site: Site) -> Iterator[Any]:
        for index, item in enumerate(items):
            self.look(box, index, item, site)
            yield item

    def looped(self, box: Any, site: Site, view: str = "") -> Any:
        items = getattr(box, view)() if view else box
        return self.look_through(box, items, site) if id(box) in self.containers else items

    def target(self, box: Any, site: Site) -> Any:
        is_watched = type(box) is dict or isinstance(box, (list, deque)) and (len(box) > 9 or id(box) in self.containers)
        return Target(box, site) if is_watched else box

    def stored(self, box: Any, key: Any, value: Any, site: Site) -> None:
        if type(box) is dict:
            if key not in box:
                self.moved(PUT, box, key, site)
        elif type(key) is int:
            if key == 0:
                self.restart_looks(box)
            self.moved(PUT, box, value, site)

    def deleted(self, box: Any, key: Any, site: Site) -> None:
        if type(box) is not dict and type(key) is int and -len(box) <= key < len(box):
            self.moved(TAKE, box, box[key], site)


# Rewriting.

HOOK = "_tilescope_"


def hook(name: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(HOOK + name, ast.Load()), list(arguments), []), place)


def site_of(node: ast.expr | ast.stmt) -> ast.expr:
    site: Any = new_site(node.lineno)
    return ast.Constant(site)


def yields(node: ast.AST) -> bool:
    inner = (child for child in ast.iter_child_nodes(node) if not isinstance(child, (ast.FunctionDef, ast.Lambda)))
    return isinstance(node, (ast.Yield, ast.YieldFrom)) or any(map(yields, inner))


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.AST) -> None:
        # Any other name may be an alias, as in `push = queue.append`.
        self.plain_names = {node.name for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
        self.plain_names |= set(dir(builtins)) - {"int", "map"}

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        if yields(node):
            return node
        function = ast.Constant(new_site(0)[1])
        arguments = [ast.Name(argument.arg, ast.Load()) for argument in node.args.args + node.args.kwonlyargs]
        docstring = node.body[: ast.get_docstring(node) is not None]
        enter, leave = hook("enter", node, function, *arguments), hook("leave", node, function)
        node.body = [*docstring, ast.Expr(enter), ast.Try(node.body, [], [], [ast.Expr(leave)])]
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("target", node, node.value, site_of(node))
            return node
        return hook("load", node, node.value, node.slice, site_of(node))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        function = node.func
        self.generic_visit(node)
        if (isinstance(function, ast.Attribute) and function.attr in watcher.methods) or (
            isinstance(function, ast.Name) and function.id not in self.plain_names
        ):
            node.func = hook("callee", node, node.func, site_of(node))
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        # A dataclass reads its annotations.
        annotation, node.annotation = node.annotation, ast.Constant(None)
        self.generic_visit(node)
        node.annotation = annotation
        return node


class CellRewriter(Rewriter):
    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if node.value:
            node.value = hook("returned", node, node.value)
        return node


class BoardRewriter(Rewriter):
    def visit_List(self, node: ast.expr) -> ast.AST:
        self.generic_visit(node)
        is_target = isinstance(node, ast.List) and not isinstance(node.ctx, ast.Load)
        return node if is_target else hook("made", node, node, site_of(node))

    visit_ListComp = visit_Set = visit_SetComp = visit_Dict = visit_List

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        call = super().visit_Call(node)
        return hook("made", node, call, site_of(node)) if name in ("deque", "list", "set", "sorted") else call

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Add) and isinstance(node.target, ast.Name) and not isinstance(node.value, ast.Constant):
            node.value = hook("extended", node, ast.Name(node.target.id, ast.Load()), node.value, site_of(node))
        return node

    def looped(self, source: ast.expr) -> ast.expr:
        if isinstance(source, ast.Call) and not source.keywords:
            function = source.func
            if isinstance(function, ast.Name) and function.id == "enumerate" and source.args:
                source.args[0] = self.looped(source.args[0])
                return source
            if isinstance(function, ast.Attribute) and function.attr in ("items", "keys") and not source.args:
                return hook("looped", source, function.value, site_of(source), ast.Constant(function.attr))
        return hook("looped", source, source, site_of(source))

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = self.looped(node.iter)
        return node

    visit_comprehension = visit_For


def note_crash(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    while trace:
        if trace.tb_frame.f_code.co_filename == PROGRAM:
            log.last_line = trace.tb_lineno
        trace = trace.tb_next
    print(kind.__name__, file=sys.stderr)  # the judge knows a MemoryError by this


def run(rewriter: type[Rewriter]) -> None:
    with open(PROGRAM, "rb") as file:
        tree = ast.parse(file.read(), PROGRAM)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(10 * limit)  # a long hand-written sum is a deep tree
    tree = ast.fix_missing_locations(rewriter(tree).visit(tree))
    code = compile(tree, PROGRAM, "exec", dont_inherit=True)
    sys.setrecursionlimit(limit + 10)  # for our own frames
    main = ModuleType("__main__")
    main.__file__ = PROGRAM
    vars(main).update({HOOK + name: getattr(watcher, name) for name in dir(watcher)})
    sys.modules["_tilescope"], sys.modules["__main__"] = sys.modules["__main__"], main
    sys.argv = [PROGRAM]
    sys.excepthook = note_crash
    setattr(os, "_exit", log.exit)
    atexit.register(log.end)
    signal.signal(signal.SIGVTALRM, log.tick)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.1, 0.1)
    exec(code, vars(main))


puzzle = os.pread(0, os.fstat(0).st_size, 0).decode().split()
watcher: Watcher = BoardWatcher(puzzle) if sys.argv[1] == "boards" else CellWatcher(puzzle)
run(BoardRewriter if sys.argv[1] == "boards" else CellRewriter)
