"""What check accepts, and how it names what is wrong."""

import random

from harness import ProgramTest

GRID = "4 4\n1 2 1 2\n8 9 7 1\n2 8 1 3\n1 3 2 1\n"
BOARD = "413/725/X86"
SOLVED = "12345678X"
UNSOLVABLE = "123/456/87X"
RIGHT = "correct: 6 moves, the shortest"
STEPS = ["413/725/X86", "413/X25/786", "X13/425/786", "1X3/425/786", "123/4X5/786", "123/45X/786", "123/456/78X"]


def lines(*parts):
    return "".join(f"{part}\n" for part in parts)


def spaced(values):
    return " ".join(map(str, values))


class CheckTest(ProgramTest):
    def verdict(self, answer, *flags, board=BOARD, puzzle="kliza"):
        status, output, errors = self.call("check", puzzle, board, "-", *flags, given=answer)
        right = all(line.startswith("correct: ") for line in output.splitlines())
        self.assertEqual((status, errors), (0 if right else 1, ""), answer)
        return output.removesuffix("\n")

    def file(self, text):
        (self.home / "puzzles.txt").write_text(text)
        return "puzzles.txt"


class OneBoard(CheckTest):
    def test_verdicts(self):
        cases = [
            (BOARD, "6\n7 4 1 2 5 6\n", 0, "correct: 6 moves"),
            (BOARD, "6\r\n7\r\n4\r\n1\r\n2\r\n5\r\n6\r\n", 0, "correct"),
            (BOARD, "7 4 1 2 5 6", 0, "correct"),
            (BOARD, "D2LULU", 0, "correct"),
            ("123/4X8/765", "6\n6 5 8 6 5 8", 0, "correct"),
            ("123/4X8/765", "6\n8 5 6 8 5 6", 0, "correct"),
            ("12345678X", "0\n", 0, "correct"),
            ("123/456/87X", "-1\n", 0, "correct"),
            (BOARD, "-1\n", 1, "wrong: the answer says unsolvable"),
            (BOARD, "6\n7 4 2 1 5 6\n", 1, "wrong: move 3 is illegal: tile 2 is not next to the gap in X13/425/786"),
            (BOARD, "2\n7 4\n", 1, "wrong: after 2 moves the board ends unsolved"),
            (BOARD, "8\n7 7 7 4 1 2 5 6\n", 1, "wrong: 2 moves too long"),
            (BOARD, "5\n7 4 1 2 5 6\n", 1, "wrong: the count says 5"),
        ]
        for board, answer, status, verdict in cases:
            with self.subTest(answer):
                got = self.call("check", "kliza", board, "-", given=answer)
                self.assertEqual((got[0], got[1][: len(verdict)]), (status, verdict))
        slips = {"6\n6 5 2 1 4 7": "read backwards", "UURDRD": "with --format gap-moves", "5 7 4 1 2 5 6": "the count says 5"}
        for answer, hint in slips.items():
            status, verdict, _ = self.call("check", "kliza", BOARD, answer)
            self.assertEqual(status, 1)
            self.assertIn(hint, verdict)
        self.assertNotIn("solves", self.call("check", "kliza", BOARD, "6\n7 4 1 2 6 5")[1])
        self.assertIn("correct", self.answer("check", "kliza", "123/456/87X", "-1"))
        self.assertIn("correct", self.answer("check", "kliza", BOARD, "uurdrd", "--format=gap-moves"))
        self.assertRegex(self.call("check", "kliza", BOARD, "-", given="6\n7 ?")[2], "^<stdin>:2:3: ")

    def test_no_output(self):
        for nothing in ("", "\n", " \r\n\t", "\ufeff"):
            self.assertEqual(self.verdict(nothing), "wrong: no output")
            self.assertRegex(self.verdict(nothing, board=UNSOLVABLE), "^wrong: no output; .* -1$")
            self.assertEqual(self.verdict(nothing, board=SOLVED), "correct: 0 moves, the shortest")
            for flag in ("--format=judge", "--format=length"):
                self.assertEqual(self.verdict(nothing, flag, board=SOLVED), "wrong: no output")

    def test_a_count_alone(self):
        for count in range(1, 40):
            for ending in ("", "\n"):
                verdict = self.verdict(f"{count}{ending}")
                self.assertIn("count alone", verdict)
                self.assertEqual(verdict.endswith("with --format length, it is right"), count == 6)
            verdict = self.verdict(f"{count}\n", "--format=length")
            self.assertRegex(verdict, RIGHT if count == 6 else f"^wrong: the count says {count}, but the shortest takes 6")
            self.assertEqual("one too high" in verdict, count == 7)
        self.assertIn("it is right", self.verdict("3\n", board="1X3/426/758"))
        self.assertIn("correct", self.verdict("-1", "--format=length", board=UNSOLVABLE))
        self.assertIn("the answer is -1", self.verdict("6", "--format=length", board=UNSOLVABLE))
        self.assertIn("takes a count alone", self.verdict("6\n7 4 1 2 5 6", "--format=length"))

    def test_directions_as_words(self):
        languages = ["up down left right", "UP Down lEFT Right", "위 아래 왼쪽 오른쪽", "상 하 좌 우", "↑ ↓ ← →"]
        for language in [*languages, "위로 아래쪽으로 왼쪽으로 오른쪽으로"]:
            words = dict(zip("UDLR", language.split()))
            tile, gap = ([words[letter] for letter in letters] for letters in ("DDLULU", "UURDRD"))
            for write in (spaced, str, " -> ".join, "".join, lambda moves: lines(6, *moves)):
                self.assertEqual(self.verdict(write(tile)), RIGHT)
                self.assertEqual(self.verdict(write(gap), "--format=gap-moves"), RIGHT)
            self.assertIn("with --format gap-moves, it solves", self.verdict(spaced(gap)))
            self.assertEqual(self.answer("check", "kliza", BOARD, spaced(tile)), RIGHT + "\n")
        self.assertRegex(self.call("check", "kliza", BOARD, "-", given="아래 앞")[2], "^<stdin>:1:4: '앞' is not a move")
        self.assertIn("'?[1mup' is not a move", self.call("check", "kliza", BOARD, "-", given="up \x1b[1mup up")[2])
        self.assertIn("cannot open", self.call("check", "kliza", BOARD, "up.txt")[2])

    def test_a_list_of_boards(self):
        def rows(board):
            return [[int(tile) for tile in row] for row in board.replace("X", "0").split("/")]

        for write in (str, rows, lambda board: lines(*map(spaced, rows(board))), lambda board: lines(*board.split("/"))):
            steps = [write(step) for step in STEPS]
            for right in (steps, steps[1:], [6, *steps], [6, *steps[1:]]):
                self.assertEqual(self.verdict(lines(*right)), RIGHT)
            self.assertIn("one too high", self.verdict(lines(7, *steps)))
            self.assertIn("read backwards", self.verdict(lines(*steps[::-1])))
            self.assertIn("after 5 moves the board ends unsolved", self.verdict(lines(*steps[:-1])))
            self.assertIn("2 moves too long", self.verdict(lines(*steps[:2], *steps)))
            for lost in range(1, 6):
                verdict = self.verdict(lines(*steps[:lost], *steps[lost + 1 :]))
                self.assertIn(f"number {lost + 1} is not one move from {STEPS[lost - 1]}", verdict)
        self.assertIn("number 2 is not one move", self.verdict(lines(BOARD, "143/X25/786", *STEPS[2:])))

    def test_tiles_run_together(self):
        for size in ("2x3", "3x3", "3x4", "5x5", "12x12"):
            board = self.file(self.answer("gen", "kliza", "--size", size, "--seed=4"))
            count, *tiles = self.answer("solve", "kliza", board).split()
            for before in ("", count + "\n", count + " "):
                verdict = self.verdict(before + "".join(tiles) + "\n", board=board)
                self.assertRegex(verdict, "^wrong: the tiles are run together; .* it solves the board$")
        for digits, shown in (("741265", "741265"), ("741256741256", "741256741256"), ("7" * 45, "7" * 20 + "...")):
            for answer in (digits + "\n", "6\n" + digits):
                self.assertIn(f"no tile {shown} in {BOARD}; it looks like tiles run together", self.verdict(answer))
        self.assertIn("the count says 12345678901,", self.verdict("12345678901\n7 4 1 2 5 6"))

    def test_a_negative_number_is_no_move(self):
        for board in (BOARD, UNSOLVABLE):
            for answer in ("-1 5", "-1\n7 4", "unsolvable U"):
                self.assertIn("says unsolvable, and then goes on", self.verdict(answer, board=board))
            self.assertIn("-12 is neither a count nor a tile", self.verdict("-12", board=board))
            self.assertIn("then goes on", self.call("check", "kliza", board, "-1 5")[1])

    def test_named_judge_format_takes_only_its_layout(self):
        for answer in ("6\n7 4 1 2 5 6", "6 \r\n7 4  1 2 5 6 \r\n\r\n", "\ufeff6\n7 4 1 2 5 6\n", "\n6 7 4\n\n1\n2 5 6"):
            self.assertEqual(self.verdict(answer, "--format=judge"), RIGHT)
        self.assertIn("correct", self.verdict("0\n\n", "--format=judge", board=SOLVED))
        self.assertIn("correct", self.verdict("-1\n", "--format=judge", board=UNSOLVABLE))
        faults = {
            "in brackets": ["[7, 4, 1, 2, 5, 6]", "6\n(7, 4, 1, 2, 5, 6)"],
            "start with the count": ["7 4 1 2 5 6", "7\n4 1 2 5 6"],
            "plain numbers": ["6\n7,4,1,2,5,6", "6\n7 4 1 2 5 6 # done", "6\n07 4 1 2 5 6", "6\n7->4->1->2->5->6"],
            "directions": ["6\nDDLULU"],
            "list of boards": [lines(6, *STEPS)],
        }
        for fault, answers in faults.items():
            for answer in answers:
                self.assertEqual(self.verdict(answer), RIGHT)
                verdict = self.verdict(answer, "--format=judge")
                self.assertRegex(verdict, f"^wrong: not the judge's layout .*{fault}.*; its moves solve the board$")
        self.assertIn("judge's layout", self.verdict("6\n", "--format=judge", board="123/45X/786"))
        self.assertIn("judge's layout", self.verdict("unsolvable", "--format=judge", board=UNSOLVABLE))

    def test_other_readings_are_named_only_if_they_solve(self):
        cells = [step.replace("/", "").index("X") for step in STEPS]
        for base in (0, 1):
            for route in (cells, cells[1:], cells[:-1]):
                places = {
                    "positions": [cell + base for cell in route],
                    "positions (row, column)": [(cell // 3 + base, cell % 3 + base) for cell in route],
                }
                for name, answer in places.items():
                    verdict = self.verdict(lines(6, spaced(answer)))
                    self.assertEqual(f"read as {name} from {base}, it solves" in verdict, route[-1] == 8, verdict)
        self.assertIn("read backwards and with --format gap-moves", self.verdict("DRDRUU"))
        self.assertIn("one too high", self.verdict("7\n7 4 1 2 5 6"))
        for board, answers, reading in (("123/45X/678", ("3\n6 7 8", "LLL"), "one long row"), ("123/456/X87", ("1\n7", "R"), "opposite edge")):
            for answer in answers:
                self.assertRegex(self.verdict(answer, board=board), f"if moves wrap .*{reading}, it solves")


class SeveralBoards(CheckTest):
    def test_every_layout_in_any_order(self):
        # Boards none and one move away have answers that look like counts, or like nothing.
        pool = [BOARD, SOLVED, UNSOLVABLE, "123/45X/786", "123/456/7X8", "123/4X5/786", "1X3/426/758", "X1/32"]
        chance = random.Random(1)
        for _ in range(25):
            boards = chance.choices(pool, k=chance.randint(2, 8))
            name = self.file("\n\n".join(boards))
            solved = {form: self.call("solve", "kliza", name, "--format", form)[1] for form in ("judge", "length", "moves", "gap-moves")}
            answers = [self.call("solve", "kliza", board)[1] for board in boards]
            layouts = [(text, ["--format", form]) for form, text in solved.items()]
            layouts += [(text, []) for text in (solved["judge"].replace(" ", "\n"), "\n".join(answers))]
            layouts += [(lines(*(answer.splitlines()[-1] for answer in answers)), [])]
            layouts += [(solved["moves"].replace("\n", "\n\n"), [])]
            for text, flags in layouts:
                verdicts = self.verdict(text, *flags, board=name).splitlines()
                self.assertEqual([line[:8] for line in verdicts], ["correct:"] * len(boards), (boards, text))

    def test_a_wrong_answer_does_not_spoil_the_others(self):
        name = self.file(lines(BOARD, BOARD, BOARD))
        faults = {"7\n7 4 1 2 5 6": "one too high", "2\n7 4 1 2 5 6": "says 2", "-1": "unsolvable", "6": "count alone", "6\n741256": "together"}
        for answer, fault in faults.items():
            for place in range(3):
                text = lines(*(answer if i == place else "6\n7 4 1 2 5 6" for i in range(3)))
                for i, verdict in enumerate(self.verdict(text, board=name).splitlines()):
                    self.assertRegex(verdict, f"{fault if i == place else RIGHT}.* \\(board {i + 1}\\)$")

    def test_too_few_too_many_and_unreadable(self):
        name = self.file(lines(BOARD, BOARD))
        self.assertEqual(self.verdict("6\n7 4 1 2 5 6\n", board=name), f"{RIGHT} (board 1)\nwrong: no output (board 2)")
        self.assertEqual(self.verdict("6\n6\n", board=name).count("with --format length, it is right"), 2)
        for text, cause in (("D2LULU\n" * 3, "<stdin>:3:1: this is one answer too many"), ("D2LULU\nD?", "<stdin>:2:2: ")):
            status, output, errors = self.call("check", "kliza", name, "-", given=text)
            self.assertEqual((status, output, errors[: len(cause)]), (2, "", cause))


class Grids(CheckTest):
    def of_grid(self, answer, *flags, grid=GRID):
        return self.verdict(answer, *flags, board=self.file(grid), puzzle="tetromino")

    def test_sums(self):
        winner = "the largest sum is 32, under T0 at [1,0] [1,1] [1,2] [2,1]"
        for total in (-(2**31), -32, 0, 31, 33, 2**32 + 32):
            self.assertEqual(self.of_grid(f"{total}\n"), f"wrong: {total} is too {'low' if total < 32 else 'high'}: {winner}")
        self.assertEqual(self.of_grid(""), "wrong: no output")
        for value in (-(10**8), -2, 0, 10**8):
            name = self.file(lines("1 4", spaced([value] * 4)))
            self.assertEqual(self.answer("check", "tetromino", name, 4 * value), f"correct: {4 * value}, the largest sum\n")
        self.assertEqual(self.of_grid("", grid="1 3\n1 2 3\n"), "correct: no tetromino fits")
        self.assertIn("says 6, but no tetromino fits", self.of_grid("6", grid="1 3\n1 2 3\n"))

    def test_several_grids(self):
        grids = lines(GRID, "1 3", "1 2 3", "", "1 4", "1 2 3 4")
        for answer, words in (("32\n10\n", "ccc"), ("31\n10\n", "wcc"), ("32\n0\n10\n", "cwc"), ("32\n", "ccw")):
            verdicts = self.of_grid(answer, "--format=judge", grid=grids).splitlines()
            self.assertEqual([(line[0], line[-8:]) for line in verdicts], [(word, f"(grid {i + 1})") for i, word in enumerate(words)])

    def test_layout(self):
        for answer in ("32", " 32 \r\n\r\n", "\ufeff32\n", "\n32"):
            self.assertIn("correct", self.of_grid(answer, "--format=judge"))
        for answer in ("32.0", "[32]", "+32", "032", "32\n# done"):
            self.assertIn("correct", self.of_grid(answer))
            self.assertIn("not the judge's layout", self.of_grid(answer, "--format=judge"))

    def test_bad_input(self):
        causes = {"32\n32": "2:1: this is one answer too many", "32.5": "1:1: '32.5' is a fraction", "max 32": "1:1: 'max' is not"}
        for answer, cause in causes.items():
            status, output, errors = self.call("check", "tetromino", self.file(GRID), "-", given=answer)
            self.assertEqual((status, output), (2, ""))
            self.assertIn(cause, errors)
