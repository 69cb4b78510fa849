"""Published puzzles with known answers. They are kept outside the project, so these may skip."""

import json
import unittest
from collections import Counter
from itertools import permutations

from harness import REFERENCE, SANITIZED, ProgramTest, replays, rows_of, standard_goal

DATA = REFERENCE / "data"


@unittest.skipUnless(DATA.is_dir(), "the published puzzles are absent")
class Published(ProgramTest):
    def check_answers(self, files, boards, lengths):
        output = self.call("solve", "kliza", "--format=json", *files)[1]
        answers = [json.loads(line) for line in output.splitlines()]
        self.assertEqual([answer["length"] for answer in answers], lengths)
        for board, answer in zip(boards, answers):
            if answer["solvable"]:
                self.assertTrue(answer["optimal"])
                self.assertTrue(replays(board, answer["tiles"], standard_goal(len(board), len(board))))

    def test_judges_samples_byte_for_byte(self):
        samples = sorted(DATA.glob("*/sample*.in"))
        self.assertEqual(len(samples), 6)
        for sample in samples:
            self.assertEqual(self.answer("solve", sample.parent.name, sample), sample.with_suffix(".out").read_text())

    def test_princeton(self):
        lengths = dict(line.split() for line in (DATA / "princeton/lengths").read_text().splitlines())
        files = [DATA / "princeton" / name for name in lengths]
        self.assertEqual(len(files), 150)
        self.check_answers(files, [rows_of(file.read_text())[1:] for file in files], list(map(int, lengths.values())))

    def test_korf_100(self):
        file = DATA / "benchmarks/korf100.txt"
        boards = [[flat[i : i + 4] for i in range(0, 16, 4)] for flat in rows_of(file.read_text())]
        self.check_answers([file], boards, list(map(int, file.with_suffix(".lengths").read_text().split())))

    @unittest.skipIf(SANITIZED, "the climb that comes first takes too long")
    def test_boards_dealt_at_80_moves_are_the_17_antipodes(self):
        dealt = self.answer("gen", "kliza", "--size=4", "--distance=80", "--seed=1", "--count=17", "--distinct")
        boards = {tuple(board.replace("X", "0").split()) for board in dealt.split("\n\n")}
        published = (DATA / "benchmarks/antipodes80.txt").read_text().splitlines()
        self.assertEqual(boards, {tuple(line.split()) for line in published})

    def test_other_judges(self):
        expected = {"boj1525": "3", "leetcode773": "5", "poj1077": "19", "uva10181": "9 -1", "aizu-alds1-13-c": "8"}
        for name, lengths in expected.items():
            output = self.call("solve", "kliza", "--format=length", DATA / f"other-judges/{name}.txt")[1]
            self.assertEqual(output.split(), lengths.split())

    @unittest.skipIf(SANITIZED, "the large boards take too long")
    def test_students_files_are_read_or_refused_for_the_right_cause(self):
        broken = {
            "5.txt": "2:14: this row has 6 cells; expected 5",
            "invalid2.txt": "4:5: tile 5 is repeated, and tile 4 is missing",
            "invalid3.txt": "1:1: the size line says 4x4, but the board is 3x3",
            "invalid5.txt": "6:2: this row has 1 cell; expected 3",
            "comment.txt": "6:9: a 4x4 board has no tile 42",
        }
        for file in filter(lambda path: path.is_file(), (DATA / "npuzzle").rglob("*")):
            with self.subTest(file):
                # With no moves to replay, the verdict shows the board as it was read.
                status, verdict, errors = self.call("check", "kliza", file, "0", "--goal=snail")
                if file.name in broken:
                    self.assertIn(broken[file.name], errors)
                    continue
                lines = [line.split("#")[0] for line in file.read_text().splitlines() if "not a comment" not in line]
                rows = rows_of("\n".join(lines))[1:]
                join = "" if len(rows) == 3 else ","
                shown = "/".join(join.join(str(tile % len(rows) ** 2 or "X") for tile in row) for row in rows)
                self.assertEqual(status, 1)
                self.assertIn(f" as {shown}", verdict)

    @unittest.skipIf(SANITIZED, "1.8 million boards take too long")
    def test_depth_counts_of_every_board_that_bfs_solves(self):
        checked = 0
        for line in (DATA / "benchmarks/depth-counts.txt").read_text().splitlines():
            size, diameter, *counts = line.split()
            columns, rows = map(int, size.split("x"))
            if rows * columns > 10:
                continue
            found = self.count_depths(rows, columns)
            self.assertEqual(found, list(map(int, counts)))
            self.assertEqual(len(found) - 1, int(diameter))
            checked += 1
        self.assertEqual(checked, 5)

    def count_depths(self, rows, columns):
        # On every width, the order of the tiles and the gap's row decide the parity.
        tiles = "123456789"[: rows * columns - 1]
        orders = ([], [])
        for index, order in enumerate(permutations(tiles)):
            parity, base = 0, 2
            while index:
                index, digit = divmod(index, base)
                parity, base = parity + digit, base + 1
            orders[parity % 2].append("".join(order))
        depths = Counter()
        for gap in range(rows * columns):
            parity = 0 if columns % 2 else (rows - 1 - gap // columns) % 2
            flat = (order[:gap] + "X" + order[gap:] for order in orders[parity])
            text = "\n".join("/".join(board[i : i + columns] for i in range(0, len(board), columns)) for board in flat)
            depths.update(self.answer("solve", "kliza", "--format=length", given=text).split())
        return [depths[str(depth)] for depth in range(len(depths))]
