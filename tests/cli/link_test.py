"""Links: what `link` prints, and that whatever was once printed opens the same."""

import random
from urllib.parse import quote

from harness import ProgramTest

BOARD = "board=4,1,3/7,2,5/X,8,6"
GRID = "grid=2,3/1,-2,3/4,5,60"
LESSON = "title 셋째 주\npuzzle mine.txt\ntext 50% & a/b, c#d + e?\n\nboard\n  123\n  45X\n  786\nstep 2\ntext Two.\n"

# Links are a stored format: add to these, and never change one.
STORED = {
    f"{BOARD}&view=play": "413/725/X86",
    f"{BOARD}&view=solution&step=2": "move 2/6",
    f"{BOARD}&view=bfs&experiment=stack&zoom=tree&step=12": "step 12/",
    f"{BOARD}&view=race&experiment=a-star&step=7": "step 7/",
    "board=1,2,3/8,4,X/7,6,5&goal=snail&view=solution": "move 0/1",
    "board=1,2/3,X&goal=1,X/3,2&view=solution": "move 0/1",
    f"{GRID}&view=search&experiment=no-t&zoom=map&step=9": "step 9/",
    f"{GRID}&view=result": "72",
    "mode=tetromino&view=play": "round 1 of 10",
    "daily=grid": "daily",
    "lesson=never-a-t&page=3": "Why DFS misses the T",
    "lesson=title,Mine/board/,12/,X3/text,%EA%B0%80%2C,b&page=1": "가, b",
}


class Links(ProgramTest):
    def link(self, *words):
        printed = self.answer("link", *words)
        self.assertRegex(printed, r"\Atilescope\.html#[A-Za-z0-9%,./=&-]+&v=1\n\Z")
        return printed.strip()

    def complaint(self, link):
        status, printed, errors = self.call("link", link)
        self.assertEqual((status, printed), (2, ""), link)
        self.assertNotIn("\x1b", errors)
        return errors

    def picture(self, *words):
        self.answer("render", *words, "--step=0", "-o", "out.txt")
        return (self.home / "out.txt").read_text(encoding="utf-8")

    def test_stored_links_open_and_are_written_the_same(self):
        for fields, shown in STORED.items():
            link = f"tilescope.html#{fields}&v=1"
            self.assertEqual(self.link(f"https://example.org/a/{link}"), link)
            self.assertIn(shown, self.picture(link), fields)

    def test_a_link_holds_the_puzzle_that_the_options_make(self):
        for seed in range(8):
            size = f"--size={2 + seed}x{9 - seed}"
            self.assertEqual(self.link("kliza", size, f"--seed={seed}"), self.link("kliza", self.answer("gen", "kliza", size, f"--seed={seed}").strip().replace("\n", "/")))
            grid = self.answer("gen", "tetromino", size, f"--seed={seed}", "--min=-1000")
            (self.home / "grid.txt").write_text(grid)
            rows = grid.strip().replace(" ", ",").replace("\n", "/")
            link = self.link("grid.txt")
            self.assertEqual(link, f"tilescope.html#grid={rows}&view=search&v=1")
            self.assertEqual(self.link(link), link)

    def test_a_lesson_takes_its_puzzle_files_along(self):
        (self.home / "mine.txt").write_bytes("\ufeff2 2\r\n\r\n71 72\r\n73 74".encode("utf-16-le"))
        (self.home / "week.txt").write_text(LESSON, encoding="utf-8")
        link = self.link("week.txt")
        before = self.picture("week.txt")
        (self.home / "mine.txt").unlink()
        self.assertIn("50% & a/b, c#d + e?", before)
        self.assertEqual(self.picture(link).splitlines()[2:], before.splitlines()[2:])
        self.assertTrue(self.link(link.replace("page=1", "page=2")).endswith("&page=2&v=1"))
        self.assertIn("no page 3", self.complaint(link.replace("page=1", "page=3")))

    def test_a_shipped_lesson_goes_by_name_and_a_step_is_its_page(self):
        for step, page in ("0", 1), ("1", 1), ("3", 3), ("end", 8):
            link = f"tilescope.html#lesson=never-a-t&page={page}&v=1"
            self.assertEqual(self.link("never-a-t", f"--step={step}"), link)
            self.assertEqual(self.link("tilescope.html#lesson=never-a-t&page=2&v=1", f"--step={step}"), link)
        self.assertIn("1/8", self.picture("never-a-t"))
        (self.home / "dfs").mkdir()
        self.assertIn("lesson=dfs", self.link("dfs"))
        (self.home / "never-a-t").write_text("1 2\n3 X\n")
        self.assertIn("board=", self.link("never-a-t"))
        (self.home / "queue").symlink_to("/dev/null")
        self.assertIn("queue:1:1:", self.complaint("queue"))

    def test_a_lesson_in_a_link_reads_no_file(self):
        (self.home / "mine.txt").write_text("2 2\n1 2\n3 4\n")
        for name in ("mine.txt", self.home / "mine.txt"):
            lesson = quote(f"title A\npuzzle {name}\ntext B\n", safe="")
            self.assertIn("there is no puzzle file", self.complaint(f"#lesson={lesson}&v=1"))

    def test_a_link_cut_anywhere_is_refused(self):
        link = f"#{GRID}&view=search&step=12&v=1"
        for length in range(len("#grid="), len(link)):
            self.assertIn("cut short", self.complaint(link[:length]))

    def test_a_damaged_link_names_its_fault(self):
        for fields, complaint in {
            f"{BOARD}&v=2": "newer version",
            f"{BOARD}&colour=red&v=1": "'colour' is no part",
            f"{BOARD}&&v=1": "'' is no part",
            f"{BOARD}&{GRID}&v=1": "'grid' is given twice",
            f"{BOARD}&step=1x&v=1": "'step' cannot be read",
            f"{BOARD}&step&v=1": "'step' cannot be read",
            f"{BOARD}&view=%4&v=1": "'view' cannot be read",
            f"{BOARD}&view=a%00&v=1": "'view' cannot be read",
            f"{BOARD}&page=2&v=1": "'page' does not go",
            "step=2&v=1": "'step' does not go",
            f"{BOARD}&view=%1B[2J&v=1": "does not have",
            f"{BOARD}&zoom=far&v=1": "'far'",
            f"{BOARD}&experiment=no-t&v=1": "'no-t'",
            f"{BOARD}&goal=1,2/3,X&v=1": "2x2",
            "board=1,1/2,X&v=1": "from a link:1:",
            "lesson=nothing&v=1": "'nothing'",
            "lesson=dfs&page=0&v=1": "'page' cannot be read",
            "mode=chess&v=1": "'chess'",
            "daily=chess&v=1": "'chess'",
            f"grid={'1,' * 33000}&v=1": "65,536",
        }.items():
            self.assertIn(complaint, self.complaint(f"#{fields}"), fields[:60])

    def test_an_altered_link_opens_or_is_refused(self):
        chance = random.Random(25)
        for _ in range(60):
            link = list(f"#{chance.choice(list(STORED))}&v=1")
            link[chance.randrange(1, len(link))] = chance.choice("&=%,/09aX-")
            self.assertIn(self.call("link", "".join(link))[0], (0, 2), "".join(link))

    def test_a_puzzle_past_the_limit_gets_no_link(self):
        self.assertGreater(len(self.link("tetromino", "--size=125x125", "--seed=1")), 60000)
        for size in ("--size=135x135", "--size=300x300"):
            status, printed, errors = self.call("link", "tetromino", size)
            self.assertEqual((status, printed), (2, ""))
            self.assertIn("too large for a link", errors)
