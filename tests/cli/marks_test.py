"""Combining marks in users' text reach every output."""

import html
import json
import re

from harness import ProgramTest

# Thai, Hindi, Arabic and Hebrew with vowels, decomposed Latin and kana, and four marks on one letter.
WORDS = ["ที่นี่", "हिंदी", "مَرْحَبًا", "שָׁלוֹם", "cafe\u0301", "Vie\u0323\u0302t", "か\u3099き\u3099", "a\u0300\u0301\u0302\u0303"]


class Marks(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.home / "marks.txt").write_text(f"title Marks\ngrid\n  1 2 3 4\ntext {' | '.join(WORDS)}\n")

    def render(self, name):
        self.answer("render", "marks.txt", "-o", name)
        return (self.home / name).read_text()

    def test_text_and_casts_keep_them(self):
        cast = "".join(json.loads(line)[2] for line in self.render("a.cast").splitlines()[1:])
        for text in self.render("a.txt"), cast:
            self.assertIn(" | ".join(WORDS), text)

    def test_pictures_keep_each_mark_with_its_letter(self):
        texts = [html.unescape(text) for text in re.findall(r"<text[^>]*>([^<]*)", self.render("a.svg"))]
        for part in *WORDS[:4], "e\u0301", "e\u0323\u0302", "か\u3099", WORDS[-1]:
            self.assertIn(part, texts)

    def test_a_page_keeps_them(self):
        rows = json.loads(re.search(r'id="film">(.*?)</script>', self.render("a.html"), re.S)[1])["rows"]
        self.assertIn(" | ".join(WORDS), re.sub("[\b\t]", "", "".join(text for row in rows for text in row[1::2])))

    def test_the_terminal_gets_them(self):
        terminal = self.start("marks.txt")
        for word in WORDS:
            terminal.see(word)

    def test_a_file_name_keeps_them(self):
        (self.home / "re\u0301sume\u0301.txt").write_text("1 4\n1 2 3 4\n")
        self.start("re\u0301sume\u0301.txt").see("re\u0301sume\u0301.txt")
