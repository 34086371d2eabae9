#!/usr/bin/env python3
"""Checks that the includes of the given files, named from the root, follow the layout."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PROBLEM = {"board", "solutions", "generator"}
HARNESS = {"runner", "checker"}
FOLDERS = PROBLEM | HARNESS | {"bench", "cli", "tests"}

# What a folder may include besides itself.
ARROWS: dict[str, set[str]] = {
    "board": set(),
    "solutions": {"board"},
    "generator": {"board", "solutions"},
    "runner": set(),
    "checker": {"runner"},
    "bench": PROBLEM | HARNESS,
    "cli": PROBLEM | HARNESS | {"bench"},
    "tests": FOLDERS,
}
BINDING = Path("checker/ricochet_problem")
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def is_binding(path: Path) -> bool:
    """The one place where the judge meets the board."""
    return path.with_suffix("") == BINDING


def may_include(source: Path, header: Path) -> bool:
    folder, target = source.parts[0], header.parts[0]
    if ".." in header.parts:
        return False
    if folder == "checker" and (target in PROBLEM or is_binding(header)):
        return is_binding(source)
    return target not in FOLDERS or target == folder or target in ARROWS[folder]


def violations(source: Path) -> Iterator[str]:
    for number, line in enumerate(source.read_text("utf-8").splitlines(), 1):
        include = INCLUDE.match(line)
        if include and not may_include(source, Path(include[1])):
            yield f"{source}:{number}: the layout does not let this file include {include[1]}"


def main() -> int:
    found = [message for name in sys.argv[1:] for message in violations(Path(name))]
    for message in found:
        print(message, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
