"""Every role reaches every kind of terminal in the colour that the theme chose."""

import re
import subprocess
from pathlib import Path

from harness import PROGRAM, ProgramTest, Pty, environment

SWATCHES = Path(PROGRAM).parent / "tests/terminal/swatches"
RGB = 1 << 24
NONE, EIGHT, FULL, CONTRAST = range(4)


def from_palette(number):
    if number < 16:
        return number
    if number >= 232:
        return RGB + (8 + 10 * (number - 232)) * 0x010101
    red, green, blue = ((0, 95, 135, 175, 215, 255)[(number - 16) // unit % 6] for unit in (36, 6, 1))
    return RGB + (red << 16 | green << 8 | blue)


def apply(colours, parameters):
    numbers = [int(number) for number in re.findall(r"\d+", parameters)] or [0]
    while numbers:
        code = numbers.pop(0)
        if code == 0:
            colours[:] = -1, -1
        elif code in (38, 48) and numbers.pop(0) == 5:
            colours[code // 10 - 3] = from_palette(numbers.pop(0))
        elif code in (38, 48):
            colours[code // 10 - 3] = RGB + sum(numbers.pop(0) << shift for shift in (16, 8, 0))
        elif 30 <= code <= 49:
            colours[code // 10 - 3] = -1 if code % 10 == 9 else code % 10


class Colours(ProgramTest):
    def test_every_role_on_every_palette(self):
        rich = ["xterm-256color", "tmux-256color", "xterm-direct", "xterm-direct256", "konsole-direct", "vte-direct"]
        cases = [(name, f"{palette}{backdrop}") for name in rich for palette in (FULL, CONTRAST) for backdrop in range(3)]
        for name, palette in [*cases, ("xterm", f"{EIGHT}1"), ("linux", f"{EIGHT}0"), ("vt100", f"{NONE}0")]:
            if subprocess.run(["infocmp", name], capture_output=True).returncode:
                continue
            terminal = Pty([str(SWATCHES), palette], environment(self.home, TERM=name))
            self.addCleanup(terminal.close)
            self.assertEqual(terminal.wait(), 0)
            terminal.idle(0.05)
            colours, drawn, roles = [-1, -1], None, 0
            pieces = r"\x1b\[([\d;:]*)m|\x1b\[[0-?]*[@-~]|\x1b[()].|([AB])|<([\w +-]+?) (-?\d+) (-?\d+)>"
            for found in re.finditer(pieces, terminal.output.decode()):
                if found[1] is not None:
                    apply(colours, found[1])
                elif found[2]:
                    drawn = list(colours)
                elif found[3]:
                    roles += 1
                    for got, wanted in zip(drawn, map(int, found.group(4, 5))):
                        self.assertIn(got - wanted, (0, 0x100), f"{found[3]} on {name}, palette {palette}: {got:x}")
            self.assertGreater(roles, 60)
