"""What `watch` sees of each program in tests/programs/watch/PROBLEM/, against what the program does.

The programs are model-written. Lines that end in the comment `truth` are blanked for `watch`. Run as
it is, a program calls truth() there, which prints a line on standard error:

    enter R C, leave     a cell joins or leaves the path
    score [R C]...       these cells are scored, or else the path
    mark R C, unmark R C
    push BOARD, pop BOARD

Scores and pops must be the same, in the same order; so must marks and pushes, if the truth has any. A
program with the comment `Expect: cells` or `Expect: lines` is recognised only so far.

Compiling is slow, so of the compiled programs only those named code_* and every fourth are tried,
unless TILESCOPE_ALL_PROGRAMS is set. TILESCOPE_PROGRAMS names another folder of them.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from harness import ROOT, TOOLCHAINS, ProgramTest

FOLDER = Path(os.environ.get("TILESCOPE_PROGRAMS", ROOT / "tests/programs/watch"))
TRUTH_LINE = re.compile(r"(?m)^.*(#|//) truth$")
# Equal values, as in the judge's failing grids; then distinct ones; then nothing to tell cells by.
GRIDS = [
    "4 5\n1 1 2 1 1\n1 2 2 1 1\n1 1 2 1 2\n2 1 1 1 1\n",
    "5 4\n12 3 17 8\n5 19 1 14\n20 7 11 2\n9 16 4 18\n6 13 10 15\n",
    "4 4\n" + "1 1 1 1\n" * 4,
]
BOARDS = ["4 1 3\n7 2 5\nX 8 6\n", "X 1 3\n4 2 5\n7 8 6\n"]
TOOLS = {".py": "python3", ".java": "javac", ".c": "cc", ".cpp": "c++"}
LANGUAGES = {".py": "python", ".java": "java", ".cpp": "cpp"}

TRUTH_IN_PYTHON = """import builtins, runpy, sys
builtins.truth = lambda *words: print(*words, file=sys.stderr)
runpy.run_path(sys.argv[1], run_name="__main__")"""
TRUTH_IN_JAVA = """class Truth {
    static void log(Object... words) { System.err.println(java.util.Arrays.deepToString(words)); }
}"""
TRUTH_IN_C = "#include <stdio.h>\n#define truth(...) (fprintf(stderr, __VA_ARGS__), fputc('\\n', stderr))\n"


def board_of(text):
    digits = "".join(re.findall(r"[\dX]", text)).zfill(9)
    return "/".join(re.findall("...", re.sub("[09]", "X", digits)))


def read_truth(text, puzzle):
    sizes = [int(word) for word in puzzle.split()[:2] if word != "X"]
    steps, path = [], []
    for kind, rest in re.findall(r"(?m)^\[?(enter|leave|score|mark|unmark|push|pop)\b(.*)", text):
        numbers = [int(word) for word in re.findall(r"-?\d+", rest)]
        cells = [list(cell) for cell in zip(numbers[::2], numbers[1::2])]
        if kind in ("push", "pop"):
            steps.append((kind, board_of(rest)))
        elif kind in ("enter", "leave"):
            path = path + cells if kind == "enter" else path[:-1]
        elif inside := [cell for cell in cells or path if all(0 <= at < size for at, size in zip(cell, sizes))]:
            steps.append((kind, sorted(inside)))
    return steps


def step_of(event):
    return event["event"], event.get("board") or sorted(event.get("cells") or [event["cell"]])


class TracingTest(ProgramTest):
    def build_truth(self, program):
        """The command that runs the program with its logging lines."""
        if program.suffix == ".py":
            return [sys.executable, "-c", TRUTH_IN_PYTHON, program]
        if program.suffix == ".java":
            (self.home / "Main.java").write_text(program.read_text() + TRUTH_IN_JAVA)
            build = ["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", "truth", "Main.java"]
            run = ["java", "-cp", "truth", "Main"]
        else:
            (self.home / "truth.h").write_text(TRUTH_IN_C)
            build = [TOOLS[program.suffix], "-w", "-include", "truth.h", "-o", "truth", program, "-lm"]
            run = ["./truth"]
        subprocess.run(build, cwd=self.home, env={**os.environ, **TOOLCHAINS}, check=True)
        return run

    def assert_same_steps(self, seen, done, kinds):
        seen, done = ([step for step in steps if step[0] in kinds] for steps in (seen, done))
        for index, (one, other) in enumerate(zip(seen, done)):
            self.assertEqual(one, other, f"step {index} as seen, and as done")
        self.assertEqual(len(seen), len(done), f"how many of {kinds} were seen, and done")

    def check(self, program, is_thorough):
        if not shutil.which(TOOLS[program.suffix]):
            self.skipTest(f"{TOOLS[program.suffix]} is absent")
        problem = program.parent.name
        mode, level, main_kind = ("tetromino", "pieces", "score") if problem == "14500" else ("kliza", "boards", "pop")
        plain = TRUTH_LINE.sub("", program.read_text())
        lower = re.search(r"Expect: (\w+)", plain)
        (self.home / "plain").mkdir()
        (self.home / "plain" / program.name).write_text(plain)
        command = self.build_truth(program)
        for puzzle in (GRIDS if problem == "14500" else BOARDS)[: None if is_thorough else 1]:
            given = puzzle.replace("X", "0") if problem == "1525" else puzzle
            seeded = {**os.environ, "PYTHONHASHSEED": "0"}
            run = subprocess.run(command, cwd=self.home, env=seeded, input=given, capture_output=True, text=True, timeout=120)
            done = read_truth(run.stderr, puzzle)
            words = "watch", mode, "--problem", problem, "--format=json", f"plain/{program.name}", "-"
            *events, end = map(json.loads, self.answer(*words, given=puzzle, **TOOLCHAINS).splitlines()[1:])
            self.assertEqual(end["recognised"], lower[1] if lower else level, puzzle)
            self.assertNotIn("same_output", end)
            seen = [step_of(event) for event in events if event["event"] not in ("call", "return", "read", "path")]
            if lower:
                self.assertNotIn(main_kind, dict(seen))
            else:
                self.assertIn(main_kind, dict(done), run.stderr[-500:])
                self.assert_same_steps(seen, done, {main_kind, *dict(done)})
            lines = plain.splitlines()
            self.assertEqual([event for event in events if not lines[event["line"] - 1].strip()], [])

    def test_the_code_programs_are_copies_of_ours(self):
        for program in FOLDER.glob("*/code_*"):
            mode = "tetromino" if program.parent.name == "14500" else "kliza"
            ours = self.answer("code", mode, "--language", LANGUAGES[program.suffix])
            self.assertEqual(TRUTH_LINE.sub("", program.read_text()).split(), ours.split(), program)


def add_tests():
    wants_all = "TILESCOPE_ALL_PROGRAMS" in os.environ
    for ending in TOOLS:
        for index, program in enumerate(sorted(FOLDER.glob(f"*/*{ending}"))):
            if wants_all or ending == ".py" or index % 4 == 0 or program.name.startswith("code_"):
                name = f"test_{program.parent.name}_{program.stem}_{ending[1:]}"
                setattr(TracingTest, name, lambda self, program=program: self.check(program, wants_all))


add_tests()
