"""render's formats, each read back by something other than the program."""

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
HOSTILE = "<b>&'\"한글{{data}}"
SHORT = ("kliza", "123/456/X78", "--view", "solution", "--screen", "40x12")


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
        self.assertEqual(set(re.findall(r"\w+://[^'\"]*", page)), set())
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

    def test_a_protected_file_is_refused_and_a_stream_is_written_into(self):
        (self.home / "locked.txt").write_text("kept")
        (self.home / "locked.txt").chmod(0o444)
        status, _, errors = self.call("render", *SHORT, "-o", "locked.txt")
        self.assertEqual((status, (self.home / "locked.txt").read_text()), (2, "kept"))
        self.assertIn("locked.txt: cannot write it: Permission denied", errors)
        fifo = self.home / "fifo.txt"
        os.mkfifo(fifo)
        with open(os.open(fifo, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
            self.answer("render", *SHORT, "-o", fifo)
            self.assertEqual(reader.read(), self.render("a.txt", *SHORT))
        self.assertTrue(fifo.is_fifo())
        master, slave = os.openpty()
        self.addCleanup(os.close, master)
        self.addCleanup(os.close, slave)
        (self.home / "device.txt").symlink_to(os.ttyname(slave))
        self.answer("render", *SHORT, "-o", "device.txt")
        self.assertIn(b"KLIZA", os.read(master, 100))

    def test_a_milestone_past_the_last_is_an_error(self):
        (self.home / "mine").write_text("title T\npuzzle warm-up.txt\nmilestone 8\ntext A\nmilestone 9\ntext B\n")
        self.render("a.txt", "mine", "--step=1")
        for name in ("b.txt", "b.html", "b.cast"):
            message = "mine:5:1: there is no milestone 9; the last here is 8\n"
            self.assertEqual(self.call("render", "mine", "-o", name), (2, "", message))
            self.assertFalse((self.home / name).exists())

    def test_a_film_that_is_cut_short_says_so(self):
        board = self.answer("gen", "kliza", "--size=12x12", "--seed=1")
        (self.home / "large").write_text(board)
        for name in ("a.cast", "a.html"):
            status, _, errors = self.call("render", "kliza", "large", "--view=solution", "-o", name)
            self.assertEqual(status, 0)
            self.assertIn("only its first 120 seconds", errors)
            self.assertIn("This film stops here, after 120 seconds.", (self.home / name).read_text())

    def test_a_race_in_a_lesson_is_filmed(self):
        (self.home / "mine").write_text("title T\npuzzle t-wins.txt\nview race\nexperiment no-t\ntext Who wins?\n")
        shown = self.render("a.cast", "mine").decode()
        for part in ("Who wins?", "[No T check]", "They first differ here."):
            self.assertIn(part, shown)

    def pixels(self, name, *options):
        command = ["ffmpeg", "-v", "error", "-i", self.home / name, *options, "-f", "rawvideo", "-pix_fmt", "gray", "-"]
        return subprocess.run(command, check=True, capture_output=True).stdout

    @needs("rsvg-convert", "ffmpeg", "ffprobe")
    def test_pictures_and_videos_open_and_last_as_long_as_the_showing(self):
        seconds = json.loads(self.render("a.cast", *SHORT).splitlines()[-1])[0]
        for name, codec, width in (("a.png", "png", 824), ("a.gif", "gif", 412), ("a.mp4", "h264", 824)):
            self.render(name, *SHORT, PATH=os.environ["PATH"])
            probe = ["ffprobe", "-v", "error", "-show_packets", "-show_streams", "-of", "json", self.home / name]
            found = json.loads(subprocess.run(probe, check=True, capture_output=True).stdout)
            (stream,) = found["streams"]
            self.assertEqual((stream["codec_name"], stream["width"]), (codec, width))
            if name != "a.png":
                length = sum(float(packet["duration_time"]) for packet in found["packets"])
                self.assertAlmostEqual(length, seconds, delta=0.25)
        self.assertEqual((stream["pix_fmt"], stream["profile"]), ("yuv420p", "High"))
        video = (self.home / "a.mp4").read_bytes()
        self.assertLess(video.index(b"moov"), video.index(b"mdat"))

    @needs("rsvg-convert", "ffmpeg")
    def test_a_gif_that_is_pasted_from_rows_ends_on_the_still(self):
        scene = ("kliza", "413/725/X86", "--view=solution", "--screen=60x24")
        self.render("a.gif", *scene, PATH=os.environ["PATH"])
        self.render("a.svg", *scene)
        subprocess.run(["rsvg-convert", "-o", "a.png", "a.svg"], cwd=self.home, check=True)
        still, frames = self.pixels("a.png"), self.pixels("a.gif")
        far = [sum(abs(a - b) > 40 for a, b in zip(still, frame)) for frame in (frames, frames[-len(still) :])]
        self.assertGreater(far[0], 5000)
        self.assertLess(far[1], 50)

    @needs("rsvg-convert", "ffmpeg")
    def test_an_encoder_that_fails_does_not_leave_it_waiting(self):
        tool = self.home / "ffmpeg"
        real = shutil.which("ffmpeg")
        tool.write_text(f'#!/bin/sh\ncase "$*" in *film.gif) echo broken >&2; exit 1;; esac\nexec {real} "$@"\n')
        tool.chmod(0o700)
        status, _, errors = self.call("render", *SHORT, "-o", "a.gif", PATH=f"{self.home}:{os.environ['PATH']}")
        self.assertEqual((status, errors), (2, "a.gif: ffmpeg failed: broken\n"))


class Distinct(ProgramTest):
    def test_no_board_comes_twice(self):
        deal = ("gen", "kliza", "--distance=8", "--seed=1", "--count")
        self.assertLess(len(set(self.answer(*deal, 116).strip().split("\n\n"))), 116)
        self.assertEqual(len(set(self.answer(*deal, 116, "--distinct").strip().split("\n\n"))), 116)
        status, _, errors = self.call(*deal, 117, "--distinct")
        self.assertEqual(status, 2)
        self.assertIn("only 116", errors)
