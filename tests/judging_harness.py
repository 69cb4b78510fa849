"""What the judge's tests share: a program that misbehaves to order, and a table of right answers."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, TOOLCHAINS, ProgramTest

COUNTS = ["judge", "kliza", "--problem=1525", "--threads=2"]
ON_LINUX = unittest.skipUnless(sys.platform == "linux", "only Linux shows a process's descendants")

# Each looks its board up in TABLE, where the answer follows it, so that they all start and end quickly.
C = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
  char board[10] = "";
  for (int i = 0; i < 9; i++) if (scanf(" %c", board + i) != 1) return 1;
#ifdef ONLINE_JUDGE
  printf("%d\\n", atoi(strstr("TABLE", board) + 9));
#endif
}
"""
JAVA_MAIN = """public static void main(String[] arguments) throws Exception {
  String board = new String(System.in.readAllBytes()).replaceAll("\\\\s", "");
  System.out.println("TABLE".split(board)[1].split(";")[0].trim());
}"""
PYTHON = 'print("TABLE".split("".join(open(0).read().split()))[1].split(";")[0])\n'


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class JudgeTest(ProgramTest):
    """After every test, nothing that the judge started or wrote may be left."""

    shared = None

    def setUp(self):
        super().setUp()
        if not JudgeTest.shared:
            self.prepare()
        self.scratch = self.home / "scratch"
        self.scratch.mkdir()
        self.unruly = Path(self.shared.name, "unruly")
        self.env = {
            **TOOLCHAINS,
            "TMPDIR": str(self.scratch),
            "PIDS": str(self.home / "pids"),
            "OVERSTAYED": str(self.home / "overstayed"),
            "ANSWERS": str(Path(self.shared.name, "answers")),
        }

    def prepare(self):
        JudgeTest.shared = tempfile.TemporaryDirectory(prefix="tilescope-test-")
        folder = Path(self.shared.name)
        subprocess.run(["cc", ROOT / "tests/fixtures/unruly.c", "-o", folder / "unruly"], check=True)
        self.answer(*COUNTS, "--export", folder)
        lines = {f"{''.join(p.read_text().split())} {p.with_suffix('.ans').read_text()}" for p in folder.glob("*.in")}
        (folder / "answers").write_text("".join(lines))
        JudgeTest.table = "".join(lines).replace("\n", ";")

    def tearDown(self):
        self.assert_nothing_left()

    def pids(self):
        file = self.home / "pids"
        return list(map(int, file.read_text().split())) if file.exists() else []

    def assert_nothing_left(self):
        self.assertEqual(list(self.scratch.iterdir()), [])
        self.assertFalse((self.home / "overstayed").exists(), "it was not stopped at its limit")
        if sys.platform == "linux":
            self.assertEqual(list(filter(is_alive, self.pids())), [])
        (self.home / "pids").unlink(missing_ok=True)

    def write(self, name, text, mode=0o644):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.replace("TABLE", self.table).encode(errors="surrogateescape"))
        path.chmod(mode)
        return name

    def judge(self, *arguments, problem=COUNTS, **changes):
        return self.call(*problem, *arguments, **{**self.env, **changes})

    def report(self, *arguments, **changes):
        status, output, errors = self.judge("--format=json", *arguments, **changes)
        self.assertEqual(errors, "")
        report = json.loads(output)
        self.assertEqual(status, 0 if report["verdict"] == "accepted" else 1)
        return report

    def expect(self, verdict, *arguments, **changes):
        report = self.report(*arguments, **changes)
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def refused(self, words, *arguments, **changes):
        status, output, errors = self.judge(*arguments, **changes)
        self.assertEqual((status, output), (2, ""), errors)
        self.assertIn(words, errors)

    def need(self, tool):
        if not shutil.which(tool):
            self.skipTest(f"{tool} is not installed")
