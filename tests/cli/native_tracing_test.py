"""What is particular to tracing C and C++: published programs, other compilers, and bad endings."""

import json
import os
import platform
import re
import shutil
import sys
import unittest

from harness import REFERENCE, TOOLCHAINS, ProgramTest

sys.path.insert(0, os.path.dirname(__file__))
import tracing_test as tracing

GRID = tracing.GRIDS[0]
READS_GRID = """#include <stdio.h>
int n, m, a[500][500], best;
int main(void) {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
  if (a[0][0] + a[0][1] + a[1][0] + a[1][1] > best) best = 1;
"""


def with_truth(source, *places):
    """Adds a logging line before each line that matches."""
    for pattern, call in places:
        source, count = re.subn(rf"(?m)^(?=.*{pattern})", lambda _: f"{call} // truth\n", source)
        assert count, pattern
    return source


@unittest.skipUnless((sys.platform, platform.machine()) == ("linux", "x86_64"), "needs x86-64 Linux")
@unittest.skipUnless(shutil.which("c++"), "needs c++")
class NativeTracing(ProgramTest):
    build_truth = tracing.TracingTest.build_truth
    assert_same_steps = tracing.TracingTest.assert_same_steps
    check = tracing.TracingTest.check

    def check_baseline(self, name, problem, *places):
        if not (REFERENCE / "baselines" / name).exists():
            self.skipTest("the baselines are absent")
        program = self.home / problem / name
        program.parent.mkdir()
        program.write_text(with_truth((REFERENCE / "baselines" / name).read_text(), *places))
        self.check(program, False)

    def test_the_published_dfs_is_exact_cpp(self):
        cells = ", ".join(f"y + tetrominos[i][{j}][0], x + tetrominos[i][{j}][1]" for j in range(4))
        self.check_baseline(
            "tetromino_dfs.cpp",
            "14500",
            (r"  max_v = max", 'truth("score");'),
            (r"if\(safe_cnt == 4\)", f'if (safe_cnt == 4) truth("score{" %d" * 8}", {cells});'),
            (r"visited\[ny\]\[nx\] = true", 'truth("enter %d %d\\nmark %d %d", ny, nx, ny, nx);'),
            (r"visited\[ny\]\[nx\] = false", 'truth("leave\\nunmark %d %d", ny, nx);'),
            (r"visited\[i\]\[j\] = true", 'truth("enter %d %d\\nmark %d %d", i, j, i, j);'),
            (r"visited\[i\]\[j\] = false", 'truth("leave\\nunmark %d %d", i, j);'),
        )

    def test_the_published_bfs_is_exact_cpp(self):
        def log(kind, board):
            return f'truth("{kind} {"%d" * 9}", {", ".join(f"{board}[{i}]" for i in range(9))});'

        self.check_baseline(
            "kliza_bfs.cpp",
            "25140",
            (r"que.push\(vecS", log("push", "vecS")),
            (r"que.push\(cur", log("push", "cur")),
            (r"int d = mp", log("pop", "cur")),
        )

    def watch(self, source, *words, name="a.c", **changes):
        (self.home / name).write_text(source)
        words = "watch", "tetromino", "--format=json", *words, name, "-"
        return [json.loads(line) for line in self.answer(*words, given=GRID, **{**TOOLCHAINS, **changes}).splitlines()]

    def test_a_bad_ending_keeps_what_came_before_and_names_its_line(self):
        for last_line, reason in ("*(volatile int *)0 = 1;", "crashed"), ("for (;;) n++;", "time"):
            *events, end = self.watch(f"{READS_GRID}{last_line}\n}}\n", "--time-limit=0.1")
            self.assertEqual((end["reason"], end["line"]), (reason, 7))
            scores = [(sorted(event["cells"]), event["line"]) for event in events if event["event"] == "score"]
            self.assertEqual(scores, [([[0, 0], [0, 1], [1, 0], [1, 1]], 6)])

    def test_a_run_that_depends_on_optimising_is_told_apart(self):
        end = self.watch(READS_GRID + '#ifdef __OPTIMIZE__\nputs("1");\n#endif\n}\n')[-1]
        self.assertEqual((end["output"], end["same_output"]), ("1\n", False))

    @unittest.skipUnless(shutil.which("clang"), "needs clang")
    def test_clang_shows_what_gcc_does(self):
        (self.home / "tools").mkdir()
        (self.home / "tools/cc").symlink_to(shutil.which("clang"))
        source = tracing.TRUTH_LINE.sub("", (tracing.FOLDER / "14500/dfs_macro_max.c").read_text())
        own, by_clang = (
            [tracing.step_of(event) for event in self.watch(source, **changes) if event["event"] in ("score", "mark", "unmark")]
            for changes in ({}, {"PATH": f"{self.home}/tools:{os.environ['PATH']}"})
        )
        self.assertGreater(len(own), 1000)
        self.assert_same_steps(by_clang, own, {"score", "mark", "unmark"})
