"""The judge names the line at which a program goes wrong. In each source, HERE marks it."""

import shutil

from judging_harness import C, JudgeTest

HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n"
# It goes wrong on the first board alone, so that a limit is waited for only once.
ONCE = "import sys\nif sys.stdin.read().split() != list('123456780'): sys.exit()\n"
SPINS = ONCE + "seen = []\nwhile True:\n    x = len(seen)\n    if x not in seen:  # HERE\n        seen.append(x)\n"


class FaultyLine(JudgeTest):
    def check(self, name, source, verdict, words, *options):
        report = self.expect(verdict, *options, self.write(name, source))
        number, line = next((n, line) for n, line in enumerate(source.splitlines(), 1) if "HERE" in line)
        self.assertEqual((report["line"], report["line_text"][:40]), (number, line.strip()[:40]), report)
        said = report["warning" if verdict == "accepted" else "line_finding"]
        self.assertIn(f"{name}:{number}:", said)
        self.assertIn(words, said)
        self.assertIsNone(report["line_finding" if verdict == "accepted" else "warning"])

    def test_crashes_and_wrong_answers_in_c(self):
        for body, verdict, words in [
            ("int *p = malloc(40);\nfree(p);\nprintf(\"%d\", p[5] | 64); // HERE", "wrong-answer", "has freed"),
            ("int n = 0;\nscanf(\"%d\", n); // HERE", "runtime-error", "not its own"),
            ("static int a[4][4];\nint i = getchar();\na[i << 20][0] = 1; // HERE\nreturn a[0][i];", "runtime-error", "out of bounds"),
            ("int i = 0;\noops(; // HERE", "compile-error", "error"),
        ]:
            with self.subTest(body):
                self.check("내 풀이.c", f"{HEADERS}int main(void) {{\n{body}\n}}\n", verdict, words)

    def test_recursion_is_blamed_on_the_call(self):
        source = "volatile int seen[9];\nint go(int x) {\nseen[x % 9]++;\nreturn go(x + 1) - seen[0]; // HERE\n}\n"
        self.check("a.c", source + "int main(void) { return go(0); }\n", "memory-limit", "")
        source = "def name(x):\n    return str(x)\ndef go(x):\n    name(x)\n    go(x + 1)  # HERE\ngo(0)\n"
        self.check("a.py", source, "runtime-error", "RecursionError")

    def test_an_endless_loop_in_c(self):
        source = """int main(void) {
          static volatile int sum, a = 1, b = 1;
          for (int k = 0; k < 3; k++) {
            for (int i = 0; i < 3; sum = 0) { // HERE
              for (int j = 0; j < 99; j++) sum += a;
              for (int j = 0; j < 99; j++) sum += b;
            }
          }
        }"""
        self.check("a.c", source, "time-limit", "in this loop", "--time-limit=0.05")

    def test_a_container_in_cpp(self):
        self.need("c++")
        source = "#include <vector>\nint main() {\nstd::vector<int> v;\nreturn v.back(); // HERE\n}\n"
        self.check("a.cpp", source, "runtime-error", "empty container")

    def test_an_accepted_program_is_warned_of_undefined_behaviour(self):
        clean = self.expect("accepted", self.write("a.c", C.replace("#endif", "malloc(9);\n#endif")))
        self.assertEqual([clean[key] for key in ["line", "line_text", "line_finding", "warning"]], [None] * 4)
        lucky = C.replace("#endif", "volatile char *p = malloc(9);\np[9] = 0; // HERE\n#endif")
        self.check("a.c", lucky, "accepted", "outside an array")
        self.assertRegex(self.judge("a.c")[1], r"\na.c:10: Warning: .*\n +10 \| p\[9\] = 0; // HERE\n$")

    def test_a_compiler_without_sanitizers_is_named(self):
        self.write("bin/cc", f'#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac\nexec {shutil.which("cc")} "$@"\n', 0o755)
        source = self.write("a.c", "int main(void) { return *(volatile int *)0; }")
        self.assertIn("'cc' needs AddressSanitizer", self.judge(source, PATH=f"{self.home}/bin:{self.env['PATH']}")[1])

    def test_exceptions_in_python(self):
        source = "import json\ndef read():\n    return json.loads('{')  # HERE\ntry:\n    {}[0]\nexcept KeyError:\n    read()\n"
        self.check("a.py", source, "runtime-error", "JSONDecodeError")
        self.check("a.py", "a = 1\nb = (  # HERE\n", "compile-error", "SyntaxError")

    def test_limits_in_python(self):
        self.check("a.py", SPINS, "time-limit", "time here", "--time-limit=0.1")
        self.check("a.py", ONCE + "rows = 9\ngrid = [0] * (40 << 20)  # HERE\n", "memory-limit", "memory grows")

    def test_pypy_limits_in_python(self):
        self.need("pypy3")
        self.check("a.py", SPINS, "time-limit", "time here", "--time-limit=0.2", "--pypy")

    def test_an_endless_loop_in_java(self):
        self.need("javac")
        source = """package a;
        class Spin {
          static volatile int sum;
          public static void main(String[] arguments) {
            for (int i = 0; i < 4;) sum += i; // HERE
          }
        }"""
        self.check("spin.java", source, "time-limit", "time here", "--time-limit=0.1")

    def test_the_line_stays_text(self):
        self.write("a.py", "x = '\x1b[2J%s\u202e' + 1\n")
        self.assertIn("1 | x = '?[2J%s?' + 1\n", self.judge("a.py")[1])
