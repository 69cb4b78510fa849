"""judge --report on folders as course sites export them."""

import csv
import html.parser
import io
import json
import os
import signal
import sys
import unicodedata
import unittest
import urllib.parse
import zipfile

from harness import ROOT
from judging_harness import COUNTS, JudgeTest

RIGHT = (ROOT / "tests/programs/dfs.c").read_text()
NO_T = RIGHT.replace("      try_t(y, x);\n", "")
PLUS = RIGHT.replace("arms == 4 ? least : 0", "0")
NO_SEMICOLON = RIGHT.replace("arms++;", "arms++")
CRASH = "n, m = map(int, input().split())\nprint([][n])  # 최댓값\n"
# It does not compile, which is quick, and its finding shows which file was judged.
BROKEN = "int main(void) { return %s; }\n"


def nfd(name):
    return unicodedata.normalize("NFD", name)


class RawName(zipfile.ZipInfo):
    """Without the flag for UTF-8, as Windows and macOS write names."""

    def _encodeFilenameFlags(self):
        return self.filename.encode(errors="surrogateescape"), self.flag_bits


def zipped(files, encoding=None):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, contents in files.items():
            if encoding:
                name = RawName(name.encode(encoding).decode(errors="surrogateescape"))
            archive.writestr(name, contents, zipfile.ZIP_DEFLATED, 1)
    return stream.getvalue()


def notebook(*cells):
    made = [{"cell_type": "markdown", "source": ["# 풀이 ("]}]
    made += [{"cell_type": "code", "source": cell.splitlines(True), "outputs": []} for cell in cells]
    return json.dumps({"cells": made, "metadata": {}, "nbformat": 4})


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file"


HUB = "백준/Gold/14500.\u2005테트로미노"
# Each student's name, verdict, a part of the judged file's name or of the finding, and files. None is a folder.
STUDENTS = [
    ("김민준", "accepted", "14500.c", {moodle("김민준", 101) + "/14500.c": RIGHT}),
    ("이서연", "wrong-answer", "/풀이.c", {nfd(moodle("이서연", 102) + "/풀이.c"): NO_T}),
    ("박지호", "wrong-answer", "과제.zip/똠 과제/테트로미노.c",
     {moodle("박지호", 103) + "/과제.zip": zipped({"똠 과제/테트로미노.c": ("// 풀이\n" + NO_T).encode("cp949")}, "cp949")}),
    ("최수아", "runtime-error", "숙제/풀이.py",
     {moodle("최수아", 104) + "/숙제.zip": zipped({nfd("숙제/풀이.py"): CRASH, nfd("__MACOSX/숙제/._풀이.py"): "\0\5", "숙제/.DS_Store": "\0"}, "utf-8")}),
    ("정예준", "no-program", "Nothing was handed in", {moodle("정예준", 105): None}),
    ("김민준", "compile-error", "error", {moodle("김민준", 106) + "/main.c": NO_SEMICOLON}),
    ("강하은", "no-program", "보고서.pdf",
     {moodle("강하은", 107) + "/보고서.pdf": "%PDF", "강하은_107_assignsubmission_onlinetext/onlinetext.html": "<p>"}),
    ("Ana O'Neil", "runtime-error", "14500.py:5: IndexError",
     {moodle("Ana O'Neil", 108) + "/14500.ipynb": notebook("!pip install numpy\n%time\n", "%%bash\nls )", "import sys", CRASH)}),
    ("조도윤", "compile-error", "hw_v10.c was taken",
     {f"{moodle('조도윤', 109)}/hw_v{n}.c": BROKEN % f"v{n}" for n in (1, 2, 10)}),
    ("윤지우", "unreadable", "damaged", {moodle("윤지우", 110) + "/hw.zip": zipped({"a.c": RIGHT})[:200]}),
    ("leejiwon", "compile-error", "second",
     {"leejiwon_2001_90001_main.c": BROKEN % "first", "leejiwon_LATE_2001_90007_main-1.c": BROKEN % "second"}),
    ("smithjohn", "wrong-answer", "tetromino.c", {"smithjohn_2002_90002_tetromino.c": PLUS}),
    ("한서준", "no-program", "holds no code", {"한서준_2003_90003_풀이.py": ""}),
    ("garciamaria", "unreadable", ".ipynb:1:", {"garciamaria_2004_90004_hw.ipynb": notebook(CRASH)[:-30]}),
    ("오하린", "runtime-error", "IndexError", {"오하린_2005_90005_sol.py.txt": CRASH.encode("utf-16")}),
    ("서지안 - 테트로미노", "accepted", "Warning", {"서지안 - 테트로미노.c": RIGHT.replace("return 0;", "volatile int n = 1 << 30; n *= 4;")}),
    ("main - Wei Chen", "compile-error", "chen", {"main - Wei Chen.c": BROKEN % "chen"}),
    ("main(1)", "compile-error", "one", {"main(1).c": BROKEN % "one"}),
    ("신유나 - 과제", "no-program", ".docx", {"신유나 - 과제.docx": zipped({"word/document.xml": "<w/>"})}),
    ("임채원", "wrong-answer", "테트로미노.c",
     {f"임채원/{HUB}/테트로미노.c": NO_T, f"임채원/{HUB}/README.md": "#", "임채원/백준/Silver/99999.\u2005z/z.c": BROKEN}),
    ("권태양", "compile-error", "inner", {"권태양.zip": zipped({"제출.zip": zipped({"src/a.c": BROKEN % "inner"})})}),
    ("송은우", "compile-error", "final", {"송은우/풀이_최종.c": BROKEN % "final", "송은우/풀이_최종_백업.c": BROKEN % "old", "송은우/함수.c": "int a;"}),
    ("'=SUM(A1)<b>", "compile-error", "'<' token", {"=SUM(A1)<b>.c": BROKEN % "</pre><script>"}),
    ("홍길동", "unreadable", "not text", {"홍길동.py": b"PK\3\4\0\0\1"}),
    ("유시우", "unreadable", "No such file", {}),
]  # fmt: skip


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))
        self.words = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [urllib.parse.unquote(value) for name, value in attributes if name == "href"]

    def handle_data(self, data):
        self.text += data


