"""Rules about the project itself: includes, the manual, the completions and the translations."""

import graphlib
import re
import subprocess
import sys

from harness import ROOT, ProgramTest

# A folder includes only itself and the folders on later lines.
LAYERS = [
    "cli",
    "term export web",
    "shell",
    "addons",
    "watch",
    "judge",
    "process",
    "screens",
    "modes",
    "modes/tetromino modes/kliza",
    "ui",
    "content",
    "puzzles/tetromino puzzles/kliza",
    "puzzles",
    "command",
    "store gfx",
    "tetromino kliza",
    "text",
    "base",
]
DEPTH = {folder: depth for depth, folders in enumerate(LAYERS) for folder in folders.split()}
SOURCES = {str(file.relative_to(ROOT / "src")): file.read_text() for file in (ROOT / "src").glob("*/**/*.[ch]")}


def folder_of(name):
    return "/".join(name.split("/")[: 2 if re.match(r"(modes|puzzles)/\w+/", name) else 1])


def includes_of(name):
    return re.findall(r'#include "(\w+/.+)"', SOURCES[name])


def messages():
    """Each message's English, whether it has a plural form, and its Korean."""
    text = (ROOT / "data/po/ko.po").read_text(encoding="utf-8").replace('"\n"', "")
    found = re.findall(r'^msgid "(.+)"\n(msgid_plural .*\n)?msgstr\S* "(.*)"', text, re.M)
    return [(english, bool(plural), korean) for english, plural, korean in found]


def korean_texts():
    quick_start = (ROOT / "docs/quick-start.ko.md").read_text(encoding="utf-8")
    return [korean for _, _, korean in messages()] + quick_start.splitlines()


