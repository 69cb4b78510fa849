"""render's formats, each read back by something other than the program."""

import html
import json
import os
import re
import shutil
import signal
import subprocess
import time
import unittest
import xml.etree.ElementTree as xml

from harness import PROGRAM, ProgramTest, environment

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = "<b>&'\"한글@data@"
SHORT = ("kliza", "123/456/X78", "--view", "solution", "--screen", "40x12")

# Presses the page's controls, and writes down where each press led.
PRESSES = """<script>
const seen = [];
const note = () => seen.push([Number(position.value), timer !== null, document.querySelector("svg").textContent]);
const key = (key) => { document.dispatchEvent(new KeyboardEvent("keydown", { key })); note(); };
for (const name of ["ArrowRight", "ArrowDown", "End", "ArrowLeft", "Home"]) key(name);
forward.click(); note(); back.click(); note();
position.value = 9; position.dispatchEvent(new Event("input")); note();
key(" "); play.click(); note(); play.click();
setTimeout(() => { note(); document.body.textContent = "SEEN" + JSON.stringify(seen) + "SEEN"; }, 100000);
</script>"""


def needs(*tools):
    return unittest.skipUnless(all(map(shutil.which, tools)), f"needs {' and '.join(tools)}")


class Render(ProgramTest):
    def render(self, name, *arguments, **changes):
        self.assertEqual(self.call("render", *arguments, "-o", name, **changes), (0, "", ""))
        return (self.home / name).read_bytes()

    def test_a_scene_is_the_one_asked_for(self):
        for arguments, parts in [
            (("tetromino", "--step", "249"), ["step 249/2,055", "CALL STACK"]),
            (("tetromino", "--step", "0", "--zoom", "map"), ["step 0/", "best sum through a cell"]),
            (("tetromino", "--step", "end", "--experiment", "no-t"), ["No T check", "but a T makes 32"]),
            (("tetromino",), ["The winner is"]),
            (("tetromino", "--view", "race", "--experiment", "prune"), ["[Prune]", "CORRECT", "39% of the calls"]),
            (("kliza", "413/725/X86", "--view", "race", "--step", "0"), ["[No seen set]", "step 0/"]),
            (("kliza", "413/725/X86", "--step", "18"), ["[BFS]", "step 18/"]),
            (("kliza", "413/725/X86", "--experiment", "stack", "--step", "3"), ["A stack", "step 3/"]),
        ]:
            text = self.render("a.txt", *arguments).decode()
            self.assertEqual(len(text.splitlines()), 30)
            for part in parts:
                self.assertIn(part, text)
        self.assertNotEqual(*(self.render("a.txt", "tetromino", "--step=9", *more) for more in ([], ["--projector"])))

    def test_a_picture_offers_no_keys_and_no_other_tabs(self):
        dead = "quit|help|Space|Enter|PLAYING|PAUSED|END|auto|Shapes|Records|Never unmark|· tree"
        for scene in ("tetromino", "tetromino --projector", "tetromino --view=race", "kliza 413/725/X86"):
            for step in ("0", "9", "end"):
                self.assertNotRegex(self.render("a.txt", *scene.split(), "--step", step).decode(), dead)
            self.assertNotRegex(self.render("a.cast", *scene.split()).decode(), dead)

    def test_a_page_has_one_scrub_bar(self):
        knob = "●".encode()
        self.assertIn(knob, self.render("a.html", *SHORT, "--step=1"))
        self.assertNotIn(knob, self.render("a.html", *SHORT))

    def test_the_same_bytes_every_time_and_no_saved_data(self):
        for name in ("a.svg", "a.html", "a.cast", "a.txt"):
            first = self.render(name, "kliza", "--difficulty=easy", "--screen=60x20")
            self.assertEqual(first, self.render(name, "kliza", "--difficulty=easy", "--screen=60x20", "--threads=1"))
        self.assertEqual(sorted(os.listdir(self.home)), ["a.cast", "a.html", "a.svg", "a.txt"])

    def test_names_stay_text_and_korean_takes_two_cells(self):
        (self.home / HOSTILE).write_text("4 4\n" + "1 2 3 4\n" * 4)
        letters = {}
        for row, group in enumerate(xml.fromstring(self.render("a.svg", "tetromino", HOSTILE)).findall(SVG + "g")):
            letters.update({(row, int(text.get("x"))): text.text for text in group.iter(SVG + "text")})
        top = sorted((x, letter) for (row, x), letter in letters.items() if row == 0)
        self.assertTrue("".join(letter for _, letter in top).endswith(HOSTILE))
        places = {letter: x for x, letter in top}
        self.assertEqual((places["한"] - places['"'], places["글"] - places["한"]), (15, 20))
        page = self.render("a.html", "tetromino", HOSTILE, "--step=1").decode()
        self.assertNotIn("<b>", page)
        self.assertEqual(page.count("</script>"), 2)
        self.assertEqual(set(re.findall(r"\w+://[^'\"]*", page)), {"http://www.w3.org/2000/svg"})
        events = self.render("a.cast", "tetromino", HOSTILE, "--step=1").splitlines()
        self.assertIn(HOSTILE, json.loads(events[1])[2])

    def test_a_cast_is_the_paced_run_with_its_milestones(self):
        header, *events = map(json.loads, self.render("a.cast", "tetromino").splitlines())
        self.assertEqual((header["version"], header["width"], header["height"]), (2, 100, 30))
        times = [event[0] for event in events]
        self.assertEqual(times, sorted(times))
        self.assertTrue(20 < times[-1] < 63)
        self.assertGreater(sum(event[1] == "m" for event in events), 5)
        self.assertIn("The winner is", "".join(event[2] for event in events[-4:]))

    def test_a_lesson_is_rendered_however_its_lines_end(self):
        lines = ["title 내 수업", "about x", "puzzle first-steps.txt", "step 5", "text One %s.", "step 9", "text Two."]
        for ending, encoding in (("\n", "utf-8"), ("\r", "utf-8"), ("\r\n", "utf-16")):
            (self.home / "mine").write_bytes(ending.join(lines).encode(encoding))
            text = self.render("a.txt", "mine", "--step=1").decode()
            for part in ("내 수업", "1/2", "One %s.", "step 5/"):
                self.assertIn(part, text)
        events = map(json.loads, self.render("a.cast", "mine").splitlines()[1:])
        self.assertEqual([label for _, kind, label in events if kind == "m"], ["1/2", "2/2"])

    def test_a_failure_harms_no_file(self):
        (self.home / "old.txt").write_text("1 2\n3 4\n")
        (self.home / "old.png").write_text("kept")
        tools = self.home / "tools"
        tools.mkdir()
        (tools / "rsvg-convert").write_text("#!/bin/sh\necho broken >&2\nexit 1\n")
        (tools / "rsvg-convert").chmod(0o700)
        for arguments, path, cause in [
            (("-o", "old.png"), "/nowhere", "'rsvg-convert', which is not installed"),
            (("-o", "new.gif"), str(tools), "'ffmpeg', which is not installed"),
            (("-o", "old.png"), str(tools), "rsvg-convert failed: broken"),
            (("-o", "old.txt", "absent"), "", "cannot open"),
            (("-o", "old.txt", "old.txt"), "", "would be lost"),
            (("-o", "old.txt", "--experiment=x"), "", "no-t"),
            (("-o", "old.txt", "--screen=39x12"), "", "from 40x12"),
            (("-o", "old.txt", "--step=-1"), "", "--step"),
            (("-o", "no/new.svg"), "", "cannot write"),
            (("-o", "new.pdf"), "", ".svg"),
            ((), "", "expected -o"),
        ]:
            status, _, errors = self.call("render", "tetromino", *arguments, PATH=path, TMPDIR=str(self.home))
            self.assertEqual(status, 2, arguments)
            self.assertIn(cause, errors)
            self.assertEqual(sorted(os.listdir(self.home)), ["old.png", "old.txt", "tools"])
        self.assertEqual([(self.home / name).read_text() for name in ("old.png", "old.txt")], ["kept", "1 2\n3 4\n"])

    def test_an_interruption_leaves_nothing(self):
        tool = self.home / "rsvg-convert"
        tool.write_text(f"#!/bin/sh\nexec {shutil.which('sleep')} 600\n")
        tool.chmod(0o700)
        settings = environment(self.home, PATH=str(self.home), TMPDIR=str(self.home))
        with subprocess.Popen([PROGRAM, "render", "tetromino", "-o", "a.png"], cwd=self.home, env=settings) as run:
            while not list(self.home.glob("*/0.svg")) and run.poll() is None:
                time.sleep(0.01)
            run.terminate()
            self.assertEqual(run.wait(60), -signal.SIGTERM)
        self.assertEqual(os.listdir(self.home), ["rsvg-convert"])

    @needs("rsvg-convert", "ffmpeg", "ffprobe")
    def test_pictures_and_videos_open(self):
        for name, codec, width in (("a.png", "png", 824), ("a.gif", "gif", 412), ("a.mp4", "h264", 824)):
            self.render(name, *SHORT, PATH=os.environ["PATH"])
            probe = ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", self.home / name]
            (stream,) = json.loads(subprocess.run(probe, check=True, capture_output=True).stdout)["streams"]
            self.assertEqual((stream["codec_name"], stream["width"]), (codec, width))
            self.assertEqual(int(stream["nb_read_frames"]) > 2, name != "a.png")

    @needs("chromium")
    def test_the_pages_controls_work_in_a_browser(self):
        page = self.home / "a.html"
        page.write_bytes(self.render("a.html", "tetromino") + PRESSES.encode())
        browser = ["chromium", "--headless", "--no-sandbox", "--disable-gpu", f"--user-data-dir={self.home}/browser"]
        quiet = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        command = [*browser, *quiet, "--virtual-time-budget=200000", "--dump-dom", page.as_uri()]
        shown = subprocess.run(command, capture_output=True, text=True, timeout=300).stdout
        seen = json.loads(html.unescape(shown.split("SEEN")[1]))
        last = seen[2][0]
        self.assertTrue(1 < seen[1][0] < last)
        self.assertEqual([place for place, _, _ in seen], [1, seen[1][0], last, last - 1, 0, 1, 0, 9, 9, 9, last])
        self.assertEqual([playing for _, playing, _ in seen], [False] * 8 + [True, False, False])
        self.assertEqual(["Thewinneris" in seen[index][2] for index in (0, 2, 4, 10)], [False, True, False, True])


class Distinct(ProgramTest):
    def test_no_board_comes_twice(self):
        deal = ("gen", "kliza", "--distance=8", "--seed=1", "--count")
        self.assertLess(len(set(self.answer(*deal, 116).strip().split("\n\n"))), 116)
        self.assertEqual(len(set(self.answer(*deal, 116, "--distinct").strip().split("\n\n"))), 116)
        status, _, errors = self.call(*deal, 117, "--distinct")
        self.assertEqual(status, 2)
        self.assertIn("only 116", errors)
