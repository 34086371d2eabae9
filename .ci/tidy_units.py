#!/usr/bin/env python3
"""usage: tidy_units.py BUILD_FOLDER [BASE]

Prints the translation units of a build that the changes since the commit BASE can affect, the
largest first, each ended by a NUL. Without a BASE it prints all. Run it from the project's root.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
AFFECTS_EVERY_UNIT = re.compile(r"\.clang-tidy$|CMakeLists\.txt$|\.cmake$|^\.ci/")


def files_of(unit: Path) -> set[Path]:
    """The unit and the project's files that it includes, directly or not."""
    found: set[Path] = set()
    pending = [unit]
    while pending:
        file = pending.pop().resolve()
        if file not in found and file.is_file():
            found.add(file)
            pending += map(Path, INCLUDE.findall(file.read_text("utf-8")))
    return found


def git_names(*arguments: str) -> list[str]:
    return subprocess.check_output(["git", *arguments], text=True).split("\0")[:-1]


def main(build: str, base: str = "") -> None:
    commands = json.loads(Path(build, "compile_commands.json").read_text("utf-8"))
    units = {command["file"]: files_of(Path(command["file"])) for command in commands}
    if base:
        names = git_names("diff", "-z", "--name-only", base, "--")
        names += git_names("ls-files", "-z", "--others", "--exclude-standard")
        if not any(map(AFFECTS_EVERY_UNIT.search, names)):
            changed = {Path(name).resolve() for name in names}
            units = {unit: files for unit, files in units.items() if files & changed}
    for unit in sorted(units, key=lambda unit: -sum(file.stat().st_size for file in units[unit])):
        print(unit, end="\0")


if __name__ == "__main__":
    main(*sys.argv[1:])
