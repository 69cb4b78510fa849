"""Which language is spoken. CI also runs these on glibc 2.39."""

import re

from harness import ProgramTest

# With LOCPATH set, glibc leaves its archive of locales alone, which on most systems leaves C.UTF-8.
ONLY_C = {"LOCPATH": "/nonexistent"}


class Languages(ProgramTest):
    def speaks_korean(self, **variables):
        errors = self.call("solve", "kliza", "123/456/87X", **ONLY_C, **variables)[2]
        self.assertTrue(errors)
        return bool(re.search("[가-힣]", errors))

    def test_the_environment_chooses_korean(self):
        for name in ("LANG", "LC_ALL", "LC_MESSAGES", "LANGUAGE"):
            for value in ("ko_KR.UTF-8", "ko_KR.utf8", "ko.UTF-8"):
                self.assertTrue(self.speaks_korean(**{name: value}), (name, value))
        for value in ("ko", "ko_KR", "ko-KR", "ko:en", "ko@formal"):
            self.assertTrue(self.speaks_korean(LANGUAGE=value), value)

    def test_other_languages_are_not_korean(self):
        for name in ("LANG", "LC_ALL", "LC_MESSAGES", "LANGUAGE"):
            for value in ("kok_IN.UTF-8", "kok", "koi_RU.UTF-8", "k", "en_US.UTF-8", "C.UTF-8"):
                self.assertFalse(self.speaks_korean(**{name: value}), (name, value))
        self.assertFalse(self.speaks_korean(LANG="ko_KR.UTF-8", LANGUAGE="en:ko"))
        self.assertFalse(self.speaks_korean(LC_ALL="C", LANGUAGE="ko"))

    def test_settings_switch_the_language_both_ways_and_keep_it(self):
        terminal = self.start(env=ONLY_C)
        terminal.see("Lessons")
        for keys, shown in ((",\r\r", "설정"), ("\r", "Settings"), ("\r\r", "설정")):
            terminal.output.clear()
            terminal.send(keys)
            terminal.see(shown)
        terminal.send("q")
        self.assertEqual(terminal.wait(), 0)
        self.assertTrue(self.speaks_korean())
