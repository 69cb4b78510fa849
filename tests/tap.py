"""Runs one file of unittest cases, and reports in TAP for automake."""

import importlib.util
import sys
import unittest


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
loader = unittest.TestLoader()
loader.testNamePatterns = sys.argv[2:] or None
suite = loader.loadTestsFromModule(module)
print(f"1..{suite.countTestCases()}")
suite.run(TapResult())
