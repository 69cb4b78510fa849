"""Input that is endless, huge or not text, and output that cannot be written."""

import os
import shlex
import subprocess
import unittest

from harness import PROGRAM, SANITIZED, ProgramTest, environment


class Limits(ProgramTest):
    def shell(self, line, megabytes=256):
        cap = "" if SANITIZED else f"ulimit -v {megabytes * 1024} 2>/dev/null; "
        done = subprocess.run(
            cap + line.replace("tilescope", shlex.quote(PROGRAM)),
            shell=True,
            capture_output=True,
            text=True,
            cwd=self.home,
            env=environment(self.home),
            timeout=600,
        )
        return done.returncode, done.stdout, done.stderr

    def test_refusals(self):
        cases = [
            ("cat /dev/zero", "tetromino kliza", "binary data"),
            ("yes", "tetromino kliza", "there is no"),
            ("yes ''", "tetromino kliza", "gave up after"),
            ("yes '# note'", "tetromino kliza", "gave up after"),
            ("yes 1 | tr -d '\\n'", "tetromino kliza", "line is too long"),
            ("yes '['", "tetromino kliza", "line is too long"),
            ("yes '1 2 3'", "tetromino", "too many rows"),
            ("yes 12345678X", "kliza", "too many boards"),
            ("seq -s ' ' 10001", "tetromino", "too many columns"),
            ("seq 202 | paste - -", "kliza", "too large"),
            ("printf '10000 10000\\n'", "tetromino", "promises 10000 rows"),
        ]
        for source, modes, cause in cases:
            for mode in modes.split():
                with self.subTest(source=source, mode=mode):
                    status, output, errors = self.shell(f"{source} | tilescope solve {mode}")
                    self.assertEqual((status, output), (2, ""))
                    self.assertIn(cause, errors)
        self.assertEqual(self.call("solve", "kliza", "."), (2, "", ".: this is a folder, not a puzzle file\n"))

    def test_extreme_values_do_not_overflow(self):
        for value in (100000000, -100000000):
            self.assertEqual(self.answer("solve", "tetromino", given=f"{value} " * 4), f"{4 * value}\n")

    @unittest.skipIf(SANITIZED, "memory cannot be capped")
    def test_a_grid_larger_than_memory_streams(self):
        line = "tilescope gen tetromino --size 2000x10000 --min 7 --max 7 | tilescope solve tetromino"
        self.assertEqual(self.shell(line, megabytes=32), (0, "28\n", ""))

    @unittest.skipIf(SANITIZED, "memory cannot be capped")
    def test_short_memory_gives_the_same_answers(self):
        (self.home / "boards").write_text(self.answer("gen", "kliza", "--size=4", "--seed=1", "--count=30"))
        expected = self.answer("solve", "kliza", "boards")
        self.assertEqual(self.shell("tilescope solve kliza boards", megabytes=48), (0, expected, ""))

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_failed_write_is_an_error(self):
        for command in ("solve kliza 12345678X", "gen tetromino", "check kliza 12345678X 0", "--help"):
            status, _, errors = self.shell(f"tilescope {command} >/dev/full")
            self.assertEqual(status, 2)
            self.assertIn("cannot write to standard output", errors)
