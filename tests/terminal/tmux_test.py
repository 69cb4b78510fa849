"""The real program in tmux, whose screen shows what a user would see."""

import shutil
import subprocess
import time
import unittest

from harness import PROGRAM, ProgramTest, environment


@unittest.skipUnless(shutil.which("tmux"), "tmux is absent")
class InTmux(ProgramTest):
    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", self.home / "socket", *arguments]
        return subprocess.run(command, env=environment(self.home), cwd=self.home, capture_output=True, text=True).stdout

    def open(self, *arguments):
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "env", PROGRAM, *arguments)
        self.addCleanup(self.close)
        self.see("? help")

    def close(self):
        """Quits first: a program that is hung up on goes on saving into the home being removed."""
        self.tmux("send-keys", "q")
        deadline = time.monotonic() + 30
        while self.tmux("list-panes") and time.monotonic() < deadline:
            time.sleep(0.03)
        self.tmux("kill-server")

    def see(self, text):
        deadline = time.monotonic() + 60
        while text not in " ".join((screen := self.tmux("capture-pane", "-p")).split()):
            self.assertLess(time.monotonic(), deadline, f"never saw {text!r} in:\n{screen}")
            time.sleep(0.03)

    def test_from_home_to_the_winner(self):
        self.open()
        self.tmux("send-keys", "Enter")
        self.see("PLAYING")
        self.tmux("send-keys", "Home", "Right", "PageDown")
        self.see("step 2/")
        self.tmux("send-keys", *"+" * 10, "Space")
        self.see("The winner is Z90")
        self.tmux("send-keys", "Home", "Tab")
        self.see("[Shapes]")
        self.tmux("send-keys", "Escape")
        self.see("Lessons")

    def test_playing_replaying_and_taking_over(self):
        self.open("kliza", "413/725/X86")
        self.tmux("send-keys", "Down", "s", "Tab")
        self.see("Look anyway?")
        self.tmux("send-keys", "y")
        self.see("SHORTEST SOLUTION: 4 moves")
        self.tmux("send-keys", "Right", "Right", "Enter", "Left", "Up")
        self.see("Solved in 6 moves")

    def test_no_key_is_dropped_during_glides(self):
        self.open("kliza", "867/254/3X1")
        self.tmux("send-keys", *["Left", "Right"] * 100)
        self.see("moves 200")

    def test_resizing(self):
        self.open("tetromino", "--step=1")
        self.tmux("resize-window", "-x", "30", "-y", "8")
        self.see("Needs 40x12")
        self.tmux("resize-window", "-x", "160", "-y", "48")
        self.see("CALL STACK")

    def test_pasting(self):
        self.open("kliza")
        self.tmux("set-buffer", "quite a title\n1 4\n5 6 7 8\n")
        self.tmux("paste-buffer", "-p")
        self.see("1x4 pasted text")
