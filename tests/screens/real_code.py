"""Runs a shipped program, and fails unless it passes its marked lines as the view showed them.

Usage: real_code.py bfs|dfs LANGUAGE, beside runs.txt. That has a Python literal for each run: the input, and for each
step the live line as copied off the screen, with the cell, sum or board that the view is at.
"""

import ast
import re
import shutil
import subprocess
import sys
from itertools import zip_longest
from pathlib import Path

SKIPPED = 77
# For each mark, what its line must do, and the variable that says where the program is.
MARKS = {
    "start": (r"dfs\(c, 1,", "c"),
    "mark": (r"dfs\(n,", "n"),
    "score": (r"max\(best|> best", "SUM"),
    "unmark": (r"ree\[n\] = [Tt]rue", "n"),
    "finish": (r"ree\[c\] = [Tt]rue", "c"),
    "t": (r"max\(best", "SUM"),
    "begin": (r"(deque|push|add)\(\[?start", "start"),
    "pop": (r"\.(popleft|pop|poll)\(\)", "s"),
    "push": (r"\.(append|push|add)\(t\)", "t"),
    "seen": (r"continue", "t"),
    "found": (r"return path", "s"),
    "trace": (r"s = parent", "s"),
}
# The file, a statement that prints a number and a value, and how to build and run it.
LANGUAGES = {
    "cpp": ("main.cpp", "cerr << {} << ' ' << {} << endl;", ["c++", "main.cpp", "-o", "main"], ["./main"]),
    "python": ("main.py", "print({}, {}, file=__import__('sys').stderr)", [], [sys.executable, "main.py"]),
    "java": ("Main.java", 'System.err.println({} + " " + {});', ["javac", "Main.java"], ["java", "Main"]),
}


def main(kind, language):
    name, printer, build, run = LANGUAGES[language]
    if build and not shutil.which(build[0]):
        sys.exit(SKIPPED)
    source = Path(__file__).resolve().parents[2] / f"data/code/{kind}-{language}.txt"
    lines = [line.partition(" @")[::2] for line in source.read_text(encoding="utf-8").splitlines()]
    watched = []
    for number, (code, mark) in enumerate(lines):
        watched.append(code)
        if mark == "loop":
            assert re.match(r" *(for|while) ", code), code
        elif mark:
            pattern, variable = MARKS[mark]
            assert re.search(pattern, code), f"{code} is no {mark}"
            variable = variable.replace("SUM", "total" if language == "python" else "sum")
            note = re.match(" *", code)[0] + printer.format(number, variable)
            # These two lines give the variable its value; the others may not come back.
            watched.insert(len(watched) if mark in ("pop", "trace") else -1, note)
    Path(name).write_text("\n".join(watched) + "\n", encoding="utf-8")
    if build:
        subprocess.run(build, check=True)
    runs = Path("runs.txt").read_text(encoding="utf-8").splitlines()
    assert runs, "there is nothing to compare with"
    for given, by_view in map(ast.literal_eval, runs):
        notes = subprocess.run(run, input=given, text=True, capture_output=True, check=True).stderr
        by_code = [
            (lines[int(number)][0].strip(), "outside" if value.startswith("-") else value)
            for number, value in re.findall(r"(?m)^(\d+) (\S+)$", notes)
        ]
        if kind == "bfs":
            # The view pops the goal and finds it in one step.
            goal = [value for line, value in by_code if re.search(MARKS["found"][0], line)]
            pops = [index for index, (line, _) in enumerate(by_code) if re.search(MARKS["pop"][0], line)]
            assert [by_code.pop(pops[-1])[1]] == goal, "the last board popped is not the one found"
        for index, (one, other) in enumerate(zip_longest(by_code, by_view)):
            assert one == other, f"{source.name}, step {index}: the program has {one}, the view {other}"


if __name__ == "__main__":
    main(*sys.argv[1:])
