"""Saved files that an editor has opened and saved again."""

import shutil

from harness import ROOT, ProgramTest

EDITORS = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "that, with CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "bare CR": lambda text: text.replace("\n", "\r").encode(),
}


class Edited(ProgramTest):
    def save_with(self, editor):
        config = self.home / ".config/tilescope"
        for folder in self.state, config:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
        for file in (ROOT / "tests/fixtures/version-2").iterdir():
            text = file.read_text().replace("language ko", "language en")
            ((config if file.stem == "settings" else self.state) / file.name).write_bytes(editor(text))

    def first_screen(self, *arguments):
        terminal = self.start(*arguments)
        terminal.see("help")
        terminal.idle(0.1)
        terminal.output.clear()
        terminal.see("help")
        terminal.close()
        return terminal.text()

    def test_every_saved_file_opens_as_it_did(self):
        self.save_with(str.encode)
        records = self.answer("records", "--format=json")
        self.assertIn("413/725/X86", records)
        for name, editor in EDITORS.items():
            with self.subTest(name):
                self.save_with(editor)
                self.assertEqual(self.call("records", "--format=json"), (0, records, ""))
                home = self.first_screen()
                self.assertIn("Continueyourgame", home)
                self.assertIn("Resumeyourmatch", home)
                self.assertNotIn("damaged", home + self.first_screen("kliza", "--daily"))

    def test_a_new_record_joins_the_old_ones(self):
        for name, editor in EDITORS.items():
            with self.subTest(name):
                self.save_with(editor)
                before = self.answer("records", "--format=csv").splitlines()
                terminal = self.start("kliza", "123/45X/786")
                terminal.see("[Play]")
                terminal.send("6")
                terminal.see("Solved in 1 move")
                terminal.send("q")
                terminal.wait()
                status, after, errors = self.call("records", "--format=csv")
                self.assertEqual((status, errors), (0, ""))
                self.assertEqual(after.count("123/45X/786"), "".join(before).count("123/45X/786") + 1)
                self.assertLessEqual(set(before), set(after.splitlines()))
