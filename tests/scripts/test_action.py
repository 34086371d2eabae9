"""The scripts of action.yml's steps, on a study group's repository."""

import io
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("RICOCHET", ROOT / "build/release/ricochet")

PROBLEM = """
title = "Double"
signature = "int solution(int n)"
constraints = "1 <= n <= 5"
[[examples]]
arguments = [1]
result = 2
"""
RIGHT = "def solution(n):\n    return 2 * n\n"
WRONG = "def solution(n):\n    return n + 1\n"
CRASHES = "def solution(n):\n    rest = 3 - n\n    return 2 * n * rest // rest\n"


def step_scripts():
    """The line that each step of the action runs, by its last word."""
    lines = re.findall(r"run: '(.*scripts/action.*)'", (ROOT / "action.yml").read_text())
    return {line.split()[-1]: line for line in lines}


class Action(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.origin = self.folder / "origin"
        self.checkout = self.folder / "our study"
        self.origin.mkdir()
        self.git("init", "--initial-branch=main")
        self.base = self.commit(
            {
                "ricochet.toml": 'ignore = ["drafts"]\n',
                "double/problem.toml": PROBLEM,
                "double/reference.py": RIGHT,
                "double/old.py": WRONG,
                "double/drafts/new.py": "def solution(n): return 0",
            }
        )
        # The release's program hands over to the one under test.
        with tarfile.open(self.folder / "ricochet-linux-x86_64.tar.gz", "w:gz") as archive:
            script = f'#!/bin/sh\nexec "{PROGRAM}" "$@"\n'.encode()
            entry = tarfile.TarInfo("ricochet-linux-x86_64/bin/ricochet")
            entry.size, entry.mode = len(script), 0o755
            archive.addfile(entry, io.BytesIO(script))

    def git(self, *arguments):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *arguments]
        done = subprocess.run(command, cwd=self.origin, check=True, capture_output=True, text=True)
        return done.stdout.strip()

    def commit(self, files):
        for name, text in files.items():
            (self.origin / name).parent.mkdir(parents=True, exist_ok=True)
            (self.origin / name).write_text(text)
        self.git("add", "--all")
        self.git("commit", "--message=work")
        return self.git("rev-parse", "HEAD")

    def check_out(self):
        shutil.rmtree(self.checkout, ignore_errors=True)
        self.git("clone", "--depth=1", self.origin.as_uri(), self.checkout)

    def run_steps(self, *names, **variables):
        """Returns how the last one ended. The others must pass."""
        environment = {
            "PATH": os.environ["PATH"],
            "RUNNER_TEMP": self.folder,
            "GITHUB_ACTION_PATH": ROOT,
            "GITHUB_WORKSPACE": self.checkout,
            "GITHUB_OUTPUT": self.folder / "output",
            "GITHUB_STEP_SUMMARY": self.folder / "summary",
            "RELEASE": self.folder.as_uri(),
            **variables,
        }
        for name in names:
            command = ["bash", "-eo", "pipefail", "-c", step_scripts()[name]]
            done = subprocess.run(
                command, cwd=self.checkout, env=environment, capture_output=True, text=True
            )
            if name != names[-1]:
                self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def annotations(self, done):
        return re.findall(r"(?m)^::(\w+) file=(.*?),line=(\d+)", done.stdout)

    def test_a_pull_request_fails_only_for_what_it_broke(self):
        self.git("switch", "--create", "week-1")
        self.git("mv", "double/old.py", "double/moved.py")
        self.commit({"double/right.py": RIGHT, "double/crashes.py": CRASHES})
        self.git("switch", "main")
        self.commit({"double/since_then.py": WRONG + "# by another member\n"})
        self.git("merge", "--no-ff", "--message=merge", "week-1")
        self.check_out()
        event = {"GITHUB_EVENT_NAME": "pull_request", "GITHUB_SHA": self.git("rev-parse", "HEAD")}
        done = self.run_steps(*step_scripts(), BASE=self.base, **event)

        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertEqual(self.annotations(done), [("error", "double/crashes.py", "3")])
        self.assertIn("1 new, 2 known, 0 mended", (self.folder / "summary").read_text())
        self.assertRegex((self.folder / "output").read_text(), r"(?m)^program=\w{16}$")
        self.assertTrue((self.checkout / "ricochet-report/report.html").exists())
        self.assertTrue(list(self.checkout.glob("ricochet-report/cases/*.in")))

    def test_the_shards_of_a_push_that_mends_a_file_pass(self):
        self.commit({"double/old.py": RIGHT, "double/right.py": RIGHT})
        for shard in ["1/2", "2/2"]:
            self.check_out()
            done = self.run_steps("install", "judge", BASE=self.base, SHARD=shard)
            self.assertEqual(done.returncode, 0, done.stderr)
            results = self.checkout / "ricochet-report"
            shutil.copytree(results, self.folder / "artifacts", dirs_exist_ok=True)
        shutil.copytree(self.folder / "artifacts", results, dirs_exist_ok=True)
        done = self.run_steps("install", "report", MERGE_SHARDS="true")

        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(self.annotations(done), [("notice", "double/old.py", "1")])

    def test_every_failure_counts_without_an_earlier_commit(self):
        self.check_out()
        done = self.run_steps("install", "judge", "report", BASE="0" * 40)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertEqual(self.annotations(done), [("error", "double/old.py", "1")])


class Ubuntu(unittest.TestCase):
    def missing(self, version, groups):
        with tempfile.NamedTemporaryFile("w") as release:
            print(f'ID=ubuntu\nVERSION_ID="{version}"', file=release, flush=True)
            script = f'source "$0"; os_release=$1; has() {{ false; }}; missing_packages {groups}'
            command = ["bash", "-ec", script, ROOT / "scripts/lib/needs.sh", release.name]
            return subprocess.check_output(command, text=True).split()

    def test_22_04_gets_a_jdk_that_is_new_enough_and_not_its_old_node(self):
        self.assertEqual(
            self.missing("22.04", "languages"),
            ["openjdk-17-jdk-headless", "python3", "python3-numpy"],
        )

    def test_apt_is_not_asked_for_browsers_that_are_only_snaps(self):
        packages = self.missing("24.04", "tests")
        self.assertIn("libgtest-dev", packages)
        self.assertEqual({"chromium", "firefox-esr"} & set(packages), set())
