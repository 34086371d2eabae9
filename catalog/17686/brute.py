"""Repeatedly takes the first of the smallest names that are left."""

import re


def key(file: str) -> tuple[str, str]:
    head, number = re.split(r"([0-9]+)", file)[:2]
    return head.upper(), number.zfill(5)


def solution(files: list[str]) -> list[str]:
    remaining = {file: key(file) for file in files}
    ordered = []
    while remaining:
        ordered.append(min(remaining, key=lambda file: remaining[file]))
        del remaining[ordered[-1]]
    return ordered