def lay_out(folder, files):
    for name, contents in files.items():
        path = folder / name
        (path if contents is None else path.parent).mkdir(parents=True, exist_ok=True)
        if contents is not None:
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)


def lay_out_class(folder):
    for *_, files in STUDENTS:
        lay_out(folder, files)
    lay_out(folder, {".DS_Store": "", "__MACOSX/._a.c": "", "Thumbs.db": ""})
    (folder / "유시우").symlink_to("absent")


class Class(JudgeTest):
    def mark(self, files=None, *options, source="class", out="out", status=1, **changes):
        lay_out(self.home / "class", files or {})
        done = self.judge(source, "--report", out, *options, **changes)
        self.assertEqual((done[0], done[2]), (status, ""))
        self.output = done[1]
        table = (self.home / out / "class.csv").read_bytes()
        self.assertEqual(table[:3], b"\xef\xbb\xbf")
        rows = list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))
        self.assertEqual(len(table.splitlines()), len(rows) + 1)
        return rows

    def outcomes(self, *arguments, **changes):
        rows = self.mark(*arguments, **changes)
        return {row["student"]: f"{row['verdict']} {row['file']} {row['finding']} {row['notes']}" for row in rows}

    def test_every_student_of_a_real_class_gets_one_row_and_one_page(self):
        self.need("bsdtar")
        lay_out_class(self.home / "class")
        rows = self.mark(problem=["judge", "tetromino"], LANG="")
        self.assertEqual(len(STUDENTS), 25)
        self.assertCountEqual([(row["student"], row["verdict"]) for row in rows], [student[:2] for student in STUDENTS])
        self.assertTrue(self.output.endswith("2 of 25 accepted. Open out/index.html\n"), self.output)
        summary = Page(self.home / "out/index.html")
        self.assertEqual({row["feedback"] for row in rows} | {"class.csv"}, set(summary.links))
        self.assertEqual(len(list((self.home / "out/students").iterdir())), 25)
        for name, verdict, words, _ in STUDENTS:
            (row,) = [row for row in rows if (row["student"], row["verdict"]) == (name, verdict)]
            self.assertIn(words, row["file"] + row["finding"] + row["notes"], row)
            for cell in row.values():
                self.assertNotRegex(cell, r"^\s*[-=+@]")
            page = Page(self.home / "out" / row["feedback"])
            self.assertIn(f"{name.lstrip(chr(39))} {verdict}", page.words)
            self.assertIn(words, page.words)
            self.assertFalse({"script", "b"} & page.tags)
            self.assertEqual(set(page.links), {"#faulty"} if row["line"] else set())
        self.assertRegex(summary.words, r"Accepted: 2 Rejected: 15 No verdict: 8 The commonest mistakes 3 [^0-9]*박지호 이서연 임채원 See: ")
        self.assertIn("// 풀이\n", Page(self.home / "out/students/박지호 103.html").text)

    def test_the_export_may_be_a_zip_and_hold_the_report(self):
        self.need("bsdtar")
        files = {"가.c": BROKEN % "a", "나/b.c": BROKEN % "b"}
        for wrapper in "", "과제 1/":
            lay_out(self.home, {"all.zip": zipped({wrapper + name: text for name, text in files.items()})})
            self.assertEqual(list(self.outcomes(source="all.zip")), ["가", "나"])
        for _ in range(2):
            self.assertEqual(list(self.outcomes(files, out="class/out")), ["가", "나"])

    def test_names_that_only_look_alike_stay_apart(self):
        names = ["hw_3_20260001_kim.c", "hw_3_20260002_lee.c", "kim.c", "kim.cpp.txt", "kim_2.c", "k:m.c", "k*m.c", "가" * 84 + ".c"]
        rows = self.mark(dict.fromkeys(names, ""))
        self.assertEqual(len({row["feedback"].lower() for row in rows}), len(names))
        self.assertEqual(len(list((self.home / "out/students").iterdir())), len(names))

    def test_baekjoon_hubs_folder_gives_the_problem_unless_one_is_named(self):
        files = {"a/백준/Gold/1525.\u2005퍼즐/퍼즐.c": BROKEN % "a"}
        self.assertEqual(self.mark(files, problem=["judge", "kliza"])[0]["problem"], "1525")
        self.assertIn("other problems than 25140", self.outcomes(problem=["judge", "kliza", "--problem=25140"])["a"])

    def test_archives_have_limits_and_stay_in_their_folder(self):
        self.need("bsdtar")
        link = zipfile.ZipInfo("way")
        link.external_attr = 0o120777 << 16
        nested = zipped({"a.c": BROKEN % "deep"})
        for _ in range(2):
            nested = zipped({"a.zip": nested})
        spoiled = zipped({"a.c": RIGHT})
        locked = bytearray(spoiled)
        locked[6] = locked[locked.rindex(b"PK\1\2") + 8] = 1
        files = {
            "up.zip": zipped({"../" * 4 + "a.c": BROKEN % "up", f"{self.home}/b.txt": "", link: str(self.home), "way/c.txt": ""}),
            "three.zip": nested,
            "four.zip": zipped({"a.zip": nested}),
            "large.zip": zipped({"a.c": RIGHT, "zeros": bytes(211 << 20)}),
            "many.zip": zipped({f"a/{i % 2}/{'.' * (i // 2 % 200 + 1)}" + "/" * (i // 400): "" for i in range(20001)}),
            "zips.zip": zipped({f"{i}.zip": zipped({}) for i in range(20)}),
            "spoiled.zip": spoiled[:99] + bytes(50) + spoiled[149:],
            "locked.zip": bytes(locked),
            "text.zip": f"#mtree\na.c type=file contents={self.home}/class/up.zip\n",
        }
        found = self.outcomes(files)
        wanted = {"up": "compile-error up.zip/a.c", "three": "deep", "four": "more than 3 deep", "large": "limit is 200 MB"}
        wanted.update(many="limit is 20,000", zips="too many zips", locked="password", spoiled="damaged", text="not a zip")
        for name, words in wanted.items():
            self.assertIn(words, found[name])
        self.assertCountEqual(os.listdir(self.home), ["class", "out", "scratch"])

    def test_a_link_to_another_students_work_is_not_followed(self):
        lay_out(self.home / "class", {"a/a.c": BROKEN % "a", "b": None})
        (self.home / "class/b/b.c").symlink_to("../a/a.c")
        os.mkfifo(self.home / "class/c.c")
        found = self.outcomes()
        self.assertRegex(found["b"], "^unreadable .*links are not followed")
        self.assertRegex(found["c.c"], "^unreadable .*neither a file")

    def test_a_missing_tool_is_named_and_stops_nobody_else(self):
        files = {"a.zip": zipped({"a.c": RIGHT}), "b.c": RIGHT, "c": self.unruly.read_bytes()}
        lay_out(self.home / "class", files)
        (self.home / "class/c").chmod(0o755)
        found = self.outcomes(status=2, PATH=str(self.home))
        self.assertRegex(found["a"], "^not-judged .*'bsdtar', which is not installed")
        self.assertRegex(found["b"], "^not-judged .*'cc', which is not installed")
        self.assertRegex(found["c"], "^accepted")

    def test_the_pages_are_in_korean_but_the_verdicts_cell_is_not(self):
        self.assertEqual(self.mark({"a.c": BROKEN % "a"}, LANGUAGE="ko")[0]["verdict"], "compile-error")
        self.assertIn('<html lang="ko">', (self.home / "out/index.html").read_text())
        self.assertIn("컴파일 에러", Page(self.home / "out/students/a.html").text)

    def test_bad_usage(self):
        lay_out(self.home, {"class/a.c": "", "empty": None, "file": ""})
        self.refused("one folder or zip", "class", "class", "--report=out")
        self.refused("one folder or zip", "class", "--report=out", "--format=json")
        self.refused("absent: cannot open it", "absent", "--report=out")
        self.refused("empty: it is empty", "empty", "--report=out")
        self.refused("not a zip", "file", "--report=out")
        self.refused("a folder of its own", "class", "--report=class/")
        self.refused("file: cannot write it", "class", "--report=file")
        self.refused("cannot write it", "class", "--report=")
        self.assertFalse((self.home / "out").exists())

    @unittest.skipUnless(sys.platform == "linux", "only Linux shows a process's descendants")
    def test_an_interruption_leaves_nothing_unpacked(self):
        self.need("bsdtar")
        program = zipfile.ZipInfo("a/run")
        program.external_attr = 0o100755 << 16
        lay_out(self.home, {"all.zip": zipped({program: self.unruly.read_bytes()})})
        terminal = self.start(*COUNTS, "--time-limit=100", "all.zip", "--report=out", env={**self.env, "ACT": "sleep"})
        terminal.until(lambda: self.pids() or terminal.process.poll() is not None)
        terminal.process.terminate()
        self.assertEqual(terminal.wait(), -signal.SIGTERM)
        self.assertEqual(list((self.home / "out/students").iterdir()), [])
