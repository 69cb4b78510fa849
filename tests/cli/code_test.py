"""The complete programs that `code` prints, and the other data that is built in."""

import json
import re
import shutil
import subprocess

from harness import PROGRAM, ROOT, TOOLCHAINS, ProgramTest, Pty, environment

FILES = {"cpp": "main.cpp", "python": "main.py", "java": "Main.java"}
# No run lasts long enough to repay Java's slower compiler.
QUICKLY = {**TOOLCHAINS, "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1"}


class CodeTest(ProgramTest):
    def judge_both(self, language: str, tool: str) -> None:
        if not shutil.which(tool):
            self.skipTest(f"{tool} is absent")
        for puzzle in "tetromino", "kliza":
            (self.home / FILES[language]).write_text(self.answer("code", puzzle, "--language", language))
            _, output, errors = self.call("judge", puzzle, "--format=json", FILES[language], **QUICKLY)
            self.assertEqual(json.loads(output)["verdict"], "accepted", output + errors)

    def test_a_lone_copy_has_the_code_puzzles_lessons_and_page(self) -> None:
        alone = shutil.copy(PROGRAM, self.home / "alone")

        def run(*words: str) -> str:
            done = subprocess.run([alone, *words], cwd=self.home, env=environment(self.home), capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stderr), (0, ""), words)
            return done.stdout

        for puzzle, search in ("tetromino", "dfs"), ("kliza", "bfs"):
            for language in FILES:
                source = (ROOT / f"data/code/{search}-{language}.txt").read_text()
                self.assertEqual(run("code", puzzle, "--language", language), re.sub(" @.*", "", source))
        run("render", "tetromino", "--step", "0", "-o", "first.html")
        page = (self.home / "first.html").read_text()
        self.assertIn((ROOT / "data/web/film.js").read_text(), page)
        self.assertIn("First steps", page)
        terminal = Pty([str(alone), "lesson", "dfs"], environment(self.home))
        self.addCleanup(terminal.close)
        terminal.see("Paths and backtracking")

    def test_the_judge_accepts_cpp(self) -> None:
        self.judge_both("cpp", "c++")

    def test_the_judge_accepts_python(self) -> None:
        self.judge_both("python", "python3")

    def test_the_judge_accepts_java(self) -> None:
        self.judge_both("java", "javac")

    def test_only_the_marks_are_left_out(self) -> None:
        for puzzle, search in ("tetromino", "dfs"), ("kliza", "bfs"):
            for language in FILES:
                marked = (ROOT / f"data/code/{search}-{language}.txt").read_text()
                printed = self.answer("code", puzzle, "--language", language)
                self.assertEqual(printed, re.sub(r"(?m) @\w+$", "", marked))

    def test_the_default_language_is_python(self) -> None:
        for puzzle in "tetromino", "kliza":
            self.assertEqual(self.answer("code", puzzle), self.answer("code", puzzle, "--language=python"))

    def test_a_wrong_language_is_refused_with_the_choices(self) -> None:
        for words in "code kliza --language=c", "render kliza --language=", "--language=rust":
            status, output, errors = self.call(*words.split())
            self.assertEqual((status, output), (2, ""), words)
            self.assertRegex(errors, "--language.*cpp, python.* java")
