"""The export of the history, and the step from version 1 of the saved files to version 2."""

import csv
import io
import json
import random
import shutil

from harness import ROOT, ProgramTest

FIXTURES = ROOT / "tests/fixtures"


class Records(ProgramTest):
    def install(self, version):
        shutil.rmtree(self.state, ignore_errors=True)
        shutil.copytree(FIXTURES / f"version-{version}", self.state, copy_function=shutil.copyfile)
        self.state.chmod(0o700)

    def files(self):
        return {file: file.read_bytes() for file in self.home.rglob("*") if file.is_file()}

    def history(self):
        return json.loads(self.answer("records", "--format=json"))

    def test_both_formats_hold_the_same_history_and_change_nothing(self):
        self.install(1)
        shutil.copyfile(FIXTURES / "version-2/records.txt", self.state / "records-2.txt")
        before = self.files()
        history = self.history()
        results = ["solved"] * 4 + ["best-so-far", "solved", "abandoned", "abandoned", "finished", "solved"]
        self.assertEqual([row["result"] for row in history], results)
        self.assertIsNone(history[0]["move_times"])
        self.assertEqual(
            list(history[5].values()),
            ["kliza", "2026-12-25T06:05:00Z", "solved", 3, 3, "standard", False, 5000, 6, 5, 6, 1.2]
            + ["413/725/X86", "D2LULU", [0, 0, 1200, 2000, 4000, 5000], None],
        )
        rows = list(csv.DictReader(io.StringIO(self.answer("records", "--format=csv"))))
        self.assertEqual(len(rows), len(history))
        for row, entry in zip(rows, history):
            self.assertEqual(list(row), list(entry))
            for cell, value in zip(row.values(), entry.values()):
                if isinstance(value, list):
                    self.assertEqual([int(word) for word in cell.split()], value)
                else:
                    self.assertEqual(cell if isinstance(value, str) else json.loads(cell or "null"), value)
        self.assertEqual(self.files(), before)

    def test_empty_history_makes_no_folder(self):
        self.assertEqual(self.history(), [])
        self.assertRegex(self.answer("records"), r"\Apuzzle,date,.*,score\n\Z")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_damaged_lines_are_reported_and_never_reach_a_cell(self):
        self.install(2)
        with open(self.state / "records.txt", "a") as records:
            records.write("solve 1 2 2 5 1 1 unassisted =1+1 standard U\n")
            records.write("solve 1 2 2 5 1 1 unassisted 1X/32 @SUM(1) U\nscore -5 1\n")
        status, output, errors = self.call("records", "--format=csv")
        self.assertEqual((status, len(output.splitlines())), (0, 6))
        self.assertNotRegex(output, "[=@+]")
        self.assertIn("3 damaged lines", errors)

    def test_file_named_records_still_opens_as_a_puzzle(self):
        (self.home / "records").write_text("413/725/X86\n")
        for options in ([], ["--view=solution"]):
            self.start("records", *options).see("413/725/X86")
        self.assertEqual(self.history(), [])
        self.assertIn("json, csv", self.call("records", "--format=moves")[2])

    def test_lines_that_an_older_copy_adds_later_take_their_place_in_time(self):
        self.install(1)
        shutil.copyfile(FIXTURES / "version-2/records.txt", self.state / "records-2.txt")
        with open(self.state / "records.txt", "a") as records:
            records.write("solve 1798178765 2 2 77 1 1 unassisted 1X/32 standard U\nscore 700 1798178900\n")
        history = self.history()
        self.assertEqual((len(history), history[7]["milliseconds"], history[-1]["score"]), (12, 77, 700))

    def test_version_2_games_open(self):
        self.install(2)
        terminal = self.start()
        terminal.see("Continue your game")
        terminal.send("\r")
        for game in ("3 moves, 4 s", "3 moves, 0 s", "1 move, 2 s"):
            terminal.see(game)

    def test_kills_while_two_copies_take_over_version_1_files_lose_nothing(self):
        dice = random.Random(2)
        old = (FIXTURES / "version-1/game.txt").read_text().partition("\n")[2]
        for _ in range(25):
            self.install(1)
            (self.state / "game.txt").write_text("tilescope game 1\n" + old.replace("DdLU", "DdLULRLRLR"))
            copies = [self.start("kliza", "123/45X/786", "--no-animation") for _ in range(2)]
            for copy in copies:
                copy.see("THIS SOLVE")
            for copy in copies:
                copy.send("556")
            copies[0].idle(dice.random() / 100)
            for copy in copies:
                copy.close()
            games = "".join(file.read_text() for file in self.state.glob("game*.txt"))
            self.assertIn(old.replace("DdLU", "DdLULRLRLR"), games)
            self.assertEqual((self.state / "records.txt").read_bytes(), (FIXTURES / "version-1/records.txt").read_bytes())
            status, output, errors = self.call("records", "--format=json")
            self.assertEqual((status, errors), (0, ""))
            self.assertIn(len(json.loads(output)), (5, 6, 7))
