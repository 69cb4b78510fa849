"""Hovering and copying, on a pty."""

import base64
import re
import resource
import signal

from harness import PROGRAM, ProgramTest, Pty, environment

WARM_UP = "413/725/X86"
# A place within each cell of a 3x3 board at 80x24.
PLACES = [(x, y) for y in (5, 11, 17) for x in (8, 20, 32)]


def hover(cell):
    return "\x1b[<35;{};{}M".format(*PLACES[cell])


def mouse_mode(terminal):
    """As xterm keeps it: setting a mode replaces the last, and resetting any turns the mouse off."""
    changes = re.findall(rb"\x1b\[\?(100[0-3])([hl])", terminal.output)
    return int(changes[-1][0]) if changes and changes[-1][1] == b"h" else None


class Hover(ProgramTest):
    def copied(self, terminal):
        request = re.compile(rb"\x1b\]52;c;([^\a]*)\a")
        terminal.send("\x19")
        terminal.until(lambda: request.search(terminal.output))
        return base64.b64decode(request.search(terminal.output)[1], validate=True).decode()

    def test_no_move_is_dropped_at_twenty_a_second_or_in_one_write(self):
        terminal = self.start("kliza", WARM_UP, "--hover")
        terminal.until(lambda: mouse_mode(terminal) == 1003)
        lap = [3, 4, 7, 6]
        for cell in lap * 10:
            terminal.send(hover(cell))
            terminal.idle(0.05)
        terminal.send("".join(map(hover, lap * 70)))
        self.assertEqual(self.copied(terminal), f"board {WARM_UP}\ngoal standard\nmoves {'DLUR' * 80}\n")

    def test_motion_is_reported_only_while_it_is_of_use(self):
        terminal = self.start("kliza", WARM_UP, "--hover")
        for keys, mode in [("", 1003), ("4 ", 1002), (" ", 1003), ("?", 1002), ("?", 1003), ("1256", 1002)]:
            terminal.send(keys)
            terminal.until(lambda mode=mode: mouse_mode(terminal) == mode, timeout=20)
        terminal = self.start("kliza", WARM_UP)
        terminal.see("THIS SOLVE")
        self.assertNotIn(b"1003h", terminal.output)

    def assert_motion_is_off(self, terminal):
        self.assertIsNone(mouse_mode(terminal))
        self.assertGreater(terminal.output.rfind(b"?1003l"), terminal.output.rindex(b"?1003h"))

    def test_every_way_out_turns_motion_off(self):
        for way in ("q", "\x03", signal.SIGTERM, signal.SIGHUP, signal.SIGSEGV):
            with self.subTest(way):
                terminal = self.start("kliza", "--hover", prepare=lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)))
                terminal.until(lambda terminal=terminal: mouse_mode(terminal) == 1003)
                terminal.send(way) if isinstance(way, str) else terminal.process.send_signal(way)
                terminal.wait()
                self.assert_motion_is_off(terminal)

    def test_suspending_turns_motion_off_until_fg(self):
        script = '"$0" kliza --hover; echo suspended; read line; fg'
        terminal = Pty(["bash", "--norc", "-mc", script, PROGRAM], environment(self.home))
        self.addCleanup(terminal.close)
        terminal.until(lambda: mouse_mode(terminal) == 1003)
        terminal.send("\x1a")
        terminal.until(lambda: "suspended" in terminal.text())
        self.assert_motion_is_off(terminal)
        terminal.send("\n")
        terminal.until(lambda: mouse_mode(terminal) == 1003)
        terminal.send("q")
        self.assertEqual(terminal.wait(), 0)

    def test_no_mouse_wins_and_says_so(self):
        terminal = self.start("kliza", "--hover", "--no-mouse")
        terminal.see("--hover does nothing")
        self.assertNotIn(b"\x1b[?100", terminal.output)
