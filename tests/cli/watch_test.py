"""The `watch` command: its input, how a run may end, and files of events."""

import json
import shutil
import unittest

from harness import ROOT, TOOLCHAINS, ProgramTest

GRID = "4 4\n1 2 1 2\n8 9 7 1\n2 8 1 3\n1 3 2 1\n"
READS_GRID = "n, m = map(int, input().split())\na = [list(map(int, input().split())) for _ in range(n)]\n"
SCORES_ONE = READS_GRID + "best = max(0, a[0][0] + a[0][1] + a[1][1] + a[2][1])\n"
PIECE = [[0, 0], [0, 1], [1, 1], [2, 1]]
IN_JAVA = """public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int[][] a = new int[in.nextInt()][in.nextInt()];
        for (int i = 0; i < 16; i++) a[i / 4][i % 4] = in.nextInt();
        int best = Math.max(0, a[0][0] + a[0][1] + a[1][1] + a[2][1]);
        REST
    }
}
"""
EVENTS = ROOT / "tests/fixtures/events"
needs_java = unittest.skipUnless(shutil.which("javac"), "javac is absent")


def of_kind(events, kind):
    return [event for event in events if event["event"] == kind]


class WatchTest(ProgramTest):
    def watch(self, source, *words, name="mine.py", mode="tetromino", given=GRID):
        (self.home / name).write_text(source)
        arguments = ["watch", mode, "--format=json", name, *words, *(["-"] if given else [])]
        return [json.loads(line) for line in self.answer(*arguments, given=given, **TOOLCHAINS).splitlines()]

    def assert_one_piece_then(self, events, reason, line):
        self.assertEqual([event["cells"] for event in of_kind(events, "score")], [PIECE])
        self.assertEqual((events[-1]["reason"], events[-1]["line"]), (reason, line))
        self.assertNotIn("same_output", events[-1])

    def test_events_carry_the_lines_and_depths_of_the_source(self):
        source = self.answer("code", "tetromino", "--language", "python")
        lines = [line.strip() for line in source.splitlines()]
        seen = {(event["event"], lines[event["line"] - 1], event["depth"]) for event in self.watch(source)[1:-1]}
        scores = {("score", "if total > best:", 5), ("score", "best = max(best, total)", 2)}
        self.assertEqual({step for step in seen if step[0] == "score"}, scores)
        for kind in "call", "path":
            self.assertIn((kind, "dfs(n, depth + 1, total + a[n])", 3), seen)
        self.assertIn(("unmark", "free[n] = True", 2), seen)

    def test_a_path_is_the_start_of_the_next_piece(self):
        events = self.watch(self.answer("code", "tetromino", "--language", "python"))
        paths = [event["cells"] for event in of_kind(events, "path")]
        self.assertEqual(paths[:4], [[[0, 0], [0, 1], [0, 2], [0, 3]][:size] for size in (1, 2, 3, 4)])

    def test_without_a_file_a_right_program_gets_the_sample_and_a_wrong_one_fails(self):
        source = (ROOT / "tests/programs/dfs.c").read_text()
        self.assertEqual(self.watch(source, name="a.c", given="")[0]["puzzle"], GRID)
        start, *_, end = self.watch(source.replace("      try_t(y, x);\n", ""), name="a.c", given="")
        best = json.loads(self.answer("solve", "tetromino", "--format=json", given=start["puzzle"]))["sum"]
        self.assertEqual(start["puzzle"][:4], "4 4\n")
        self.assertLess(int(end["output"]), best)

    def test_each_problem_gets_its_own_gap(self):
        echo = "import sys\nprint(sys.stdin.read(), end='')"
        for problem, gap in ("25140", "X"), ("1525", "0"):
            end = self.watch(echo, "413/725/X86", "--problem", problem, mode="kliza", given="")[-1]
            self.assertEqual((end["output"], end["recognised"]), (f"4 1 3\n7 2 5\n{gap} 8 6\n", "nothing"))

    def test_inputs_that_the_problem_forbids_are_refused(self):
        (self.home / "mine.py").write_text("")
        for mode, given, cause in [
            ("tetromino", "3 4\n" + "1 1 1 1\n" * 3, "3x4"),
            ("tetromino", GRID.replace("9", "1001"), "1001"),
            ("kliza", "2 1 3\n4 5 6\n7 8 X\n", "--problem 1525"),
            ("kliza", "1 2\n3 X\n", "2x2"),
        ]:
            status, output, errors = self.call("watch", mode, "mine.py", "-", given=given)
            self.assertEqual((status, output), (2, ""))
            self.assertIn(cause, errors)

    def test_a_crash_is_shown_up_to_its_line(self):
        events = self.watch(SCORES_ONE + "print(a[4])\n")
        self.assert_one_piece_then(events, "crashed", 4)
        self.assertIn("IndexError", events[-1]["message"])

    def test_a_loop_is_shown_up_to_its_line(self):
        self.assert_one_piece_then(self.watch(SCORES_ONE + "while True: best = 0\n", "--time-limit=0.2"), "time", 4)

    def test_any_way_out_keeps_the_events(self):
        for way in "exit()", "import os; os._exit(0)", "import sys; sys.stdout.close()":
            self.assert_one_piece_then(self.watch(SCORES_ONE + way), "finished", 3)

    def test_a_run_that_tracing_changes_is_reported(self):
        self.assertIs(self.watch(SCORES_ONE + "print(type(best) is int)")[-1]["same_output"], False)

    def test_an_answer_that_no_piece_explains_hides_the_pieces(self):
        events = self.watch(SCORES_ONE + "print(int(max(best, 0.0 + a[1][0] + a[1][1] + a[1][2] + a[2][1])))")
        self.assertEqual((events[-1]["recognised"], of_kind(events, "score")), ("cells", []))

    def test_numbers_that_are_parsed_again_and_again_are_not_taken_for_cells(self):
        source = "input()\na = [input().split() for _ in range(4)]\n"
        source += "print(max(sum([int(a[y][x]) for y in range(4)]) for x in [0, 1, 2, 3] * 2))"
        self.assertEqual(self.watch(source, given="4 4\n" + "1 1 1 1\n" * 4)[-1]["recognised"], "nothing")

    def test_a_broken_board_in_the_queue_ends_the_boards(self):
        source = "q = ['12345678X']\nq.pop(0)\nq.append('11345678X')\nq.append('1234567X8')\nq.pop(0)"
        *events, end = self.watch(source, mode="kliza", given="1 2 3 4 5 6 7 8 X")[1:]
        self.assertEqual(([event["event"] for event in events], end["recognised"]), (["push", "pop"], "lines"))

    def test_a_long_search_is_cut_at_the_bound(self):
        (self.home / "mine.py").write_text("def step(): pass\nfor _ in range(750_001): step()\nprint('done')")
        lines = self.answer("watch", "kliza", "mine.py", "413/725/X86", **TOOLCHAINS).splitlines()
        end = json.loads(lines[-1])
        self.assertEqual((len(lines) - 2, end["reason"], end["output"]), (1_500_000, "bound", "done\n"))

    def assert_does_not_compile(self, name, source):
        (self.home / name).write_text(source)
        status, output, errors = self.call("watch", "kliza", name, "413/725/X86", **TOOLCHAINS)
        self.assertEqual((status, output), (1, ""))
        self.assertRegex(errors, f"(?s)does not compile.*{name}\\W+(line )?2")

    def test_a_syntax_error_gets_the_compilers_message(self):
        self.assert_does_not_compile("mine.py", "\nprint(1 +)")

    @needs_java
    def test_java_that_does_not_compile_gets_the_compilers_message(self):
        self.assert_does_not_compile("Mine.java", "class Main {\n int x = y; }")

    @needs_java
    def test_a_java_crash_is_shown_up_to_its_line(self):
        events = self.watch("package my.own; " + IN_JAVA.replace("REST", "a[4][0] = 1;"), name="Mine.java")
        self.assert_one_piece_then(events, "crashed", 7)
        self.assertIn("ArrayIndexOutOfBounds", events[-1]["message"])

    def test_events_are_read_back_as_they_were_written(self):
        for mode, name in ("tetromino", "grid.jsonl"), ("kliza", "boards.jsonl"):
            text = (EVENTS / name).read_text()
            self.assertEqual(self.answer("watch", mode, EVENTS / name), text)
            for saved in text.replace("\n", "\r\n"), "\ufeff" + text, text.replace("\n", "\n\n").strip(), text.encode("utf-16"):
                self.assertEqual(self.answer("watch", mode, "-", given=saved), text)

    def test_another_language_needs_only_scores_or_pops(self):
        events = self.watch(json.dumps({"event": "score", "cells": PIECE}), name="own.jsonl")
        self.assertEqual((events[0]["puzzle"], events[1]["cells"], events[2]["recognised"]), (GRID, PIECE, "pieces"))
        events = self.watch('{"event":"pop","board":"413725086"}', name="own.jsonl", mode="kliza", given="")
        self.assertEqual((events[0]["puzzle"], events[1]["board"]), ("413/725/X86", "413/725/X86"))

    def test_a_damaged_event_is_refused_with_its_line(self):
        for mode, name, old, new, line, cause in [
            ("tetromino", "grid", '"cell":[0,0],"line":4', '"cell":[0,4],"line":4', 3, "[0,4] is not on the 4x4 grid"),
            ("tetromino", "grid", "[[0,0]]", "[0,0]", 5, '"cells"'),
            ("tetromino", "grid", '"line":12', '"line":-1', 6, '"line"'),
            ("tetromino", "grid", '"line":13,"depth":1}', '"line":13', 7, ""),
            ("tetromino", "grid", '"return"', '"pop"', 8, "an event of kliza"),
            ("tetromino", "grid", '"score"', '"scores"', 6, "path, score, push"),
            ("tetromino", "grid", "crashed", "fell", 10, '"reason"'),
            ("tetromino", "grid", "8 9 7 1", "8 9 7", 1, '"puzzle"'),
            ("kliza", "boards", '78X","line":9', '788","line":9', 4, '"board"'),
            ("kliza", "boards", '{"event":"pop"', '1\n{"event":"pop"', 3, "expected an event"),
        ]:
            (self.home / "own.jsonl").write_text((EVENTS / f"{name}.jsonl").read_text().replace(old, new, 1))
            status, output, errors = self.call("watch", mode, "own.jsonl")
            self.assertEqual((status, output), (2, ""), new)
            self.assertIn(f"own.jsonl:{line}:", errors)
            self.assertIn(cause, errors)
