"""Runs one file of unittest cases, and reports in TAP for automake.

Usage: tap.py FILE [PATTERN...]. Patterns choose tests as in suite.h.
"""

import importlib.util
import os
import sys
import unittest
from fnmatch import fnmatchcase


def is_chosen(test, patterns):
    def matches(pattern):
        return any(fnmatchcase(name, pattern) for name in (test.id(), test.id().split(".")[-1]))

    wanted = [pattern for pattern in patterns if pattern[0] != "!"] or ["*"]
    return any(map(matches, wanted)) and not any(matches(pattern[1:]) for pattern in patterns if pattern[0] == "!")


class TapResult(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.before = len(self.errors), len(self.failures), len(self.skipped)

    def stopTest(self, test):
        errors, failures, skipped = self.before
        problems = self.errors[errors:] + self.failures[failures:]
        skip = f" # SKIP {self.skipped[-1][1]}" if self.skipped[skipped:] else ""
        print("not ok" if problems else "ok", "-", test.id().split(".")[-1] + skip)
        for case, trace in problems[:3]:
            for line in f"{case}\n{trace}".splitlines():
                print("#", line)
        sys.stdout.flush()


spec = importlib.util.spec_from_file_location("cases", sys.argv[1])
module = importlib.util.module_from_spec(spec)
spec.loader.exec_module(module)
patterns = sys.argv[2:] or os.environ.get("TILESCOPE_TESTS", "").split()
groups = unittest.TestLoader().loadTestsFromModule(module)
suite = unittest.TestSuite(test for group in groups for test in group if is_chosen(test, patterns))
print(f"1..{suite.countTestCases()}")
sys.exit(not suite.run(TapResult()).wasSuccessful())
