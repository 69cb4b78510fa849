"""Nothing is lost: the real program, killed, doubled, starved and given damaged files."""

import os
import random
import resource
import shutil

from harness import ROOT, ProgramTest

BOARD = "867/254/3X1"
ONE_MOVE = "123/45X/786"


class Saving(ProgramTest):
    def saved(self, name="game.txt"):
        file = self.state / name
        return dict(line.partition(" ")[::2] for line in file.read_text().splitlines()) if file.exists() else {}

    def move(self, terminal, key):
        frames = terminal.frames
        terminal.send(key)
        terminal.until(lambda: terminal.frames > frames)

    def test_two_hundred_kills_at_random_moments(self):
        dice = random.Random(1)
        first = self.start("kliza", BOARD)
        first.see("THIS SOLVE")
        first.send("hlq")
        first.wait()
        for kill in range(200):
            before = int(self.saved()["cursor"])
            terminal = self.start("kliza", "--resume", "--no-animation")
            terminal.see(BOARD)
            self.assertNotIn("damaged", terminal.text())
            moves = dice.randint(1, 6)
            for count in range(before, before + moves):
                self.move(terminal, "hl"[count % 2])
            lingers = kill % 40 == 0
            terminal.idle(1) if lingers else terminal.pump(dice.random() / 200)
            terminal.close()
            after = self.saved()
            self.assertIn(int(after["cursor"]), [before + moves] if lingers else range(before, before + moves + 1))
            self.assertEqual(after["moves"], ("LR" * 999)[: int(after["cursor"])])
        self.assertLessEqual(set(os.listdir(self.state)), {".lock", "game.txt", "game.txt.0.new"})

    def test_closed_terminal_keeps_moves_undo_history_and_clock(self):
        terminal = self.start("kliza", BOARD)
        terminal.see("THIS SOLVE")
        terminal.send("hju")
        terminal.idle(1.2)
        os.close(terminal.master)
        terminal.master = -1
        terminal.process.wait(timeout=10)
        self.assertEqual((self.saved()["moves"], self.saved()["cursor"]), ("LD", "1"))
        self.assertGreaterEqual(int(self.saved()["milliseconds"]), 1000)
        self.start().see("Continue your game")

    def test_two_copies_lose_no_record(self):
        copies = [self.start("kliza", "--distance=1", f"--seed={seed}") for seed in (1, 2)]
        for copy in copies:
            copy.see("THIS SOLVE")
        for _ in range(25):
            for copy in copies:
                copy.send(f"\x1b[200~{ONE_MOVE}\x1b[201~")
                copy.idle(0.03)
            for copy in copies:
                copy.send("6")
        for copy in copies:
            copy.send("q")
            self.assertEqual(copy.wait(), 0)
        lines = (self.state / "records.txt").read_text().splitlines()
        self.assertEqual((lines[0], len(lines)), ("tilescope records 2", 51))

    def test_idle_copy_does_not_bring_back_a_finished_game(self):
        first = self.start("kliza", "413/725/X86")
        first.see("THIS SOLVE")
        first.send("4")
        first.until(lambda: self.saved().get("cursor") == "2")
        second = self.start("kliza", "--resume")
        second.see("413/725/X86")
        first.send("1256")
        first.see("Solved in 6 moves")
        for copy in (first, second):
            copy.send("q")
            self.assertEqual(copy.wait(), 0)
        self.assertEqual((self.saved(), self.saved("games.txt")), ({}, {}))

    def test_damaged_and_newer_files_are_kept_and_reported(self):
        cases = [
            ("game", "tilescope game 1\nboard 867/2", "damaged"),
            ("game", "tilescope game 3\nhologram yes\n", "newer version"),
            ("records", "\x00\x01garbage", "damaged"),
            ("records", "tilescope records 7\n", "newer version"),
        ]
        for name, contents, report in cases:
            with self.subTest(contents):
                shutil.rmtree(self.state, ignore_errors=True)
                self.state.mkdir(parents=True)
                (self.state / f"{name}.txt").write_text(contents)
                terminal = self.start("kliza", ONE_MOVE)
                terminal.see(report)
                terminal.send("5q" if name == "game" else "6q")
                terminal.wait()
                self.assertEqual((self.state / f"{name}.txt").read_text(), contents)
                self.assertEqual(self.saved(f"{name}-2.txt")["tilescope"], f"{name} 2")

    def test_game_plays_on_and_says_once_that_it_cannot_save(self):
        (self.home / "file").touch()
        obstacles = [
            {"env": {"XDG_STATE_HOME": str(self.home / "file")}},
            {"prepare": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))},
        ]
        for obstacle in obstacles:
            terminal = self.start("kliza", ONE_MOVE, **obstacle)
            terminal.see("THIS SOLVE")
            terminal.send("5")
            terminal.see("Cannot save")
            terminal.idle(3.1)
            self.move(terminal, "5")
            terminal.idle(0.2)
            terminal.output.clear()
            terminal.send("6")
            terminal.see("This result could not be saved")
            self.assertNotIn("Cannotsave", terminal.text())

    def test_version_1_files_open_with_a_hundred_thousand_records(self):
        shutil.copytree(ROOT / "tests/fixtures/version-1", self.state, copy_function=shutil.copyfile)
        self.state.chmod(0o700)
        with open(self.state / "records.txt", "a") as records:
            records.write(f"solve 1798178600 3 3 9000 1 1 unassisted {ONE_MOVE} standard U\n" * 100000)
        terminal = self.start("kliza", "--resume")
        terminal.see("best time 6.84 s")
        terminal.send("256")
        terminal.see("Solved in 6 moves")
        terminal.send("#")
        terminal.see("100,002/100,002")

    def test_a_million_records_open_in_256_megabytes(self):
        if os.environ.get("TILESCOPE_SANITIZED"):
            self.skipTest("a sanitizer needs more address space")
        self.state.mkdir(parents=True)
        line = f"solve 1798178600 3 3 9000 31 31 unassisted {BOARD} standard {'LR' * 15}L\n"
        (self.state / "records.txt").write_text("tilescope records 1\n" + line * 1000000)
        cap = 256 << 20
        terminal = self.start("kliza", "--view=records", prepare=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)))
        terminal.see("1,000,000/1,000,000")
