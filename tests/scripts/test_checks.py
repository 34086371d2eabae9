"""The checks under .ci/ fail when they should."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def check(script, name, text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        command = [sys.executable, ROOT / ".ci" / script, name]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)


class Includes(unittest.TestCase):
    def test_includes_along_the_arrows_pass(self):
        for source, header in [
            ("board/read.cpp", '"board/board.h"'),
            ("board/read.cpp", "<fmt/format.h>"),
            ("checker/judge.cpp", '"value/value.h"'),
            ("problem/ricochet/ricochet_problem.cpp", '"generator/boards/suite.h"'),
            ("problem/ricochet/ricochet_problem.cpp", '"problem/ricochet/ricochet_problem.h"'),
            ("report/json/json.cpp", '"bench/gate.h"'),
        ]:
            with self.subTest(source=source, header=header):
                result = check("check_includes.py", source, f"#include {header}\n")
                self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_includes_against_the_arrows_fail_with_their_line(self):
        for source, header in [
            ("board/read.cpp", '"solutions/route.h"'),
            ("runner/process/process.h", "<board/board.h>"),
            ("runner/process/process.h", '"../board/board.h"'),
            ("checker/judge.cpp", '"board/board.h"'),
            ("checker/judge.cpp", '"problem/ricochet/ricochet_problem.h"'),
            ("problem/ricochet/ricochet_problem.cpp", '"cli/options.h"'),
            ("bench/solvers/main.cpp", '"cli/options.h"'),
            ("cli/main.cpp", '"tests/support/program.h"'),
        ]:
            with self.subTest(source=source, header=header):
                result = check("check_includes.py", source, f"\n#include {header}\n")
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"{source}:2: ", result.stderr)


class Benchmarks(unittest.TestCase):
    def status(self, *runs):
        return check("check_benchmarks.py", "out.json", json.dumps({"benchmarks": runs})).returncode

    def test_any_timing_passes(self):
        self.assertEqual(self.status({"name": "slow", "cpu_time": 1e12}), 0)

    def test_an_error_or_an_empty_run_fails(self):
        wrong = {"name": "b", "error_occurred": True, "error_message": "wrong answer"}
        self.assertEqual(self.status({"name": "a"}, wrong), 1)
        self.assertEqual(self.status(), 1)
