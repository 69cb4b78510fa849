"""How the judge builds, runs, limits and reports on programs, whatever they do."""

import csv
import io
import json
import os
import re
import resource
import shutil
import signal
import socket
import subprocess
import sys
import unicodedata
from pathlib import Path

from harness import PROGRAM, SANITIZED, environment
from judging_harness import C, COUNTS, JAVA_MAIN, ON_LINUX, PYTHON, JudgeTest

CONTROLS = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]"

LANGUAGES = {
    "c": ("cc", C),
    "cpp": ("c++", C + "#include <optional>\nstd::optional<int> modern;\n"),
    "py": ("python3", PYTHON),
    "js": (
        "node",
        'const board = require("fs").readFileSync("/dev/stdin", "utf8").replace(/\\s/g, "");\n'
        'console.log(parseInt("TABLE".split(board)[1]));\n',
    ),
    "java": ("javac", f"package week.one;\npublic class Puzzle {{ {JAVA_MAIN} }}\n"),
    "rs": (
        "rustc",
        """use std::io::Read;
fn main() {
  let mut text = String::new();
  std::io::stdin().read_to_string(&mut text).unwrap();
  let board: String = text.split_whitespace().collect();
  println!("{}", "TABLE".split(&board).nth(1).unwrap().split(';').next().unwrap());
}
""",
    ),
}
CRASHES = {
    "c": ("#include <assert.h>\nint main(void) { assert(1 > 2); }\n", "Assertion"),
    "cpp": ("#include <vector>\nint main() { return std::vector<int>().at(1); }\n", "out_of_range"),
    "py": ("try:\n    {}[0]\nexcept KeyError:\n    [][0]\n", "IndexError: list index"),
    "js": ("null.x;\n", "TypeError: Cannot read"),
    "java": ("class Main { public static void main(String[] a) { a[1] = null; } }\n", "OutOfBounds"),
    "rs": ('fn main() { panic!("no way"); }\n', "no way"),
}


