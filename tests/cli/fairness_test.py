"""A verdict depends on the program: not on the machine, the editor, the locale or the command that is asked."""

import shutil
import subprocess

from harness import PROGRAM, environment
from judging_harness import C, ON_LINUX, PYTHON, JudgeTest


class Limits(JudgeTest):
    @ON_LINUX
    def test_only_sleep_is_held_against_a_program(self):
        """Linux shows a parent that is held up by vfork as it shows a wait for a disk. For a core, see the unit tests."""
        source = """#include <stdlib.h>
        #include <sys/stat.h>
        #include <unistd.h>
        int main(void) {
          if (chdir(getenv("HOME")) == 0 && mkdir("first", 0700) == 0 && vfork() == 0) _exit(sleep(2));
          execl(getenv("RIGHT"), "right", (char *)0);
        }"""
        subprocess.run(["cc", self.write("a.c", source)], cwd=self.home, check=True)
        self.expect("accepted", "--time-limit=0.2", "a.out", RIGHT=str(self.unruly))

    def test_limits_are_printed_and_only_the_default_is_stretched(self):
        report = self.expect("accepted", self.unruly)
        self.assertTrue(report["time_limit_ms"] >= 2000 and report["time_limit_ms"] % 1000 == 0, report)
        self.assertEqual(report["memory_limit_kb"], 32 << 10)
        self.assertRegex(" ".join(self.judge(self.unruly)[1].split()), r"Limits: \d+.00 s and 32 MB\.")
        self.assertEqual(self.expect("runtime-error", "--time-limit=0.75", self.write("a.py", "1/0"))["time_limit_ms"], 750)
        self.assertTrue(self.judge("--time-limit=0.75", self.unruly)[1].replace("\n", " ").endswith("0.75 s and 32 MB. "))


class Languages(JudgeTest):
    def test_both_standards_of_cpp(self):
        self.need("c++")
        self.expect("accepted", self.write("new.cpp", C + "template <typename T> concept Any = true;\n"))
        self.expect("accepted", self.write("old.cpp", C + "int concept;\n"))
        errors = self.expect("compile-error", self.write("a.cpp", "consteval int f() { return oops; }\n"))["stderr"]
        self.assertEqual(errors.count("error"), 1, errors)

    def test_a_compiler_too_old_is_named_for_cpp(self):
        self.need("c++")
        script = f'#!/bin/sh\ncase "$1" in *20) echo "unknown: $1"; exit 1;; esac\nexec {shutil.which("c++")} "$@"\n'
        self.write("bin/c++", script, 0o755)
        report = self.report(self.write("a.cpp", "consteval int f();\n"), PATH=f"{self.home}/bin:{self.env['PATH']}")
        self.assertRegex(report["stderr"], r"(?s)a.cpp:1.*unknown: -std=gnu\+\+20")

    def test_missing_tools_are_named(self):
        self.refused("'kotlinc', which is not installed", self.write("a.kt", "fun main() {}"), PATH=str(self.home))
        self.refused("'pypy3', which is not installed", "--pypy", self.write("a.py", PYTHON), PATH=str(self.home))

    def test_pypy_runs_python(self):
        self.need("pypy3")
        self.expect("accepted", "--pypy", self.write("a.py", "import __pypy__\n" + PYTHON))

    def test_kotlin_runs_on_java(self):
        self.need("kotlinc")
        source = 'package week.one\nclass 칸\nfun main() {\n  칸()\n  error("no")\n}\n'
        self.assertEqual(self.expect("runtime-error", self.write("풀이.kt", source))["line"], 5)

    def test_a_hangul_class_needs_no_locale_in_java(self):
        self.need("javac")
        source = 'public class 풀이_1525 {\n  public static void main(String[] a) {\n    throw new Error("시작");\n  }\n}\n'
        (self.home / "a.java").write_bytes(source.encode("cp949"))
        report = self.expect("runtime-error", "a.java", LANG="")
        self.assertEqual((report["line"], report["line_text"]), (3, 'throw new Error("시작");'))

    def test_a_source_is_read_however_it_was_saved_for_python(self):
        source = '# 풀이\nraise Exception("똠" + str(len("한글")))\n'
        forms = [source.encode(name) for name in ["utf-8-sig", "utf-16", "cp949"]]
        forms += [source.replace("\n", "\r").encode(), source.replace("풀이", "coding: cp949").encode("cp949")]
        for form in forms:
            (self.home / "a.py").write_bytes(form)
            self.assertEqual(self.report("a.py")["line_finding"], "a.py:2: Exception: 똠2", form)


class Agreement(JudgeTest):
    def test_judge_and_check_agree_about_a_layout(self):
        """The unit tests compare their rules on thousands more."""
        for before, verdict, status in [("\\n", "accepted", 0), ("0", "bad-format", 1)]:
            self.write("a.sh", f'#!/bin/sh\nprintf "{before}"\n"{PROGRAM}" solve "$PUZZLE" | tr " " "\\n"\n', 0o755)
            self.expect(verdict, "a.sh", problem=["judge", "kliza"], PUZZLE="kliza")
            for puzzle, given in [("tetromino", "4 4\n" + "1 1 1 1\n" * 4), ("kliza", "123/456/X78")]:
                env = environment(self.home, PUZZLE=puzzle)
                output = subprocess.run([self.home / "a.sh"], input=given.encode(), env=env, capture_output=True).stdout
                self.assertEqual(self.call("check", puzzle, self.write("given", given), "-", "--format=judge", given=output)[0], status)
