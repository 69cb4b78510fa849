"""Series of grids, and problems as Kattis packages."""

import itertools
import random
import re
import shutil
import subprocess
import sys

from harness import TOOLCHAINS, ProgramTest

ACCEPTED, WRONG = 42, 43


class Series(ProgramTest):
    def grids(self, *options):
        return self.answer("gen", "tetromino", "--seed=7", *options).strip().split("\n\n")

    def test_the_first_grid_is_the_seeds_own(self):
        for options in (), ("--shape=T90",), ("--size=2x9", "--max=5"):
            for more in ("--count=4",), ("--count=4", "--distinct"):
                self.assertEqual(self.grids(*options, *more)[:1], self.grids(*options))

    def test_distinct_grids_never_repeat_and_run_out_with_a_message(self):
        tiny = ("--size=2x2", "--max=3")
        self.assertLess(len(set(self.grids(*tiny, "--count=81"))), 81)
        self.assertEqual(len(set(self.grids(*tiny, "--count=81", "--distinct"))), 81)
        status, _, errors = self.call("gen", "tetromino", *tiny, "--count=82", "--distinct")
        self.assertEqual(status, 2)
        self.assertIn("number only 81", errors)

    def test_a_series_is_read_back_with_its_chosen_winner(self):
        series = "\n\n".join(self.grids("--count=30", "--distinct", "--shape=S90"))
        answers = self.answer("solve", "tetromino", "--format=json", given=series).splitlines()
        self.assertEqual(['"S90"' in answer for answer in answers], [True] * 30)


class Kattis(ProgramTest):
    def export(self, problem):
        puzzle = "tetromino" if problem == 14500 else "kliza"
        self.assertEqual(self.call("judge", puzzle, "--problem", problem, "--kattis", f"p{problem}"), (0, "", ""))
        return self.home / f"p{problem}"

    def validate(self, script, given, *arguments):
        return subprocess.run([sys.executable, "-IS", script, *arguments], input=given, timeout=60).returncode

    def verdict(self, package, output):
        sample = package / "data/sample"
        checker = package / "output_validators/check_output.py"
        return self.validate(checker, output, sample / "1.in", sample / "1.ans", f"{self.home}/")

    def test_a_package_has_what_the_format_requires(self):
        for problem in 14500, 25140, 1525:
            package = self.export(problem)
            for path in package.rglob("*"):
                self.assertRegex(path.name, r"\A[a-zA-Z0-9][a-zA-Z0-9_.-]{0,253}[a-zA-Z0-9]\Z")
                if path.is_file():
                    text = path.read_bytes()
                    self.assertTrue(text.endswith(b"\n") and b"\r" not in text, path)
            settings = (package / "problem.yaml").read_text()
            self.assertEqual(re.findall(r"^\w+", settings, re.M), ["name", "uuid", "source", "validation", "limits"])
            name = re.match("name: (.*)", settings)[1]
            self.assertIn(f"\\problemname{{{name}}}", (package / "problem_statement/problem.en.tex").read_text())
            inputs = sorted(package.glob("data/*/*.in"))
            self.assertEqual([path.with_suffix(".ans") for path in inputs], sorted(package.glob("data/*/*.ans")))
            self.assertEqual(len({path.read_text() for path in inputs}), len(inputs))
            validator = package / "input_validators/check_input.py"
            for path in inputs[:: len(inputs) // 4] + inputs[-1:]:
                self.assertEqual(self.validate(validator, path.read_bytes()), ACCEPTED, path)
            sample = inputs[0].read_bytes()
            for spoiled in sample[:-1], sample + b"\n", sample.replace(b"8", b"1001"), sample.replace(b" ", b"  "):
                self.assertEqual(self.validate(validator, spoiled), WRONG, spoiled)

    def test_the_solution_for_1525_is_accepted(self):
        if not shutil.which("c++"):
            self.skipTest("nothing here builds C++")
        solution = self.export(1525) / "submissions/accepted/search.cpp"
        self.assertEqual(self.call("judge", "kliza", "--problem=1525", solution, **TOOLCHAINS)[0], 0)

    def test_the_checker_agrees_with_check(self):
        rng = random.Random(1)
        marks = [b"", b" ", b"\n", b"\r\n", b"\t", b"0", b"+", b"-", b",", b"5", b".0", b"\f", b"#", b"\xc2\xa0"]
        for problem, puzzle in (14500, "tetromino"), (25140, "kliza"):
            package = self.export(problem)
            right = (package / "data/sample/1.ans").read_bytes()
            outputs = [b"", right * 2, b"\xef\xbb\xbf" + right, b"\n".join(right.split()), b"6\n6 5 2 1 4 7", b"-1"]
            for mark, dropped in itertools.product(marks, (0, 1)):
                at = rng.randrange(len(right) + 1)
                outputs.append(right[:at] + mark + right[at + dropped :])
            seen = set()
            for output in outputs:
                (self.home / "output").write_bytes(output)
                status = self.call("check", puzzle, "--format=judge", package / "data/sample/1.in", "output")[0]
                self.assertEqual(self.verdict(package, output), WRONG if status else ACCEPTED, output)
                seen.add(status == 0)
            self.assertEqual(seen, {False, True})

    def test_the_checker_takes_any_shortest_answer(self):
        package = self.export(25140)
        (package / "data/sample/1.in").write_text("1 2 3\n4 X 8\n7 6 5\n")
        (package / "data/sample/1.ans").write_text("6\n6 5 8 6 5 8\n")
        self.assertEqual(self.verdict(package, b"6\n6 5 8 6 5 8\n"), ACCEPTED)
        self.assertEqual(self.verdict(package, b"6\n8 5 6 8 5 6\n"), ACCEPTED)
        self.assertEqual(self.verdict(package, b"6\n8 5 6 8 5 5\n"), WRONG)

    def test_a_folder_that_cannot_be_a_package_is_left_alone(self):
        (self.home / "full").mkdir()
        (self.home / "full/problem.yaml").write_text("mine")
        for folder, cause in ("full", "not empty"), ("My-Task", "small letters"), ("", "small letters"):
            status, _, errors = self.call("judge", "kliza", "--kattis", folder)
            self.assertEqual(status, 2)
            self.assertIn(cause, errors)
        self.assertEqual((self.home / "full/problem.yaml").read_text(), "mine")
