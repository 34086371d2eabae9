#!/usr/bin/env python3
"""Checks the problems in catalog/ and examples/. Run it from the project's root, after a build.

Every problem gets `ricochet verify --quick`. The whole check, which is `verify` and the planted
faults, runs for those that have changed since they last passed it, and for a sample that moves on
with each commit. It never runs a problem's counterexamples, so it proves that the generated inputs
find each fault.
"""

import argparse
import fcntl
import hashlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path("build/release")
RECORD = Path("tests/catalog/checked.txt")
HEADING = "# Each problem's digest when it last passed the whole check of .ci/check_catalog.py.\n"
GENERATOR = Path("problem/folder/generated_inputs.h")
COUNTEREXAMPLES = "counterexamples.txt"
SAMPLE_SIZE = 4
SECONDS_FOR_A_PROBLEM = 900


def git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], text=True)


def name_of(problem: Path) -> str:
    """What follows catalog/ or examples/, as in 12909 or boj/1000."""
    return "/".join(problem.parts[1:])


def digest_of(problem: Path) -> str:
    """Covers the problem's files, its planted faults and the version of the generator."""
    (version,) = re.findall(r"generator_version = (\d+)", GENERATOR.read_text("utf-8"))
    names = git("ls-files", "-z", "--cached", "--others", "--exclude-standard", str(problem))
    faults = Path("tests", problem.parts[0], "faults", name_of(problem) + ".txt")
    digest = hashlib.sha256(version.encode())
    for file in sorted(filter(Path.is_file, [*map(Path, names.split("\0")), faults])):
        if file.name != COUNTEREXAMPLES:
            digest.update(bytes(file) + b"\0" + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def read_record() -> dict[Path, str]:
    rows = [line.split() for line in RECORD.read_text("utf-8").splitlines() if line[:1] not in "#"]
    return {Path(problem): digest for problem, digest in rows}


def update_record(changes: dict[Path, str]) -> None:
    """An empty digest removes its problem. Several runs may do this at once."""
    with RECORD.open("r+", encoding="utf-8") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        record = read_record() | changes
        rows = (f"{problem} {digest}\n" for problem, digest in sorted(record.items()) if digest)
        file.write(HEADING + "".join(rows))
        file.truncate()


def rotating_sample(problems: list[Path]) -> list[Path]:
    first = SAMPLE_SIZE * int(git("rev-list", "--count", "HEAD"))
    return [problems[(first + offset) % len(problems)] for offset in range(SAMPLE_SIZE)]


def passes_quick_check(problems: list[Path]) -> bool:
    """A problem of the catalog goes by its id, so that the program's own copy is checked."""
    names = [name_of(each) if each.parts[0] == "catalog" else str(each) for each in problems]
    return subprocess.run([BUILD / "ricochet", "verify", "--quick", *names]).returncode == 0


def whole_check_failure(problem: Path) -> str | None:
    pattern = "--gtest_filter=Whole/*/" + re.sub("[-/]", "_", name_of(problem))
    try:
        run = subprocess.run(
            [BUILD / "tests/catalog_tests", pattern],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            timeout=SECONDS_FOR_A_PROBLEM,
        )
    except subprocess.TimeoutExpired as error:
        return str(error)
    # A filter that matches no test exits with 0 too.
    return None if run.returncode == 0 and "[  PASSED  ] 1 test." in run.stdout else run.stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="give every problem the whole check")
    parser.add_argument(
        "--refresh",
        action="store_true",
        help=f"write each checked problem's {COUNTEREXAMPLES} from its planted faults",
    )
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("folders", nargs="*", type=Path, help="only these, as in catalog/12909")
    options = parser.parse_args()
    places = ("catalog", "catalog/boj", "examples")
    known = sorted(file.parent for each in places for file in Path(each).glob("*/problem.toml"))
    if unknown := set(options.folders) - set(known):
        parser.error(f"{min(unknown)}: no such problem")

    if options.refresh:
        os.environ["RICOCHET_REFRESH_COUNTEREXAMPLES"] = "1"
    problems = options.folders or known
    digests = {problem: digest_of(problem) for problem in problems}
    before = read_record()
    update_record({problem: "" for problem in before if problem not in known})
    sample = problems if options.all or options.folders else rotating_sample(problems)
    due = [each for each in problems if each in sample or before.get(each) != digests[each]]

    failed = [] if passes_quick_check(problems) else ["the quick check"]
    print(f"\nThe whole check of {len(due)} of {len(problems)} problems:", flush=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        for problem, failure in zip(due, pool.map(whole_check_failure, due)):
            if failure is None:
                print(f"ok      {problem}", flush=True)
            else:
                failed.append(str(problem))
                print(f"FAILED  {problem}\n{failure}", flush=True)
            update_record({problem: digests[problem] if failure is None else ""})
    if read_record() != before:
        print(f"{RECORD} has changed. Commit it, so that later runs need not repeat these checks.")
    if failed:
        print("Failed:", ", ".join(failed))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
