"""./run, in a checkout whose build tools are stand-ins."""

import os
import shutil
import signal
import subprocess
import time

from harness import ROOT, ProgramTest

SHELL_TOOLS = "bash cat chmod cp dirname getconf mkdir perl readlink rm".split()
# Each step is logged, and `make` can be held up on a named pipe.
TOOLS = {
    "uname": "echo Linux",
    "cc": "cat >/dev/null",
    "aclocal": "",
    "autoheader": "",
    "automake": ": >Makefile.in",
    "msgfmt": "",
    "autoconf": "echo autoconf >>~/log; cp ~/configure .",
    "make": """
        cd "$2" && [[ $(cat Makefile) == whole ]] || exit 2
        [[ $3 != -q ]] || { [[ -f program-is-built && ! -f ~/mistake ]]; exit; }
        echo make >>~/log
        [[ ! -f ~/mistake && ! -f config.h ]] || { echo 'src/main.c:1:2: error: mistake'; exit 2; }
        : >tilescope; : >program-is-built
        [[ ! -p ~/hold ]] || { : >~/held; read -r; } <~/hold
        echo 'echo "ran $*"' >tilescope; chmod +x tilescope""",
}


class Run(ProgramTest):
    def setUp(self):
        super().setUp()
        self.checkout, self.tools = self.home / "a checkout", self.home / "bin"
        self.build = self.checkout / "build"
        (self.checkout / ".ci").mkdir(parents=True)
        self.tools.mkdir()
        for name in ("run", ".ci/common.sh"):
            shutil.copy(ROOT / name, self.checkout / name)
        for name in SHELL_TOOLS:
            self.lend(name)
        for name, text in TOOLS.items():
            self.script(self.tools / name, text)
        self.script(self.home / "configure", "echo configure >>~/log; echo whole >Makefile")

    def lend(self, name):
        if not shutil.which(name):
            self.skipTest(f"no {name}")
        (self.tools / name).symlink_to(shutil.which(name))

    def script(self, path, text):
        path.write_text(f"#!{shutil.which('bash')}\n{text}\n")
        path.chmod(0o755)

    def launch(self, command=None):
        process = subprocess.Popen(
            [command or self.checkout / "run", "a b"],
            cwd=self.home,
            env={"HOME": str(self.home), "PATH": str(self.tools), "CDPATH": "."},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.addCleanup(lambda: process.poll() is None and os.killpg(process.pid, signal.SIGKILL))
        return process

    def assert_runs(self, process):
        output, errors = process.communicate(timeout=60)
        self.assertEqual((process.returncode, output), (0, "ran a b\n"), errors)

    def steps(self):
        return (self.home / "log").read_text().split()

    def held_build(self):
        """Starts a build, and returns it half done, with the pipe that lets it go on."""
        os.mkfifo(self.home / "hold")
        process = self.launch()
        hold = open(os.open(self.home / "hold", os.O_RDWR), "w")
        while not (self.home / "held").exists():
            self.assertIsNone(process.poll())
            time.sleep(0.01)
        (self.home / "hold").unlink()
        return process, hold

    def waiting_run(self):
        process = self.launch()
        self.assertIn("Waiting", process.stderr.readline())
        return process

    def assert_builds_once(self):
        first, hold = self.held_build()
        with hold:
            others = [self.waiting_run() for _ in range(3)]
        for process in (first, *others):
            self.assert_runs(process)
        self.assertEqual(self.steps(), ["autoconf", "configure", "make"])

    def test_runs_at_once_build_once_with_flock(self):
        self.lend("flock")
        self.assert_builds_once()

    def test_runs_at_once_build_once_without_flock(self):
        self.assert_builds_once()

    def test_a_killed_build_leaves_no_lock_and_is_started_again(self):
        first, hold = self.held_build()
        with hold:
            second = self.waiting_run()
            os.killpg(first.pid, signal.SIGKILL)
            first.communicate()
        self.assert_runs(second)
        self.assertEqual(self.steps(), ["autoconf", "configure", "make"] * 2)

    def test_a_broken_build_is_started_again(self):
        self.assert_runs(self.launch())
        for makefile in ("", "who"):
            (self.build / "Makefile").write_text(makefile)
            (self.checkout / "configure").write_text("exit 1")
            self.assert_runs(self.launch())

    def test_a_build_that_never_compiled_is_configured_again(self):
        self.build.mkdir()
        (self.build / "Makefile").write_text("whole")
        (self.build / "config.h").touch()
        self.assert_runs(self.launch())

    def test_a_mistake_in_the_source_is_shown_and_keeps_the_build(self):
        self.assert_runs(self.launch())
        (self.home / "mistake").touch()
        process = self.launch()
        self.assertIn("error: mistake", process.communicate()[1])
        self.assertEqual(process.returncode, 2)
        (self.home / "mistake").unlink()
        self.assert_runs(self.launch())
        self.assertEqual(self.steps(), ["autoconf", "configure", "make", "make"])

    def test_progress_follows_the_files_compiled(self):
        for folder in ("a", "a/b", "a/b/c"):
            (self.checkout / "src" / folder).mkdir(parents=True)
            (self.checkout / "src" / folder / "file.c").touch()
        self.script(self.tools / "make", TOOLS["make"] + "\nprintf '  CC       %s.o\\n' src/a tests/b src/c src/d")
        self.assertEqual(self.launch().communicate()[1].split()[-4:], ["46%", "72%", "99%", "100%"])

    def test_links_to_it_work(self):
        (self.home / "absolute").symlink_to(self.checkout / "run")
        (self.tools / "relative").symlink_to("../a checkout/run")
        (self.home / "chain").symlink_to("bin/relative")
        (self.build / "deep").mkdir(parents=True)
        (self.build / "deep/up").symlink_to("../../run")
        (self.home / "folder").symlink_to(self.build / "deep")
        for link in ("./absolute", "bin/relative", "./chain", "folder/up"):
            self.assert_runs(self.launch(link))

    def hint(self):
        process = self.launch()
        errors = process.communicate()[1]
        self.assertEqual(process.returncode, 2, errors)
        return errors.strip().split(": ")[-1]

    def test_the_hint_names_each_package_once(self):
        for name in ("cc", "make", "autoconf", "automake", "msgfmt"):
            (self.tools / name).unlink()
        self.assertEqual(self.hint(), "gcc libc6-dev make autoconf automake gettext libncurses-dev")
        self.script(self.tools / "pacman", "")
        self.assertEqual(self.hint(), "sudo pacman -S --needed gcc glibc make autoconf automake gettext ncurses")
        self.script(self.tools / "dnf", "")
        self.assertEqual(self.hint(), "sudo dnf install gcc glibc-devel make autoconf automake gettext ncurses-devel")
        self.script(self.tools / "uname", "echo Darwin")
        self.script(self.tools / "brew", "echo /opt/homebrew")
        self.assertEqual(self.hint(), "xcode-select --install")
        self.script(self.tools / "cc", "[[ $(cat) == *stdio* ]]")
        self.script(self.tools / "make", "exit 2")
        self.assertEqual(self.hint(), "brew install autoconf automake gettext ncurses")
