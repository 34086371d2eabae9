#!/usr/bin/env python3
"""Checks that the includes of the given files, named from the root, follow the layout."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

VALUES = ("base/", "value/")
BOARDS = ("base/", "board/", "solutions/", "generator/boards/", "generator/random.h")
HARNESS = (*VALUES, "runner/", "report/")
ANY_PROBLEM = (*HARNESS, "generator/values/", "generator/random.h", "problem/")
PARTS = tuple(
    f"problem/{name}.h" for name in ("problem", "case", "packed_case", "oracle", "saved_cases")
)
SEARCH = ("problem/search/", "generator/random.h")

# What a file may include besides its own folder. The longest key that starts its path applies.
ALLOWED: dict[str, tuple[str, ...]] = {
    "base/": (),
    "value/": ("base/",),
    "board/": ("base/",),
    "solutions/": ("base/", "board/"),
    "generator/": (),
    "generator/boards/": BOARDS,
    "generator/values/": (*VALUES, "generator/random.h"),
    "runner/": VALUES,
    "report/": VALUES,
    "problem/": ANY_PROBLEM,
    "catalog/": ("problem/folder/folder_problem.h",),
    "catalog/169199/native/": (*ANY_PROBLEM, *BOARDS, "checker/hints/"),
    "examples/": (),
    "checker/": (*HARNESS, *PARTS, *SEARCH),
    "checker/verify/": (*ANY_PROBLEM, "checker/"),
    "bench/": (*ANY_PROBLEM, "checker/", "catalog/native_parts.h"),
    "bench/solvers/": BOARDS,
    "cli/": (*ANY_PROBLEM, "checker/", "catalog/native_parts.h", "bench/"),
    "tests/": ("",),
}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def may_include(source: str, header: str) -> bool:
    if ".." in header.split("/"):
        return False
    if not header.startswith(tuple(ALLOWED)):
        return True
    folder = max(filter(source.startswith, ALLOWED), key=len)
    return header.startswith((folder, *ALLOWED[folder]))


def violations(source: str) -> Iterator[str]:
    if not source.startswith(tuple(ALLOWED)):
        yield f"{source}:1: the layout has no place for this folder"
        return
    for number, line in enumerate(Path(source).read_text("utf-8").splitlines(), 1):
        include = INCLUDE.match(line)
        if include and not may_include(source, include[1]):
            yield f"{source}:{number}: the layout does not let this file include {include[1]}"


def main() -> int:
    found = [message for source in sys.argv[1:] for message in violations(source)]
    for message in found:
        print(message, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