class Project(ProgramTest):
    def test_includes_point_one_way(self):
        self.assertGreater(len(SOURCES), 100)
        for name, text in SOURCES.items():
            folder = folder_of(name)
            for included in map(folder_of, includes_of(name)):
                self.assertTrue(included == folder or DEPTH[included] > DEPTH[folder], f"{name}: {included}")
                if "/" in folder and included.endswith(("tetromino", "kliza")):
                    self.assertEqual(included.split("/")[-1], folder.split("/")[-1], name)
            self.assertTrue(folder == "term" or "curses.h" not in text, name)
            if folder in ("tetromino", "kliza"):
                self.assertNotRegex(text, r"\b(printf|fprintf|puts|exit|time|Clock_now)\(", name)

    def test_storage_jobs_and_translations_each_have_one_seam(self):
        def users(pattern, folders=""):
            return {name for name, text in SOURCES.items() if re.match(folders, name) and re.search(pattern, text)}

        self.assertEqual(users(r"libintl|\b(d?n?gettext|textdomain|setlocale)\("), {"base/i18n.c"})
        self.assertEqual(users(r"pthread|Threads_start", "ui|store|content|screens|shell|modes"), set())
        self.assertEqual(users(r"XDG_(STATE|CONFIG)_HOME|Files_append\((?!const)"), {"store/storage.c"})
        # Puzzles and the recent list are about the user's own files, and not about what is kept.
        about_files = {"store/files.c", "store/files.h", "store/puzzle.c", "store/recent.c", "store/recent.h"}
        touches_files = r"<(unistd|fcntl|sys/\w+)\.h>|\b(FILE|off_t|FilePath|Files_\w+)\b"
        self.assertEqual(users(touches_files, "store|ui/(profile|daily|jobs)") - about_files, {"store/storage.c"})

    def test_no_files_include_each_other_in_a_circle(self):
        needs = {}
        for name in SOURCES:
            needs.setdefault(name[:-2], set()).update(other[:-2] for other in includes_of(name) if other[:-2] != name[:-2])
        self.assertEqual(len(list(graphlib.TopologicalSorter(needs).static_order())), len(needs))

    def test_the_core_names_no_puzzle(self):
        # These hold what one puzzle saves, or the list itself.
        exempt = r"store/(records|saved_\w+|daily_log)\.|cli/records\.c|puzzles/list\.h"
        core = ("cli", "term", "web", "export", "shell", "screens", "modes", "ui", "content", "puzzles", "command", "store")
        for name, text in SOURCES.items():
            if folder_of(name) in ("cli", "command"):
                text = re.sub(r'(?<!#include )"(?:[^"\\\n]|\\.)*"', lambda m: "" if " " in m[0] else m[0], text)  # --help
            if folder_of(name) in core and not re.match(exempt, name):
                self.assertIsNone(re.search(r"(?i)tetromino|kliza", text), name)

    def test_only_the_judges_own_files_need_the_judge(self):
        optional = set(re.findall(r"src/(\S+)", (ROOT / "src/sources.am").read_text().split("if WITH_JUDGE")[1]))
        self.assertEqual({name for name in SOURCES if folder_of(name) == "judge"} - optional, set())
        for name in SOURCES.keys() - optional:
            for included in includes_of(name):
                self.assertNotIn(included, optional, name)
                self.assertTrue(folder_of(included) != "process" or folder_of(name) in ("process", "export"), name)

    def test_help_manual_and_completions_name_the_same_options(self):
        options = set(re.findall(r"^  --([a-z-]+)", self.answer("--help"), re.M))
        self.assertGreater(len(options), 20)
        patterns = {
            "docs/tilescope.6": r"^\.BI? \\-\\-([a-z\\-]+)",
            "data/completions/_tilescope": r"--([a-z-]+)=?\[",
            "data/completions/tilescope.fish": r"^complete .* -l ([a-z-]+)",
        }
        for name, pattern in patterns.items():
            named = {option.replace("\\", "") for option in re.findall(pattern, (ROOT / name).read_text(), re.M)}
            self.assertEqual(named, options, name)

    def test_the_manuals_links_lead_somewhere(self):
        pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
        links = [(page, *link.partition("#")[::2]) for page in pages for link in re.findall(r"\]\((.+?)\)", page.read_text())]
        self.assertGreater(len(links), 20)
        for page, name, anchor in links:
            target = page.parent / name if name else page
            self.assertTrue(target.exists(), (page, name))
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
                self.assertIn(anchor, [re.sub(r"[^\w-]", "", text.lower().replace(" ", "-")) for text in headings], page)

    def test_a_count_before_a_noun_has_a_plural_form(self):
        # Any other word that ends in s is taken for a noun. "4x4" and "10^13" are not counts.
        not_nouns = "is|as|has|was|its|this|does|goes|gives|needs|takes|makes|leaves|stays|slides|follows|belongs"
        not_nouns += "|beats|ties|ranks|passes|touches|exists"
        counted = rf"(?i)(?<![x^])%[ds] (?:(?!and|or|the)[a-z]+ )?(?!(?:{not_nouns})\b)(?:[a-z]+s|are|were)\b"
        self.assertGreater(len(messages()), 1000)
        self.assertEqual([english for english, plural, _ in messages() if not plural and re.search(counted, english)], [])

    def test_korean_uses_the_terms_of_the_glossary(self):
        lines = (ROOT / "data/po/glossary.txt").read_text(encoding="utf-8").splitlines()
        entries = [line.split(" | ") for line in lines if line and not line.startswith("#")]
        self.assertGreater(len(entries), 40)
        terms = "|".join(re.escape(term) for _, _, rejected in entries for term in rejected.split(", "))
        particles = "[은는이가을를의에와과도만로]|으로|에서|에는|입니다|이면|부터|까지|마다"
        rejected = re.compile(rf"(?<![가-힣A-Za-z])(?:{terms})들?(?:{particles})?(?![가-힣A-Za-z])")
        self.assertEqual([text for text in korean_texts() if rejected.search(text.replace("\\n", " "))], [])

    def test_korean_uses_korean_units_of_time(self):
        number = r"(?:(?<![%$.\d])\d+|%[\d$.]*[dgfs])"
        unit = re.compile(rf"{number} ?(?:[kM]?/)?(?:s|ms|min)(?![A-Za-z])")
        self.assertEqual([text for text in korean_texts() if unit.search(text)], [])

    def test_every_message_is_translated(self):
        done = subprocess.run([sys.executable, ROOT / "data/po/update.py", "--check"], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