def is_running(pid):
    """An orphan that has died may wait long to be reaped."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def width(line):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in line)


class Languages(JudgeTest):
    def check(self, ending):
        tool, source = LANGUAGES[ending]
        crash, last_words = CRASHES[ending]
        self.need(tool)
        self.expect("accepted", self.write(f"my 1st-try.{ending}", source))
        report = self.expect("compile-error", self.write(f"broken.{ending}", source + "\noops oops )\n"))
        self.assertIn("oops oops", report["stderr"])
        self.assertEqual(report["runs"], 0)
        self.assertIn(f"broken.{ending}", report["stderr"])
        self.assertNotRegex(report["stderr"], r"tilescope-judge|\bmain\.")

        self.write(f"dies.{ending}", crash)
        rows = self.judge(f"broken.{ending}", f"dies.{ending}")[1].splitlines()
        self.assertRegex(rows[0], r"compile-error  (broken\S+ )?(Syntax)?[Ee]rror: ")
        self.assertRegex(rows[1], f"runtime-error  .*{last_words}")
        output = self.judge(f"dies.{ending}")[1]
        self.assertRegex(" ".join(output.splitlines()[1:3]), last_words)
        self.assertNotRegex(output, r"tilescope-judge|\b[Mm]ain\.(c|py|js|java|rs)")
        return rows

    def test_c(self):
        rows = self.check("c")
        _, broken, dies = csv.reader(io.StringIO(self.judge("--format=csv", "broken.c", "dies.c")[1]))
        self.assertEqual(broken[2], rows[0].split(None, 2)[2])
        self.assertIn("Assertion", dies[2])

    def test_cpp(self):
        self.check("cpp")

    def test_python(self):
        self.check("py")

    def test_javascript(self):
        self.check("js")

    def test_java(self):
        self.check("java")

    def test_rust(self):
        self.check("rs")

    def test_java_is_run_by_its_real_main(self):
        self.need("javac")
        main = 'public static void main(String[] a) { System.err.print("}%s"); System.exit(1); }'
        for source in [
            f"\ufeff// public class No \udcb0\udca1\nclass Node {{ }}\nclass Other {{ {main % 'real'} }}",
            f"public final class A {{ {main % 'real'} }} class Helper {{ {main % 'helper'} }}",
            f"package a; public enum B {{ ONE; {main % 'real'} }}",
        ]:
            with self.subTest(source):
                self.assertEqual(self.report(self.write("x.java", source))["stderr"], "}real")

    def test_a_missing_compiler_is_named(self):
        for ending, (tool, source) in LANGUAGES.items():
            self.refused(f"'{tool}', which is not installed", self.write(f"a.{ending}", source), PATH=str(self.home))

    def test_a_compiler_is_not_taken_from_the_present_folder(self):
        self.write("cc", "#!/bin/sh\n", 0o755)
        self.refused("'cc', which is not installed", self.write("a.c", C), PATH=".::")

    def test_a_version_managers_python_is_started_once(self):
        self.write("python3", f'#!/bin/sh\necho >>"{self.home}/starts"\nexec "{sys.executable}" "$@"\n', 0o755)
        self.env["PATH"] = f"{self.home}:{self.env['PATH']}"
        self.expect("wrong-answer", self.write("a.py", "print(0)"))
        self.assertEqual((self.home / "starts").read_text(), "\n")

    def test_executables_and_commands(self):
        self.expect("accepted", self.unruly)
        self.write("a b;$(touch x).py", PYTHON)
        report = self.expect("accepted", "--", sys.executable, "-S", "a b;$(touch x).py")
        self.assertTrue(report["program"].endswith(" -S a b;$(touch x).py"))
        self.assertFalse((self.home / "x").exists())

    def test_what_cannot_be_run_gets_no_verdict(self):
        (self.home / "empty").mkdir()
        self.refused("expected a program")
        self.refused("No such file", "absent.c")
        self.refused("holds no source", "empty")
        self.refused("neither an executable", self.write("notes.txt", "hello"))
        self.refused("Exec format error", self.write("text", "echo 0", 0o755))
        self.refused("cannot run", self.write("script", "#!/absent/shell\n", 0o755))
        self.refused("'absent-tool'", "--", "absent-tool")
        self.refused("Permission denied", "--", "./empty")
        self.refused("either programs or", "notes.txt", "--", "true")
        self.refused("cannot make a folder", self.unruly, TMPDIR=str(self.home / "absent"))
        for option in ["--time-limit", "--memory-limit"]:
            for value in ["0", "-1", "x", "", "1e99"]:
                self.refused(option, f"{option}={value}", self.unruly)


class Guards(JudgeTest):
    def test_verdicts(self):
        for verdict, changes in [
            ("wrong-answer", {"ACT": "say", "SAY": "77"}),
            ("bad-format", {"ACT": "say", "SAY": "many"}),
            ("bad-format", {"ACT": "say"}),
            ("bad-format", {"ACT": "nul"}),
            ("runtime-error", {"ACT": "crash"}),
            ("runtime-error", {"ACT": "fail"}),
            ("output-limit", {"ACT": "flood"}),
            ("accepted", {"MUTTER": "a note"}),
        ]:
            with self.subTest(changes):
                self.expect(verdict, self.unruly, **changes)
                self.assertTrue(self.pids())
                self.assert_nothing_left()

    def test_litter_is_removed_though_locked_and_its_links_are_not_followed(self):
        self.write("diary", "mine")
        command = [PROGRAM, *COUNTS, self.unruly]
        if os.geteuid() == 0:
            # No folder is locked to root, unless it gives that up.
            self.need("setpriv")
            command = ["setpriv", "--inh-caps=-all", "--bounding-set=-dac_override,-dac_read_search", *command]
        done = subprocess.run(command, env=environment(self.home, **self.env, ACT="litter"), capture_output=True)
        self.assertEqual(done.returncode, 0, done)
        self.assertEqual((self.home / "diary").read_text(), "mine")

    def test_each_run_starts_in_an_empty_folder_of_its_own(self):
        script = f'#!/bin/sh\n[ -z "$(ls -A)" ] && [ "$TMPDIR" = "$(pwd -P)" ] && mkdir mine && exec {self.unruly}\n'
        self.expect("accepted", self.write("a.sh", script, 0o755))

    def test_a_file_that_a_program_names_is_given_only_in_its_own_folder(self):
        names = f'"../a.txt" "../b/b.txt" "{self.home}/c.txt" "out/d.txt"'
        self.expect("runtime-error", self.write("a.sh", f'#!/bin/sh\nln -sn "$HOME" out\n: {names}\nexit 1\n', 0o755))
        self.assertEqual(list(self.home.glob("*.txt")), [])

    def test_only_the_end_of_standard_error_is_kept(self):
        errors = self.expect("runtime-error", self.unruly, ACT="chatter crash", MUTTER="the end")["stderr"]
        self.assertEqual((len(errors), errors[-7:]), (4096, "the end"))

    def test_the_kernel_holds_limits_too(self):
        wanted = {resource.RLIMIT_CPU: 6, resource.RLIMIT_CORE: 0}
        wanted.update({resource.RLIMIT_FSIZE: 256 << 20, resource.RLIMIT_STACK: 128 << 20})
        found = self.report("--time-limit=5", self.unruly, ACT="limits crash")["stderr"].split()
        ceilings = {kind: resource.getrlimit(kind)[1] % (1 << 64) for kind in wanted}
        self.assertEqual(list(map(int, found)), [min(wanted[kind], ceilings[kind]) for kind in wanted])

    def test_a_busy_program_is_stopped_long_before_the_kernel_would(self):
        report = self.expect("time-limit", "--time-limit=0.05", "--threads=1", self.unruly, ACT="spin")
        if sys.platform == "linux":
            self.assertLess(report["slowest_ms"], 400)

    def test_time_limit(self):
        busy, idle = "more than its 0.10 s of processor time", "had not ended after 1.15 s"
        acts = {"deaf spin": busy, "mute spin": busy, "deaf nap": idle, "grumble": ""}
        if sys.platform == "linux":
            acts["fork setsid orphan spin wait"] = busy
        for act, words in acts.items():
            with self.subTest(act):
                status, output, _ = self.judge("--time-limit=0.1", self.unruly, ACT=act)
                self.assertEqual(status, 1)
                self.assertRegex(output, f"(?s): time-limit\n.*{words}")
                self.assert_nothing_left()

    @ON_LINUX
    def test_memory_limit(self):
        for act in ["hoard sleep", "fork setsid orphan hoard wait"]:
            self.assertIn("more than its 32 MB", self.judge(self.unruly, ACT=act)[1])
        self.expect("memory-limit", "--memory-limit=80", self.unruly, ACT="hoard sleep")
        # A sanitized judge is too large to tell the program's peak from its own.
        report = self.expect("bad-format", "--memory-limit=200", "--threads=1", self.unruly, ACT="hoard unseen say")
        self.assertGreater(report["memory_kb"], 0 if SANITIZED else 96 << 10)
        self.expect("memory-limit", self.write("a.py", "bytearray(1 << 60)"))

    @ON_LINUX
    def test_descendants_end_with_their_run(self):
        for act in ["fork", "fork setsid", "fork orphan", "fork setsid orphan deaf mute say"]:
            with self.subTest(act):
                self.expect("bad-format" if "say" in act else "accepted", self.unruly, ACT=f"{act} count")
                self.assertGreater(len(self.pids()), 1)
                self.assert_nothing_left()

    def test_a_program_that_never_answers_is_spared_most_runs(self):
        for problem in COUNTS, ["judge", "kliza"], ["judge", "tetromino"]:
            for act, code in ("crash", "always-crashes"), ("say", "no-output"):
                report = self.report(self.unruly, ACT=act, problem=problem)
                self.assertEqual(report["finding_code"], code)
                # Eight cases, and one for each way in which it might expect its input.
                self.assertLessEqual(report["runs"], 20)
        source = self.write("a.sh", '#!/bin/sh\nread n m\n[ "$n" = 8 ] && echo 8\n', 0o755)
        self.assertNotEqual(self.report(source, problem=["judge", "tetromino"])["finding_code"], "always-crashes")

    def test_explaining_a_slow_and_wrong_program_ends(self):
        source = self.write("a.sh", '#!/bin/sh\nread n m\n[ $n$m = 44 ] && echo 0 && exit\necho $$ >>$PIDS\nwhile :; do :; done\n', 0o755)
        report = self.expect("wrong-answer", source, "--time-limit=0.2", problem=["judge", "tetromino", "--threads=2"])
        self.assertEqual((report["cause"], report["input"][:4]), (None, "4 4\n"))
        self.assertLess(len(self.pids()), 20)

    def test_unread_input(self):
        source = """#include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main(void) {
          int rows, columns;
          if (scanf("%%d%%d", &rows, &columns) != 2 || rows * columns == 500 * 500) return puts("1") < 0;
          rewind(stdin), lseek(0, 0, SEEK_SET);
          execl(%s, "tilescope", "solve", "tetromino", (char *)0);
        }"""
        program = self.write("a.c", source % json.dumps(PROGRAM))
        report = self.expect("wrong-answer", program, problem=["judge", "tetromino"])
        self.assertTrue(report["input"].startswith("500 500\n"))

    def test_signals(self):
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
            env = {**self.env, "ACT": "deaf litter fork setsid wait"}
            arguments = [*COUNTS, "--time-limit=100", str(self.unruly), str(self.unruly)]
            terminal = self.start(*arguments, env=env, prepare=lambda: signal.signal(number, signal.SIG_DFL))
            terminal.until(lambda: len(self.pids()) == 6)
            if number == signal.SIGINT:
                terminal.send("\x03")
            else:
                terminal.process.send_signal(number)
            self.assertEqual(terminal.wait(), -number)
            self.assertEqual(len(self.pids()), 6)
            self.assertNotIn("unruly", terminal.text())
            self.assert_nothing_left()

    @ON_LINUX
    def test_a_program_dies_with_a_judge_that_is_killed(self):
        env = {**self.env, "ACT": "deaf sleep"}
        terminal = self.start(*COUNTS, "--time-limit=100", str(self.unruly), env=env)
        terminal.until(lambda: len(self.pids()) == 2)
        terminal.process.kill()
        terminal.until(lambda: not any(map(is_running, self.pids())), timeout=15)
        (self.home / "pids").unlink()
        shutil.rmtree(next(self.scratch.iterdir()))

    def test_ignored_signals(self):
        def ignore():
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])

        env = {**self.env, "ACT": "pry gate fail"}
        terminal = self.start(*COUNTS, "--time-limit=100", "--", str(self.unruly), env=env, prepare=ignore)
        terminal.until(lambda: self.pids() or terminal.process.poll() is not None)
        terminal.process.send_signal(signal.SIGHUP)
        self.write("open", "")
        self.assertEqual(terminal.wait(), 1)
        self.assertIn("exitedwithstatus3", terminal.text())

    def test_progress_is_shown_and_the_terminal_is_not_inherited(self):
        env = {**self.env, "ACT": "pry gate"}
        with open(os.devnull) as extra:
            high = os.dup2(extra.fileno(), 250)
            terminal = self.start(*COUNTS, "--time-limit=100", "--", str(self.unruly), env=env, pass_fds=[high])
            os.close(high)
        terminal.send("typed ahead\n")
        terminal.until(lambda: "Judging:case0of" in terminal.text() or terminal.process.poll() is not None)
        self.write("open", "")
        self.assertEqual(terminal.wait(), 0, terminal.text())
        self.assertRegex(terminal.output.decode(), r"case 0 of.*\r +\r\S+unruly: accepted")
        self.assertEqual(os.read(terminal.slave, 99), b"typed ahead\n")


class Reports(JudgeTest):
    def test_json(self):
        report = self.expect("wrong-answer", self.unruly, ACT="say", SAY="77\n", MUTTER="hm", problem=["judge", "tetromino"])
        self.assertLessEqual({"finding", "runs", "missed_shapes"}, set(report))
        self.assertEqual((report["program"], report["output"], report["stderr"]), (str(self.unruly), "77\n", "hm"))
        self.assertEqual(report["expected"], self.answer("solve", "tetromino", given=report["input"]))
        report = self.expect("accepted", self.unruly)
        self.assertEqual([report[key] for key in ["input", "expected", "output", "finding"]], [None] * 4)
        self.assertEqual(report["runs"], len(list(self.unruly.parent.glob("*.in"))))
        self.assertNotIn("missed_shapes", report)

    def test_a_class(self):
        self.write("class/가영/a.c", C)
        self.write("class/b\x1b\r\x1b", "#!/bin/sh\necho 77\n", 0o755)
        self.write("class/c.PY", "oops )")
        for ignored in ["han\x1b.py.txt", ".hidden.c", "node_modules/a.js"]:
            self.write(f"class/{ignored}", "oops", 0o755)
        (self.home / "class/loop").symlink_to(".")
        (self.home / "class/empty").mkdir()
        status, output, errors = self.judge("class")
        skipped = [line.split(": ")[:2] for line in errors.splitlines()]
        self.assertEqual(skipped, [[f"class/{name}", "skipped"] for name in ["empty", "han?.py.txt", "loop"]])
        *rows, total = output.splitlines()
        self.assertEqual((status, total[:15]), (1, "1 of 3 accepted"))
        expected = [["class/b??", "wrong-answer"], ["class/c.PY", "compile-error"], ["class/가영/a.c", "accepted"]]
        self.assertEqual([row.split()[:2] for row in rows], expected)
        self.assertEqual(len({width(row[: row.index(row.split()[1])]) for row in rows}), 1)
        self.assertEqual(self.judge(self.unruly, self.unruly)[0], 0)
        status, output, _ = self.judge("absent.c", self.unruly)
        self.assertEqual((status, output.count("accepted")), (2, 2))

    def test_verdicts_are_translated_only_for_people(self):
        programs = [self.unruly, self.write("b", "#!/bin/sh\necho 77\n", 0o755), self.write("c.c", "oops")]
        rows = self.judge(*programs, LANGUAGE="ko")[1].splitlines()
        for row, verdict in zip(rows, ["맞았습니다     ", "틀렸습니다     ", "컴파일 에러    "]):
            self.assertRegex(row, f"  {verdict}\\S")
        for form in "json", "csv":
            self.assertIn('"wrong-answer"', self.judge(f"--format={form}", "b", LANGUAGE="ko")[1])

    def test_names_and_output_stay_text(self):
        names = ["=1+1", "+a", "@b", "-c", " =d", "\t=e", 'f",=g', "h\n=i", "\x1b[2J\x9b\u202e", "%s%n", "$(touch x)"]
        names += ["\udcff\udcb0"] * (sys.platform == "linux")
        for name in names:
            shutil.copy(self.unruly, self.home / name)
        for name in names:
            given = f"./{name}" if name[0] == "-" else name
            noisy = {"ACT": "say", "SAY": name, "MUTTER": name}
            for arguments in [[given], [given, given + "absent"], ["--format=json", given]]:
                _, output, errors = self.judge(*arguments, **noisy)
                self.assertIn("bad-format", output)
                self.assertNotRegex(output + errors, CONTROLS)
            if "\udcff" not in name:
                self.assertEqual([json.loads(output)[key] for key in ["program", "output"]], [given, name])
            heading, row = csv.reader(io.StringIO(self.judge("--format=csv", given, **noisy)[1]))
            self.assertEqual((len(row), row[1]), (len(heading), "bad-format"))
            for cell in row:
                self.assertNotRegex(cell, rf"(^\s*|\n)[-=+@]|{CONTROLS}")
        self.assertFalse((self.home / "x").exists())

    def test_the_report_fits_a_screen(self):
        noise = "".join(f"{'가나 wide' * n}{'x' * 90}\n" for n in range(40))
        long_name = self.write("n" * 100 + ".c", "".join(f"int a{n} = {'unknown' * 20}{n};\n" for n in range(40)))
        for mode in ["tetromino", "kliza"]:
            for language in ["en", "ko"]:
                for program, act in [(self.unruly, "say"), (self.unruly, "say fail"), (long_name, "")]:
                    changes = {"ACT": act, "SAY": noise, "MUTTER": noise, "LANGUAGE": language}
                    status, output, _ = self.judge(program, problem=["judge", mode], **changes)
                    self.assertEqual(status, 1)
                    self.assertLess(sum(max(-(-width(line) // 80), 1) for line in output.splitlines()), 24, output)

    def test_export(self):
        def export(folder, *options):
            self.assertEqual(self.judge("--export", folder, *options, problem=["judge", "kliza"]), (0, "", ""))
            return {path.name: path.read_text() for path in (self.home / folder).iterdir()}

        files = export("new/cases")
        self.assertEqual(files, export("again"))
        self.assertNotEqual(files, export("other", "--seed=5"))
        inputs = [name for name in files if re.fullmatch(r"25140-\d+\.in", name)]
        self.assertEqual(len(files), 2 * len(inputs))
        counts = self.answer("solve", "kliza", "--format=length", given="\n".join(files[name] for name in inputs))
        self.assertEqual(counts.split(), [files[name[:-2] + "ans"].split()[0] for name in inputs])
        self.refused("cannot write", "--export", self.write("file", ""))


class Sandbox(JudgeTest):
    def need_sandbox(self):
        self.need("bwrap")
        trial = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "true"]
        if subprocess.run(trial, capture_output=True).returncode:
            self.skipTest("bubblewrap does not work here")

    def test_walls(self):
        self.need_sandbox()
        with socket.create_server(("127.0.0.1", 0), backlog=128) as listener:
            source = f"""#include <arpa/inet.h>
            #include <stdio.h>
            #include <sys/statvfs.h>
            #include <unistd.h>
            int main(void) {{
              struct sockaddr_in to = {{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}};
              struct statvfs system;
              if (access("{self.home}/diary", R_OK) == 0) printf("home ");
              if (statvfs("/usr", &system) == 0 && !(system.f_flag & ST_RDONLY)) printf("system ");
              if (connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0) printf("network ");
              printf("end");
            }}"""
            self.write("diary", "")
            self.assertRegex(self.report(self.write("a.c", source))["output"], "home (system )?network end")
            self.assertEqual(self.report("--sandbox", "a.c")["output"], "end")
        self.expect("compile-error", "--sandbox", self.write("b.c", f'#include "{self.home}/diary"\n{C}'))

    def test_root_has_no_powers_inside(self):
        self.need_sandbox()
        report = self.report("--sandbox", "--", "sh", "-c", "grep CapEff /proc/self/status >&2")
        self.assertRegex(report["stderr"], r"CapEff:\s0+\n")

    def test_verdicts_are_the_same_inside(self):
        self.need_sandbox()
        self.env["PIDS"] = ""
        self.expect("accepted", "--sandbox", self.write("a.c", C))
        self.write("say it", "echo 77")
        self.assertEqual(self.report("--sandbox", "--", "sh", "say it")["output"], "77\n")
        for act, words in [("crash", "signal 11"), ("spin", "processor time"), ("hoard sleep", "32 MB")]:
            self.assertIn(words, self.judge("--sandbox", "--time-limit=0.3", self.unruly, ACT=act)[1])

    def test_it_refuses_without_bubblewrap(self):
        self.refused("'bwrap'", "--sandbox", self.unruly, PATH=str(self.home))
        self.write("bin/bwrap", "#!/bin/sh\necho no namespaces >&2\nexit 1\n", 0o755)
        self.refused("no namespaces", "--sandbox", self.unruly, PATH=f"{self.home}/bin:/usr/bin:/bin")
        self.assertEqual(self.pids(), [])
