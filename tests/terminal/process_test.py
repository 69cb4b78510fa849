"""The real program on a pty: how it starts, rests and ends."""

import os
import random
import resource
import signal
import subprocess
import termios
import time
import unittest
from pathlib import Path

from harness import PROGRAM, ProgramTest, Pty, environment


def switches(terminal):
    """How often any of the program's threads has gone to sleep."""
    lines = [line for file in Path(f"/proc/{terminal.process.pid}/task").glob("*/status") for line in file.read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if "ctxt_switches" in line)


class Process(ProgramTest):
    def assert_restored(self, terminal):
        self.assertEqual(termios.tcgetattr(terminal.slave), terminal.modes)
        for on, off in [("1049h", "1049l"), ("1000h", "1000l"), ("1002h", "1002l"), ("2004h", "2004l"), ("25l", "25h")]:
            self.assertGreater(terminal.output.rfind(f"\x1b[?{off}".encode()), terminal.output.rindex(f"\x1b[?{on}".encode()), on)

    def test_every_way_out_restores_the_terminal(self):
        ways = [("q", 0), ("\x03", -signal.SIGINT)]
        ways += [(number, -number) for number in (signal.SIGTERM, signal.SIGINT, signal.SIGSEGV, signal.SIGABRT)]
        for way, status in ways:
            with self.subTest(way):
                terminal = self.start("tetromino", "--play", prepare=lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)))
                terminal.see("PLAYING")
                terminal.send(way) if isinstance(way, str) else terminal.process.send_signal(way)
                self.assertEqual(terminal.wait(), status)
                self.assert_restored(terminal)

    def test_an_answer_that_comes_with_the_last_key_is_not_waited_for(self):
        terminal = self.start("tetromino")
        terminal.see("PAUSED")
        terminal.idle(0.3)
        terminal.answers = False
        before = terminal.frames
        terminal.send("l")
        terminal.until(lambda: terminal.frames > before)
        terminal.send("q\x1b[0n")
        terminal.until(lambda: terminal.process.poll() is not None, timeout=4)

    def test_ctrl_z_and_fg(self):
        script = '"$0" tetromino; echo suspended; read line; fg'
        terminal = Pty(["bash", "--norc", "-mc", script, PROGRAM], environment(self.home))
        self.addCleanup(terminal.close)
        terminal.see("PAUSED")
        terminal.send("l\x1a")
        terminal.until(lambda: "suspended" in terminal.text())
        self.assert_restored(terminal)
        terminal.output.clear()
        terminal.send("\n")
        terminal.until(lambda: "step1/" in terminal.text())
        terminal.send("q")
        self.assertEqual(terminal.wait(), 0)

    def test_a_suspended_game_can_be_killed(self):
        script = '"$0" tetromino; pid=$(jobs -p); kill %1; while kill -0 $pid; do sleep 0.1; done; echo gone'
        terminal = Pty(["bash", "--norc", "-mc", script, PROGRAM], environment(self.home))
        self.addCleanup(terminal.close)
        terminal.see("PAUSED")
        terminal.send("\x1a")
        terminal.until(lambda: "gone" in terminal.text())

    def test_hang_up_ends_it_even_with_sighup_ignored(self):
        for arguments in (["tetromino", "--play"], ["kliza", "--size=5", "--optimal"], []):
            terminal = self.start(*arguments, prepare=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
            terminal.see("? help")
            os.close(terminal.master)
            terminal.master = -1
            self.assertIn(terminal.process.wait(timeout=10), (0, -signal.SIGHUP))

    def test_terminal_that_cannot_show_a_screen_points_to_solve(self):
        for name in ("dumb", "no-such-terminal", ""):
            terminal = self.start("kliza", env={"TERM": name})
            self.assertEqual(terminal.wait(), 2)
            self.assertIn("tilescopesolve", terminal.text())
            self.assertEqual(termios.tcgetattr(terminal.slave), terminal.modes)

    def test_newer_terminal_runs_without_its_entry(self):
        for name in ("xterm-kitty", "xterm-ghostty", "xterm-not-written-yet", "wezterm-not-written-yet"):
            terminal = self.start("kliza", "123/45X/786", env={"TERM": name})
            terminal.see("THIS SOLVE")
            terminal.send("\x1bOA")
            terminal.see("Solved!")

    def test_status_replies_never_reach_the_shell(self):
        no_core = lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        cases = [(way, delay, frames) for way in ("q", "\x03", signal.SIGQUIT) for delay, frames in ((0.3, 1), (0.8, 4))]
        for way, delay, frames in cases:
            with self.subTest(way=way, delay=delay):
                terminal = self.start("tetromino", "--play", prepare=no_core)
                terminal.answers = False
                due, asked, left = [], 0, False
                while terminal.process.poll() is None or due:
                    terminal.pump(0.005)
                    due += [time.monotonic() + delay] * (terminal.frames - asked)
                    asked = terminal.frames
                    if due and time.monotonic() >= due[0]:
                        due.pop(0)
                        terminal.send("\x1b[0n")
                    if asked >= frames and not left:
                        left = True
                        terminal.send(way) if isinstance(way, str) else terminal.process.send_signal(way)
                terminal.idle(0.1)
                self.assertNotIn(b"^[[0n", terminal.output)
                self.assert_restored(terminal)

    def test_alt_keys_neither_leave_nor_freeze_a_search(self):
        terminal = self.start("tetromino", "--size=100")
        terminal.see("PAUSED")
        terminal.send("1" + "+" * 7 + " ")
        for keys in ("\x1bb", "\x1b\x1bOD", "\x1bO2Q", "\x1bOl", "\x1b]", "\x1bP", "\x1b_", "\x1b[", "\x1bO"):
            before = terminal.frames
            terminal.send(keys)
            terminal.until(lambda: terminal.frames > before + 10, timeout=4)
        self.assertNotIn(b"\x1b=", terminal.output)
        terminal.send("\x1b]\x03")
        self.assertEqual(terminal.wait(), -signal.SIGINT)

    def test_kinds_of_terminal(self):
        cases = [
            ("xterm-256color", {}, [], rb"48;5;\d+m", rb"48:2:"),
            ("tmux-256color", {}, [], rb"48;5;\d+m", rb"48:2:"),
            ("xterm-direct", {}, [], rb"48[:;]2[:;]+255[:;]135[:;]135", rb"48;5;"),
            ("linux", {}, [], rb"\[4[1-7]m", rb"48;5;"),
            ("vt100", {}, [], rb"\[[0-9;]*7m", rb"\[[34]\dm|\?1000h"),
            ("xterm-256color", {"NO_COLOR": "1"}, [], rb"\[[0-9;]*7m", rb"[34]8;5;|\[[34][0-7]m"),
            ("xterm-256color", {"LANG": "C"}, [], rb"48;5;", rb"[\x80-\xff]"),
            ("xterm-256color", {}, ["--ascii", "--no-mouse", "--no-animation"], rb"48;5;", rb"[\x80-\xff]|\?1000h"),
            ("xterm-256color", {}, ["--theme=high-contrast"], rb"48;5;209m", rb"48;5;210m"),
        ]
        for name, changes, flags, wanted, unwanted in cases:
            if subprocess.run(["infocmp", name], capture_output=True).returncode:
                continue
            with self.subTest(name=name, changes=changes, flags=flags):
                terminal = self.start("kliza", "123/45X/786", *flags, env={"TERM": name, **changes})
                terminal.see("THIS SOLVE")
                terminal.send("\x1b[A")
                terminal.see("Solved!")
                terminal.send("q")
                self.assertEqual(terminal.wait(), 0)
                self.assertRegex(bytes(terminal.output), wanted)
                self.assertNotRegex(bytes(terminal.output), unwanted)

    def test_a_thousand_rapid_resizes(self):
        terminal = self.start("tetromino", env={"COLUMNS": "50", "LINES": "15"})
        terminal.see("PAUSED")
        terminal.send("lll")
        terminal.see("step 3/")
        sizes = random.Random(1)
        for size in [(1, 1), (400, 120)] + [(sizes.randint(1, 400), sizes.randint(1, 120)) for _ in range(998)]:
            terminal.resize(*size)
            terminal.pump(0.001)
        terminal.resize(80, 24)
        terminal.idle(0.3)
        terminal.output.clear()
        terminal.see("CALL STACK")
        terminal.see("step 3/")

    def test_puzzle_from_a_pipe_and_keys_from_the_terminal(self):
        terminal = self.start("tetromino", stdin=subprocess.PIPE)
        terminal.see("Opening the puzzle")
        with terminal.process.stdin as pipe:
            pipe.write(b"1 4\n5 6 7 8\n")
        terminal.see("PAUSED")
        terminal.send("G")
        terminal.see("= 26")

    @unittest.skipUnless(Path("/proc/self/task").exists(), "needs Linux's /proc")
    def test_an_idle_screen_never_wakes(self):
        starts = [], ["tetromino"], ["kliza"], ["kliza", "--view=bfs", "413/725/X86"]
        terminals = [self.start(*arguments) for arguments in starts]

        def switches_after(seconds):
            for terminal in terminals * 10:
                terminal.idle(seconds / 10 / len(terminals))
            return list(map(switches, terminals))

        for terminal in terminals:
            terminal.see("? help")
        before = switches_after(1)
        self.assertEqual(switches_after(0.7), before)

    def test_frames_are_dropped_while_the_terminal_lags(self):
        terminal = self.start("tetromino", "--size=100")
        terminal.see("PAUSED")
        terminal.send("+++++ ")
        terminal.until(lambda: terminal.frames > 10)
        terminal.answers = False
        before = terminal.frames
        terminal.idle(1)
        self.assertLess(terminal.frames - before, 10)
        terminal.send("q")
        self.assertEqual(terminal.wait(), 0)

    def test_it_finds_its_data(self):
        terminal = self.start()
        terminal.see("Lessons")
        terminal.send("k\r")
        terminal.see("Why a queue?")
        terminal.send("\r")
        terminal.see("step 0/")

    def test_korean_by_locale_and_by_setting(self):
        self.start("tetromino", env={"LANG": "ko_KR.UTF-8"}).see("이어진 네 칸")
        terminal = self.start()
        terminal.see("Lessons")
        terminal.send(",\r\r")
        terminal.see("설정")
        terminal.send("ㅂ")
        self.assertEqual(terminal.wait(), 0)
        self.start("tetromino").see("이어진 네 칸")
