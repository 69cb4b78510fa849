"""The ways to the Watch screen, with real programs: the terminal, the judge, render and the starters."""

import json
import shlex
import shutil

from harness import TOOLCHAINS, ProgramTest

GRID = "4 4\n1 1 1 1\n1 9 1 1\n1 9 1 1\n1 9 9 1\n"
BOARD = "413/725/X86"
FILES = {"cpp": "main.cpp", "python": "main.py", "java": "Main.java"}
CRASHES = "rows = input()\nprint(1 // 0)\n"


class WatchScreen(ProgramTest):
    def write(self, name, text):
        (self.home / name).write_text(text)
        return name

    def forgetful(self):
        code = self.answer("code", "tetromino")
        self.assertIn("            free[n] = True\n", code)
        return self.write("mine.py", code.replace("            free[n] = True\n", ""))

    def check_starters(self, language, tool):
        if not shutil.which(tool):
            self.skipTest(f"{tool} is absent")
        for puzzle, given, kind, count in ("tetromino", self.write("grid", GRID), "mark", 16), ("kliza", BOARD, "pop", 1):
            name = self.write(FILES[language], self.answer("code", puzzle, "--starter", "--language", language))
            events = [json.loads(line) for line in self.answer("watch", puzzle, name, given, **TOOLCHAINS).splitlines()]
            self.assertEqual((events[-1]["reason"], events[-1]["output"].strip()), ("finished", "0"))
            self.assertEqual(sum(event["event"] == kind for event in events), count)

    def test_python_starters_can_be_watched(self):
        self.check_starters("python", "python3")

    def test_cpp_starters_can_be_watched(self):
        self.check_starters("cpp", "c++")

    def test_java_starters_can_be_watched(self):
        self.check_starters("java", "javac")

    def test_a_terminal_gets_the_screen_and_a_mended_file_is_recorded_again(self):
        terminal = self.start("watch", "tetromino", self.forgetful(), self.write("grid", GRID), env=TOOLCHAINS)
        terminal.see("Enter mistake")
        terminal.send("\r")
        terminal.see("the mark is not cleared")
        self.write("mine.py", "print(")
        terminal.send("r")
        terminal.see("THE COMPILER SAYS")
        self.write("mine.py", self.answer("code", "tetromino"))
        terminal.send("r")
        terminal.see("It answers 36, which is right")
        terminal.send("q")
        self.assertEqual(terminal.wait(), 0)

    def test_recording_can_be_cancelled(self):
        name = self.write("slow.py", "import time\ntime.sleep(50)\n")
        terminal = self.start("watch", "kliza", name, BOARD, "--time-limit", "100", env=TOOLCHAINS)
        terminal.see("Running it, and recording")
        terminal.send("\x1b")
        terminal.until(lambda: "Cancelled." in terminal.text(), timeout=30)

    def test_a_missing_program_ends_with_the_reason(self):
        terminal = self.start("watch", "kliza", "absent.py", env=TOOLCHAINS)
        self.assertEqual(terminal.wait(), 2)
        self.assertIn("absent.py:", terminal.text())

    def test_the_judge_leads_to_it(self):
        name = self.write("it's mine.py", CRASHES)
        _, report, _ = self.call("judge", "kliza", "--problem", "1525", name, **TOOLCHAINS)
        words = shlex.split(report.split("Watch it go wrong:")[1])
        self.assertEqual(words, ["tilescope", "watch", "kliza", "--problem", "1525", name])
        _, report, _ = self.call("judge", "kliza", self.write("broken.py", "print("), **TOOLCHAINS)
        self.assertNotIn("Watch it", report)
        terminal = self.start("judge", "kliza", name, "--show", env=TOOLCHAINS)
        terminal.see("Enter shows your own program")
        terminal.send("\r")
        terminal.see("It crashes: ZeroDivisionError")
        terminal.output.clear()
        terminal.send("\x1b")
        terminal.until(lambda: "judgeagain" in terminal.text())

    def test_render_films_it(self):
        command = "render", "tetromino", self.write("grid", GRID), "--program", self.forgetful()
        self.answer(*command, "-o", "run.cast", **TOOLCHAINS)
        for words in "YOUR CODE", "the mark is not cleared", "where 36 is right":
            self.assertIn(words, (self.home / "run.cast").read_text())
        self.answer(*command, "--view", "race", "-o", "race.txt", **TOOLCHAINS)
        self.assertIn("Pieces scored: ours 256", (self.home / "race.txt").read_text())

    def test_render_refuses_what_does_not_suit_a_program(self):
        for words, complaint in (
            (["kliza", "--sandbox"], "--sandbox needs --program"),
            (["--program", "a.py"], "expected 'tetromino' or 'kliza'"),
            (["kliza", "--program", "a.py", "--experiment", "stack"], "cannot be used together"),
            (["kliza", "--program", "a.py", "--view", "bfs"], "expected race"),
            (["kliza", "--program", self.write("out.txt", "{}")], "would be lost"),
        ):
            status, _, errors = self.call("render", *words, "-o", "out.txt")
            self.assertEqual(status, 2)
            self.assertIn(complaint, errors)
