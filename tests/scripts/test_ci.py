"""CI's steps, and its choice of problems, with stand-ins for the programs."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

CATALOG_TESTS = """#!/bin/sh
name=${1##*/}
[ ! -e "fails-$name" ] || exit 1
[ -e "absent-$name" ] || echo "[  PASSED  ] 1 test."
"""


class InAFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text=""):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)

    def run_here(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)


class Steps(InAFolder):
    def steps(self, lines):
        shutil.copytree(ROOT / "scripts/lib", self.folder / "scripts/lib")
        start = 'set -euo pipefail; source scripts/lib/needs.sh; source "$0"; start_steps'
        return self.run_here(
            "bash", "-c", f"{start}\n{lines}\nsummarise_steps", ROOT / ".ci/steps.sh"
        )

    def test_steps_that_pass_keep_their_output_in_their_logs(self):
        result = self.steps("beside step a echo text; await_lane; step b after a true")
        self.assertEqual(result.returncode, 0)
        self.assertNotIn("text", result.stdout)
        self.assertEqual((self.folder / "build/ci/a.log").read_text(), "text\n")

    def test_a_failure_ends_its_step_and_stops_only_those_that_need_it(self):
        result = self.steps(
            "f() { echo cause; false; true; }; step a f; step b after a true; step c true"
        )
        self.assertEqual(result.returncode, 1)
        self.assertRegex(
            result.stdout, r"cause\n\n== Summary\nFAILED +a .*\nnot run +b .*\npassed +c"
        )

    def test_a_failure_in_the_background_counts(self):
        result = self.steps("f() { false; true; }; beside step a f; step b true; await_lane")
        self.assertEqual(result.returncode, 1)


class Catalog(InAFolder):
    def setUp(self):
        super().setUp()
        self.names = [f"catalog/{number}" for number in range(10, 22)]
        for name in self.names:
            self.write(f"{name}/problem.toml")
        self.write("tests/catalog/checked.txt")
        self.write("problem/folder/generated_inputs.h", "generator_version = 2;")
        self.write("build/release/ricochet", '#!/bin/sh\necho "$@"; [ ! -e fails-quickly ]')
        self.write("build/release/tests/catalog_tests", CATALOG_TESTS)
        self.run_here("git", "init")
        self.commit()
        self.assertEqual(self.checked(), self.names)

    def commit(self):
        git = "git -c user.name=a -c user.email=a@example.com"
        self.run_here(*f"{git} commit --allow-empty --no-gpg-sign -m next".split())

    def check(self, *options):
        return self.run_here(sys.executable, ROOT / ".ci/check_catalog.py", *options)

    def checked(self, *options):
        result = self.check(*options)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("verify --quick 10 11 12 13 14 15 16 17 18 19 20 21\n", result.stdout)
        return [line.split()[1] for line in result.stdout.splitlines() if line.startswith("ok ")]

    def test_the_sample_goes_round_all_problems(self):
        seen = []
        for _ in range(3):
            seen += self.checked()
            self.commit()
        self.assertEqual(sorted(seen), self.names)

    def test_a_changed_file_or_fault_is_checked_once(self):
        sample = self.checked()
        self.write("catalog/10/hooks.py")
        self.write("tests/catalog/faults/11.txt")
        self.assertEqual(self.checked(), ["catalog/10", "catalog/11", *sample])
        self.assertEqual(self.checked(), sample)

    def test_all_are_checked_on_request_and_for_a_new_generator(self):
        self.assertEqual(self.checked("--all"), self.names)
        self.write("problem/folder/generated_inputs.h", "generator_version = 3;")
        self.assertEqual(self.checked(), self.names)

    def test_a_problem_that_fails_or_has_no_test_stays_due(self):
        self.write("fails-10")
        self.write("absent-11")
        for options in ["--all"], []:
            result = self.check(*options)
            self.assertEqual(result.returncode, 1)
            self.assertIn("Failed: catalog/10, catalog/11\n", result.stdout)

    def test_a_failure_of_the_quick_check_counts(self):
        self.write("fails-quickly")
        self.assertEqual(self.check().returncode, 1)
