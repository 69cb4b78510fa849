"""Rules about the project itself: includes, the manual, the completions and the translations."""

import re
import subprocess
import sys

from harness import ROOT, ProgramTest

MAY_INCLUDE = {
    "base": "",
    "text": "base",
    "tetromino": "base text",
    "kliza": "base text",
    "store": "base text tetromino kliza",
    "gfx": "base",
    "cli": "base text tetromino kliza store",
    "term": "base text tetromino kliza store gfx ui shell",
}


class Project(ProgramTest):
    def test_includes_point_one_way(self):
        for layer, allowed in MAY_INCLUDE.items():
            files = list((ROOT / "src" / layer).rglob("*.[ch]"))
            self.assertTrue(files)
            for file in files:
                text = file.read_text()
                self.assertLessEqual(set(re.findall(r'#include "(\w+)/', text)), {layer, *allowed.split()}, file)
                self.assertTrue(layer == "term" or "curses.h" not in text, file)
                if layer in ("tetromino", "kliza"):
                    self.assertNotRegex(text, r"\b(printf|fprintf|puts|exit|time|Clock_now)\(", file)

    def test_help_manual_and_completions_name_the_same_options(self):
        options = set(re.findall(r"^  --([a-z-]+)", self.answer("--help"), re.M))
        self.assertGreater(len(options), 20)
        patterns = {
            "docs/tilescope.6": r"^\.BI? \\-\\-([a-z\\-]+)",
            "docs/command-line.md": r"^\| `--([a-z-]+)",
            "data/completions/tilescope": r"(?<= )--([a-z][a-z-]+)(?=[ ')\n])",
            "data/completions/_tilescope": r"--([a-z-]+)=?\[",
            "data/completions/tilescope.fish": r" -l ([a-z-]+)",
        }
        for name, pattern in patterns.items():
            named = {option.replace("\\", "") for option in re.findall(pattern, (ROOT / name).read_text(), re.M)}
            self.assertEqual(named, options, name)

    def test_every_message_is_translated(self):
        done = subprocess.run([sys.executable, ROOT / "data/po/update.py", "--check"], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
