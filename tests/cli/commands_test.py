"""The commands, flags, output and exit codes that scripts rely on."""

import json

from harness import ProgramTest, replays, rows_of, standard_goal

GRID = "4 4\n1 2 1 2\n8 9 7 1\n2 8 1 3\n1 3 2 1\n"
BOARD = "413/725/X86"


class Solve(ProgramTest):
    def test_grid_formats(self):
        self.assertEqual(self.answer("solve", "tetromino", given=GRID), "32\n")
        self.assertEqual(
            self.answer("solve", "tetromino", "--format", "json", "-", given=GRID),
            '{"sum":32,"shape":"T0","cells":[[1,0],[1,1],[1,2],[2,1]]}\n',
        )
        picture = self.answer("solve", "tetromino", "--format=picture", given=GRID)
        self.assertIn("T0: 8 + 9 + 7 + 8 = 32\n", picture)
        self.assertIn("1 |[8][9][7] 1\n", picture)

    def test_board_formats(self):
        expected = {
            "judge": "6\n7 4 1 2 5 6\n",
            "length": "6\n",
            "moves": "D2LULU\n",
            "gap-moves": "UURDRD\n",
            "json": '{"length":6,"tiles":[7,4,1,2,5,6],"moves":"D2LULU","optimal":true,'
            '"lower_bound":6,"solvable":true}\n',
        }
        for name, output in expected.items():
            self.assertEqual(self.answer("solve", "kliza", BOARD, "--format", name), output)
        self.assertEqual(self.answer("solve", "kliza", "12345678X"), "0\n")

    def test_a_persons_method_in_every_format(self):
        board = self.answer("gen", "kliza", "--size", "4x5", "--seed", "3")
        for method in ("rows", "fringe"):
            solve = ("solve", "kliza", "--method", method, "--format")
            found = json.loads(self.answer(*solve, "json", given=board))
            cells = board.replace("X", "0").split()[-20:]
            made = 0
            placed = []
            for stage in found["stages"]:
                self.assertEqual(stage["start"], made)
                for tile in found["tiles"][made : made + stage["length"]]:
                    self.assertNotIn(tile, placed)
                    gap, cell = cells.index("0"), cells.index(str(tile))
                    self.assertEqual(abs(gap // 5 - cell // 5) + abs(gap % 5 - cell % 5), 1)
                    cells[gap], cells[cell] = cells[cell], "0"
                made += stage["length"]
                placed += stage["tiles"]
                self.assertEqual([int(cells[tile - 1]) for tile in placed], placed)
            self.assertEqual((made, sorted(placed)), (found["length"], list(range(1, 20))))
            self.assertEqual(self.answer(*solve, "length", given=board), f"{made}\n")
            self.assertEqual(self.answer(*solve, "moves", given=board), found["moves"] + "\n")
            self.assertEqual(len(self.answer(*solve, "gap-moves", given=board)), made + 1)
            self.assertEqual(self.answer(*solve, "judge", given=board).split()[1:], list(map(str, found["tiles"])))

    def test_a_persons_method_is_refused_where_it_makes_no_sense(self):
        for options, cause in (("--goal=snail", "gap in a corner"), ("--optimal", "cannot go with --optimal")):
            status, output, errors = self.call("solve", "kliza", "--method=rows", options, "123/8X4/765")
            self.assertEqual((status, output), (2, ""))
            self.assertIn(cause, errors)
        self.assertEqual(self.call("solve", "kliza", "--method=rows", "123/456/87X")[:2], (1, "-1\n"))

    def test_abbreviations_outlive_new_options(self):
        self.assertEqual(self.answer("--h"), self.answer("--help"))
        self.assertEqual(self.answer("solve", "kliza", "--o", BOARD), self.answer("solve", "kliza", BOARD))
        for name in ("--dis", "--dist"):
            self.assertEqual(*(self.answer("gen", "kliza", "--seed=1", word, "5") for word in (name, "--distance")))
        self.assertEqual(*(self.answer("gen", "tetromino", "--seed=1", name, "T0") for name in ("--sh", "--shape")))

    def test_no_answer_exits_1(self):
        self.assertEqual(
            self.call("solve", "tetromino", given="1 3\n1 2 3\n"), (1, "", "<stdin>: no tetromino fits a 1x3 grid\n")
        )
        status, output, errors = self.call("solve", "kliza", given="123/45X/786\n123/8X4/765\n12345678X\n")
        self.assertEqual((status, output), (1, "1\n6\n-1\n0\n"))
        self.assertRegex(errors, r"^<stdin>:2:1: .*unsolvable.*parity.*--goal snail")

    def test_bad_input_exits_2_and_other_files_are_still_answered(self):
        (self.home / "bad\x1b.txt").write_text("1 2\n3 oops\n")
        (self.home / "good.txt").write_text(GRID)
        status, output, errors = self.call("solve", "tetromino", "bad\x1b.txt", "good.txt")
        self.assertEqual((status, output), (2, "32\n"))
        self.assertRegex(errors, r"^bad\?\.txt:2:3: 'oops' is not a number")

    def test_a_file_wins_over_a_board_of_the_same_name(self):
        (self.home / "12345678X").write_text("123/45X/786")
        self.assertEqual(self.answer("solve", "kliza", "12345678X"), "1\n6\n")

    def test_goals(self):
        self.assertEqual(self.answer("solve", "kliza", "1X2/345/678", "--goal", "blank-first"), "1\n1\n")
        self.assertEqual(self.answer("solve", "kliza", "123/84X/765", "--goal", "snail"), "1\n4\n")
        self.assertEqual(self.answer("solve", "kliza", "2X/13", "--goal", "23/1X"), "1\n3\n")
        self.assertEqual(self.call("solve", "kliza", BOARD, "--goal", "23/1X")[0], 2)

    def test_unproved_answer_says_so_and_check_claims_no_more(self):
        board = self.answer("gen", "kliza", "--size", "5x6", "--seed", "1")
        status, output, errors = self.call("solve", "kliza", "--format", "json", given=board)
        answer = json.loads(output)
        self.assertEqual((status, answer["optimal"]), (0, False))
        self.assertIn(f"not proved shortest; the lower bound is {answer['lower_bound']}", errors)
        self.assertTrue(replays(rows_of(board), answer["tiles"], standard_goal(5, 6)))
        status, verdict, _ = self.call("check", "kliza", "-", answer["moves"], given=board)
        self.assertEqual((status, verdict.split(":")[0]), (1, "undecided"))

    def test_optimal_finds_the_proof_that_the_bounded_try_does_not(self):
        board = self.answer("gen", "kliza", "--size", "3x6", "--seed", "3", "--difficulty", "medium")
        answer = json.loads(self.answer("solve", "kliza", "--format=json", "--optimal", given=board))
        self.assertTrue(answer["optimal"] and replays(rows_of(board), answer["tiles"], standard_goal(3, 6)))

    def test_largest_board(self):
        board = self.answer("gen", "kliza", "--size", "100", "--seed", "1")
        tiles = rows_of(self.answer("solve", "kliza", given=board))[1]
        self.assertTrue(replays(rows_of(board), tiles, standard_goal(100, 100)))

    def test_threads_and_vectors_do_not_change_the_answer(self):
        boards = self.answer("gen", "kliza", "--size", "4", "--seed", "5", "--count", "4")
        expected = self.answer("solve", "kliza", "--threads", "1", given=boards)
        self.assertEqual(self.answer("solve", "kliza", "--threads", "5", given=boards), expected)
        self.assertEqual(self.answer("solve", "kliza", given=boards, TILESCOPE_PORTABLE="1"), expected)


class Gen(ProgramTest):
    def test_a_seed_gives_the_same_puzzle_for_ever(self):
        self.assertEqual(self.answer("gen", "kliza", "--seed", "3"), "5 3 X\n4 8 6\n7 1 2\n")
        self.assertEqual(self.answer("gen", "tetromino", "--seed=1", "--size=1x4"), "1 4\n466 520 591 236\n")
        self.assertEqual(self.answer("gen", "kliza", "--seed=1", "--distance=20"), "2 8 3\n6 7 5\nX 1 4\n")

    def test_daily_board_ignores_seed_and_time_zone(self):
        boards = [self.answer("gen", "kliza", "--daily", "--seed", n, TZ=f"X{12 * n - 12}") for n in range(3)]
        self.assertIn(boards[1], (boards[0], boards[2]))

    def test_exact_distances(self):
        for size, distance in [("2x2", 6), ("3x3", 31), ("2x5", 40), ("4x4", 50), ("3x4", 40), ("7x7", 60)]:
            board = self.answer("gen", "kliza", "--size", size, "--distance", distance, "--seed", "2")
            self.assertEqual(self.answer("solve", "kliza", "--format=length", given=board), f"{distance}\n")
        self.assertIn("the farthest is 31", self.call("gen", "kliza", "--distance", "32")[2])

    def test_chosen_winner_and_range(self):
        grid = self.answer("gen", "tetromino", "--size", "6x7", "--min", "-9", "--max", "-1", "--shape", "s90")
        self.assertTrue(all(-9 <= value <= -1 for row in rows_of(grid)[1:] for value in row))
        self.assertEqual(json.loads(self.answer("solve", "tetromino", "--format=json", given=grid))["shape"], "S90")


class Usage(ProgramTest):
    def test_method_is_fringe_or_fringes(self):
        rows, fringe, fringes = (self.answer("solve", "kliza", "9,4,11,7/13,6,X,14/10,3,5,1/2,8,12,15", f"--method={name}") for name in ("rows", "fringe", "fringes"))
        self.assertTrue(rows != fringe == fringes)

    def test_far_boards_are_dealt_with_or_without_a_climb(self):
        boards = "\n".join(self.answer("gen", "kliza", "--size=4", "--distance=63", *seed) for seed in ([], [], ["--seed=3"]))
        self.assertEqual(self.answer("solve", "kliza", "--format=length", given=boards), "63\n" * 3)
        self.assertEqual(self.call("gen", "kliza", "--size=4", "--distance=81")[0], 2)

    def test_help_and_version(self):
        self.assertTrue(self.answer("solve", "--help").startswith("Usage: tilescope "))
        self.assertRegex(self.answer("--version"), r"^tilescope \d+\.\d+\.\d+\n")

    def test_mistakes_exit_2_and_name_their_cause(self):
        cases = {
            "--nonsense": "unknown or ambiguous option '--nonsense'",
            "render --view race -o x.txt": "--view race needs a mode",
            "solve": "expected 'tetromino' or 'kliza'",
            "solve kliza --format picture": "invalid value 'picture' for --format",
            "kliza --size 1x9": "invalid value '1x9' for --size",
            "kliza --seed": "--seed needs a value",
            "kliza --view shapes": "expected play, solution, bfs",
            "gen kliza --daily --distance 3": "cannot be used together",
            "solve tetromino --goal snail": "--goal does not apply",
            "tetromino missing.txt": "missing.txt: cannot open it",
            "kliza": "'tilescope solve'",
        }
        for arguments, cause in cases.items():
            status, output, errors = self.call(*arguments.split())
            self.assertEqual((status, output), (2, ""))
            self.assertIn(cause, errors)

    def test_korean_changes_messages_but_not_answers(self):
        korean = {"LANG": "ko_KR.UTF-8"}
        for command in (["solve", "kliza", "123/456/87X", "--format=json"], ["check", "kliza", BOARD, "7"]):
            self.assertEqual(self.call(*command, **korean)[:2], self.call(*command)[:2])
        self.assertRegex(self.call("solve", "kliza", "123/456/87X", **korean)[2], "[가-힣]")
