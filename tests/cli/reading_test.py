"""Several grids in a file, and notes on texts that could be read in two ways."""

import unittest

from harness import REFERENCE, ProgramTest

FAULTS = REFERENCE / "data/faults"
GRIDS = ["2 3\n5 5 5\n6 6 6\n", "1 4\n1 2 3 4\n", "3 3\n9 1 1\n9 9 1\n9 1 1\n"]


class Reading(ProgramTest):
    def test_several_grids_are_answered_in_order_in_every_format(self):
        self.assertEqual(self.call("solve", "tetromino", given="".join(GRIDS)), (0, "23\n10\n36\n", ""))
        for name, between in (("json", ""), ("picture", "\n")):
            alone = [self.answer("solve", "tetromino", "--format", name, given=grid) for grid in GRIDS]
            together = self.answer("solve", "tetromino", "--format", name, given="".join(GRIDS))
            self.assertEqual(together, between.join(alone))

    def test_second_thread_stops_at_the_end_of_its_grid(self):
        grids = [
            self.answer("gen", "tetromino", f"--size={rows}x1000", f"--max={most}", "--seed=1")
            for rows, most in ((700, 500), (200, 999), (50, 99))
        ]
        (self.home / "grids").write_text("".join(grids))
        alone = "".join(self.answer("solve", "tetromino", given=grid) for grid in grids)
        self.assertEqual(self.answer("solve", "tetromino", "--threads=2", "grids"), alone)

    def test_grid_with_no_answer_is_named_and_a_refused_file_gets_no_answers(self):
        self.assertEqual(
            self.call("solve", "tetromino", given=GRIDS[0] + "1 3\n1 1 1\n" + GRIDS[1]),
            (1, "23\n10\n", "<stdin>:4:1: no tetromino fits a 1x3 grid\n"),
        )
        self.assertEqual(self.call("solve", "tetromino", given=GRIDS[0] + "2 4\n1 1 1 1\n")[:2], (2, ""))
        self.assertIn("too many grids", self.call("solve", "tetromino", given=GRIDS[1] * 100001)[2])

    def test_notes_leave_the_output_and_the_status_alone(self):
        status, output, errors = self.call("solve", "tetromino", given="1 1 9\n1 1 9\n\n1 1 9\n1 1 9\n")
        self.assertEqual((status, output), (0, "36\n"))
        self.assertRegex(errors, r"\A<stdin>:4:1: note: .* second grid .* size line\n\Z")
        status, output, errors = self.call("solve", "kliza", given="goal: 12345678X\n1234567X8\n" * 9)
        self.assertEqual((status, output), (0, "1\n8\n" * 9))
        self.assertEqual(errors.count("left out as a title"), 3)
        self.assertIn("<stdin>:7:1: note: 6 more places", errors)

    def test_a_list_may_have_any_name_or_type_before_it(self):
        for form in (
            "int[][] paper = new int[][]{{A}, {B}};",
            "static int[][] paper = new int[][] {\n  {A},\n  {B}\n};",
            "new int[][]{new int[]{A}, new int[] {B}}",
            "int[,] paper = new int[,] { {A}, {B} };",
            "int paper[2][3] = {{A}, {B}};",
            "vector<vector<int>> paper{{A}, {B}};",
            "paper := [][]int{{A}, {B}}",
            "let paper = vec![vec![A], vec![B]];",
            "val paper = arrayOf(intArrayOf(A), intArrayOf(B))",
            "val paper = listOf(\n    listOf(A),\n    listOf(B)\n)",
            "var paper = List.of(List.of(A), List.of(B));",
            "paper = np.array([[A], [B]])",
            "solve([[A], [B]])",
        ):
            for puzzle, first, second, answer in ("tetromino", "1, 2, 3", "4, 5, 7", "19\n"), ("kliza", "1, 2, 3", "0, 4, 5", "2\n4 5\n"):
                self.assertEqual(self.call("solve", puzzle, given=form.replace("{A", "{" + first).replace("A]", first + "]").replace("(A", "(" + first).replace("B", second)), (0, answer, ""), form)
        self.assertEqual(self.answer("solve", "kliza", given="int[] b = new int[]{1, 2, 0, 3};"), "1\n3\n")
        for title in "Grid (2, 3)", "Test [1]", "Example(s)", "size(2, 3)", "Paper (rows: 2, columns: 3)":
            self.assertEqual(self.answer("solve", "tetromino", given=f"{title}\n1 2 3\n4 5 7\n"), "19\n", title)

    def test_any_spare_mark_may_join_a_boards_cells(self):
        for mark in "-", " - ", ":", "+", "~", "\u2013", " & ":
            for line_end in "\n", "/", mark:
                board = line_end.join(mark.join(row) for row in ("123", "4_6", "758"))
                self.assertEqual(self.call("solve", "kliza", given=board), (0, "2\n5 8\n", ""), board)
        self.assertEqual(self.answer("solve", "kliza", given="2026-1-2 10:30\n1 2\n0 3\n"), "1\n3\n")
        self.assertEqual(self.call("solve", "kliza", given="1 2 3\n4 -1 6\n7 5 8\n")[0], 2)
        self.assertEqual(self.call("solve", "tetromino", given="1-2-3\n4-5-6\n")[0], 2)

    def test_labels_that_count_the_answers_are_passed_over(self):
        def verdicts(puzzle, answers, *options):
            (self.home / "answers").write_text(answers)
            output = self.call("check", puzzle, *options, puzzle, "answers")[1]
            return [line.split(":")[0] for line in output.splitlines()]

        (self.home / "kliza").write_text("123/4X6/758\n123/456/87X\n")
        (self.home / "tetromino").write_text(GRIDS[0] + GRIDS[1])
        for label in "#{} ", "Case #{}: ", "Test {}:\n", "{}) ", "{}. ", "{}:", "문제 {}: ", "#{}\n":
            one, two = label.format(1), label.format(2)
            for moves in "2 U L", "2\n5 8", "up left":
                self.assertEqual(verdicts("kliza", f"{one}{moves}\n{two}-1\n"), ["correct"] * 2, (label, moves))
            self.assertEqual(verdicts("tetromino", f"{one}23\n{two}11\n"), ["correct", "wrong"], label)
            self.assertNotEqual(verdicts("tetromino", f"{one}23\n{two}10\n", "--format=judge"), ["correct"] * 2)
        self.assertEqual(verdicts("tetromino", "#1 is easy\n23\n#2 is not\n10\n"), ["correct"] * 2)
        self.assertEqual(verdicts("tetromino", "#1 99\n23\n10\n"), ["correct"] * 2)

    @unittest.skipUnless(FAULTS.is_dir(), "the collected files are absent")
    def test_collected_files(self):
        # The status, the answers, and words on standard error, which is otherwise empty.
        expected = {
            "hash-gap-rows.txt": (0, "2", ""),
            "pandas-print.txt": (0, "2", ""),
            "markdown-numeric-header.md": (0, "2", "header"),
            "prompt-on-first-row.txt": (0, "36", ""),
            "two-grids.txt": (0, "36", "second grid"),
            "pandas-noindex.csv": (0, "10", "header"),
            "grid-size-x.txt": (0, "32", ""),
            "numpy-dtype.txt": (0, "18", ""),
            "zero-terminated.txt": (0, "20", ""),
            "size-then-packed.txt": (0, "1", ""),
            "tuple.txt": (0, "3", ""),
            "game-id.txt": (0, "3", ""),
            "hex.txt": (0, "1", ""),
            "numbered-list.txt": (0, "1 1 2", ""),
            "gap-as-space-first.txt": (2, "", "no gap is marked"),
            "size-and-gap-index.txt": (2, "", "size line"),
            "row-missing.txt": (2, "", "the size line says 4 rows, but the board has 3"),
        }
        commands = dict(line.split("\t")[:2] for line in (FAULTS / "expected.tsv").read_text().splitlines())
        for name, (status, answers, words) in expected.items():
            with self.subTest(name):
                got = self.call(*commands[name].split(), given=(FAULTS / name).read_bytes())
                self.assertEqual((got[0], got[1].split(), bool(got[2])), (status, answers.split(), bool(words)))
                self.assertIn(words, got[2])
