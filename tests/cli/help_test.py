"""Each command's --help, held against what the command takes, the manual and the completions."""

import re
import shlex
import shutil
import subprocess
import unittest

from harness import PROGRAM, ROOT, ProgramTest, environment

WITH_PUZZLE = ["", "solve", "gen", "check", "judge", "watch", "render", "link", "code"]
COMMANDS = [f"{word} {puzzle}".split() for word in WITH_PUZZLE for puzzle in ("tetromino", "kliza")] + [["lesson"], ["records"]]
ARGUMENTS = {"check": ["a", "b"], "lesson": ["a"], "watch": ["a"]}
COMPLETIONS = ROOT / "data/completions"


class Help(ProgramTest):
    def options_of(self, *command):
        return dict(re.findall(r"^  (--[a-z-]+)(=?)", self.answer(*command, "--help"), re.M))

    def test_help_lists_exactly_the_options_that_a_command_takes(self):
        every = self.options_of()
        for command in COMMANDS:
            listed = self.options_of(*command)
            for option in every.keys() - {"--help", "--version", "--threads"}:
                # A bad --threads is refused after the other options are checked, and before any work.
                given = option + ("=1" if every[option] else "")
                errors = self.call(*command, *ARGUMENTS.get(command[0], []), given, "--threads=0")[2]
                self.assertEqual("does not apply" not in errors, option in listed, (command, option))

    def test_help_lists_exactly_the_formats_that_a_command_has(self):
        for command in filter(lambda words: "--format" in self.options_of(*words), COMMANDS):
            (listed,) = re.findall(r"--format=FORMAT +(.*)", self.answer(*command, "--help"))
            errors = self.call(*command, *ARGUMENTS.get(command[0], []), "--format=none")[2]
            self.assertIn(f"expected {listed}\n", errors)

    def test_each_command_is_in_the_overview_and_the_manuals_and_its_example_parses(self):
        words = re.findall(r"^  ([a-z]+) +[A-Z]", self.answer("--help"), re.M)
        self.assertEqual(set(words), {command[0] for command in COMMANDS} - {"tetromino", "kliza"})
        for word in words:
            text = self.answer(word, "--help")
            self.assertTrue(text.startswith(f"Usage: tilescope {word} "))
            self.assertLessEqual(max(map(len, text.splitlines())), 80)
            self.assertIn(f".B {word}\n", (ROOT / "docs/tilescope.6").read_text())
            self.assertIn(f"tilescope {word} ", (ROOT / "docs/scripting.md").read_text())
            example = text.splitlines()[-1].split("tilescope ")[1].split()
            self.assertEqual(example[0], word)
            self.assertIn("'0' for --threads", self.call(*example, "--threads=0")[2])

    def assert_completes(self, shell, script_for):
        for command in [[], *COMMANDS]:
            script = script_for(shlex.join([PROGRAM, *command]), len(command))
            done = subprocess.run([shell, "-c", script], capture_output=True, text=True, env=environment(self.home), check=True)
            offered = re.findall(r"^(?:\(- \*\))?(--[a-z-]+)", done.stdout, re.M)
            self.assertEqual(set(offered), self.options_of(*command).keys(), command)

    def test_bash_offers_the_same_options(self):
        source = shlex.quote(str(COMPLETIONS / "tilescope"))
        self.assert_completes(
            "bash",
            lambda line, count: f'. {source}; COMP_WORDS=({line} --); COMP_CWORD={count + 1}; _tilescope; printf "%s\\n" "${{COMPREPLY[@]}}"',
        )

    @unittest.skipUnless(shutil.which("zsh"), "zsh is absent")
    def test_zsh_offers_the_same_options(self):
        source = shlex.quote(str(COMPLETIONS / "_tilescope"))
        self.assert_completes(
            "zsh", lambda line, count: f"_arguments() {{ print -rl -- $@ }}; words=({line} --); CURRENT={count + 2}; . {source}"
        )

    @unittest.skipUnless(shutil.which("fish"), "fish is absent")
    def test_fish_offers_the_same_options(self):
        source = shlex.quote(str(COMPLETIONS / "tilescope.fish"))
        self.assert_completes("fish", lambda line, count: f"source {source}; complete -C {shlex.quote(line + ' --')}")
