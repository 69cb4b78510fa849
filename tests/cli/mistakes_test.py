"""The judge on right programs, and on the same programs with one mistake each."""

import functools
import json
import re
import shutil
from contextlib import closing
from pathlib import Path

from harness import PROGRAM, ROOT, SANITIZED, TOOLCHAINS, ProgramTest, Pty, environment, replays, rows_of, standard_goal
from programs.mistakes import CAUSE_OF, MISTAKES, PROBLEMS, SECOND_CAUSE_OF

TOOLS = {".c": "cc", ".cpp": "c++", ".rs": "rustc", ".py": "python3", ".js": "node", ".java": "javac"}
GOAL = standard_goal(3, 3)
BY_NAME = {mistake.name: mistake for mistake in MISTAKES}
REPORTS = {}


def can_build(program):
    return shutil.which(TOOLS[Path(program).suffix])


def best_sum(grid):
    """Grows every connected set of four cells from a corner, and tries each everywhere."""
    pieces = {frozenset([(0, 0)])}
    for _ in range(3):
        pieces = {
            piece | {cell}
            for piece in pieces
            for y, x in piece
            for cell in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1))
            if cell not in piece and cell > (0, 0)
        }
    best = 0
    for piece in pieces:
        ys, xs = zip(*piece)
        for top in range(len(grid) - max(ys)):
            strips = (grid[top + y][x - min(xs) : len(grid[0]) + x - max(xs)] for y, x in piece)
            best = max(best, *map(sum, zip(*strips)))
    return best


@functools.lru_cache(maxsize=None)
def distances():
    found = {"123456780": 0}
    queue = list(found)
    for board in queue:
        gap = board.index("0")
        for cell in (gap - 3, gap + 3, gap - (gap % 3 > 0), gap + (gap % 3 < 2)):
            if 0 <= cell < 9 and cell != gap:
                moved = board.replace("0", "_").replace(board[cell], "0").replace("_", board[cell])
                if moved not in found:
                    found[moved] = found[board] + 1
                    queue.append(moved)
    return found


def numbers_in(text):
    try:
        return [int(word) for word in text.split()]
    except ValueError:
        return None


def is_explained(mistake, report):
    return report["finding_code"] in (mistake.code or "").split("|") and mistake.detail in report["finding"]


class JudgeTest(ProgramTest):
    def judge(self, program, old="", new="", options=(), problem=None):
        if not can_build(program):
            self.skipTest(f"nothing here builds {program}")
        source = (ROOT / "tests/programs" / program).read_text()
        if old:
            self.assertEqual(source.count(old), 1, old)
        (self.home / program).write_text(source.replace(old, new))
        problem = problem or PROBLEMS[program]
        puzzle = "tetromino" if problem == 14500 else "kliza"
        status, output, errors = self.call("judge", puzzle, "--problem", problem, "--format=json", *options, program, **TOOLCHAINS)
        self.assertIn(status, (0, 1), errors)
        report = json.loads(output)
        self.assertEqual(status == 0, report["verdict"] == "accepted")
        return report

    def report_on(self, mistake):
        if mistake.name not in REPORTS:
            REPORTS[mistake.name] = self.judge(mistake.program, mistake.old, mistake.new, mistake.options)
        return REPORTS[mistake.name]

    def check_grid(self, mistake, report):
        self.assertRegex(report["input"], r"\A([1-9]\d*( [1-9]\d*)+\n)+\Z")
        (rows, columns), *grid = rows_of(report["input"])
        self.assertEqual([len(row) for row in grid], [columns] * rows)
        self.assertTrue(4 <= rows <= 500 and 4 <= columns <= 500 and max(map(max, grid)) <= 1000)
        if mistake.code not in ("size", "too-slow"):
            self.assertLessEqual(rows * columns, 24)
        if mistake.missed is not None:
            self.assertCountEqual(report["missed_shapes"], mistake.missed.split())
        best = best_sum(grid)
        return lambda text: numbers_in(text) == [best]

    def check_board(self, mistake, report):
        wants_moves = PROBLEMS[mistake.program] == 25140
        self.assertRegex(report["input"], r"\A(\w \w \w\n){3}\Z")
        cells = "".join(report["input"].split())
        self.assertCountEqual(cells, "12345678X" if wants_moves else "123456780")
        distance = distances().get(cells.replace("X", "0"), -1)
        if mistake.code not in ("distance", "too-slow") and not mistake.is_far:
            self.assertLessEqual(distance, 8)
        if not wants_moves:
            return lambda text: numbers_in(text) == [distance]
        self.assertGreaterEqual(distance, 0)

        def is_right(text):
            count, *tiles = numbers_in(text) or [None]
            return (
                count == len(tiles) == distance
                and all(1 <= tile <= 8 for tile in tiles)
                and replays(rows_of(report["input"]), tiles, GOAL)
            )

        return is_right

    def check_mistake(self, mistake):
        report = self.report_on(mistake)
        self.assertNotIn(report["verdict"], ("accepted", "compile-error"), report["stderr"])
        self.assertLessEqual(report["runs"], 800)
        if report["finding_code"]:
            self.assertTrue(is_explained(mistake, report), f"{report['finding_code']}: {report['finding']}")
        # A cause that rests on times is withheld when they are too noisy.
        self.assertIn(report["cause"], [CAUSE_OF.get(mistake.name)] + [None] * (mistake.code == "too-slow"))
        self.assertEqual(report["second_cause"], SECOND_CAUSE_OF.get(mistake.name))
        is_right = (self.check_grid if PROBLEMS[mistake.program] == 14500 else self.check_board)(mistake, report)
        self.assertTrue(is_right(report["expected"]), report["expected"])
        if report["verdict"] in ("wrong-answer", "bad-format"):
            self.assertFalse(is_right(report["output"]), report["output"])

    def check_right(self, program):
        report = self.judge(program)
        self.assertEqual(report["verdict"], "accepted", report)
        self.assertLessEqual(report["runs"], 250 if PROBLEMS[program] == 14500 else 40)
        self.assertEqual((report["finding"], report.get("missed_shapes", [])), (None, []))

    def test_nine_in_ten_are_explained(self):
        self.assertGreaterEqual(len(BY_NAME), max(len(MISTAKES), 60))
        tried = [mistake for mistake in MISTAKES if can_build(mistake.program)]
        left = [mistake.name for mistake in tried if not is_explained(mistake, self.report_on(mistake))]
        print(f"# {len(tried) - len(left)} of {len(tried)} are explained; not {', '.join(left)}")
        self.assertLessEqual(10 * len(left), len(tried), left)

    def test_the_commonest_mistakes_are_always_explained(self):
        for name in (
            "no_j270 t_needs_four plus rows_twice backwards clears_every_time "
            "prints_sizes prints_progress freopen opens_a_file arms_sorted_as_text sums_sorted_as_text"
        ).split():
            self.assertTrue(is_explained(BY_NAME[name], self.report_on(BY_NAME[name])), name)

    def test_a_program_for_the_other_problem_is_known_as_that(self):
        for program, problem, cause in ("count.cpp", 25140, "for-1525"), ("bfs.c", 1525, "for-25140"):
            report = self.judge(program, problem=problem)
            self.assertEqual((report["finding_code"], report["cause"]), ("other-problem", cause))

    def test_every_cause_names_a_lesson_that_opens(self):
        lessons = set(re.findall(r'"tilescope ([^"]*)"', (ROOT / "src/judge/causes.c").read_text()))
        self.assertGreater(len(lessons), 10)
        for lesson in lessons:
            with closing(Pty([PROGRAM, *lesson.split()], environment(self.home))) as terminal:
                terminal.see("Esc leave" if lesson.startswith("lesson") else "Space")

    def test_any_shortest_answer_passes_however_it_is_spaced(self):
        for old, new in (
            ('"%d ", path', '"%d\\r\\n\\n", path'),
            ('"%d\\n", count', '"\\n  %d\\t", count'),
            ("int way = 0; way < 4; way++", "int way = 3; way >= 0; way--"),
        ):
            self.assertEqual(self.judge("bfs.c", old, new)["verdict"], "accepted", new)

    def test_only_the_seed_changes_the_cases(self):
        log = self.home / "inputs"
        for program, last, value in (("dfs.c", "return 0;", "best"), ("bfs.c", "return 0;", "(int)start")):

            def cases(*options):
                """A number from each case that the program was given."""
                log.write_text("")
                note = f'fprintf(fopen("{log}", "a"), "%d\\n", {value}); {last}'
                self.assertEqual(self.judge(program, last, note, options)["verdict"], "accepted")
                return sorted(log.read_text().split())

            usual, seeded = cases(), cases("--seed", 5)
            self.assertEqual(cases(), usual)
            self.assertEqual(cases("--seed", 5), seeded)
            self.assertNotEqual(seeded, usual)


for program in PROBLEMS:
    name = f"test_accepts_{program.replace('.', '_')}"
    setattr(JudgeTest, name, lambda self, program=program: self.check_right(program))
# Under a sanitizer each of the judge's hundreds of forks is slow, so it gets every other kind of finding.
for mistake in [*{mistake.code: mistake for mistake in reversed(MISTAKES)}.values()][::2] if SANITIZED else MISTAKES:
    setattr(JudgeTest, f"test_catches_{mistake.name}", lambda self, mistake=mistake: self.check_mistake(mistake))
