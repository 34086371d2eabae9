"""Writes out the compressed string for every block width."""

from itertools import groupby


def compress(s: str, width: int) -> str:
    blocks = [s[start : start + width] for start in range(0, len(s), width)]
    runs = [(len(list(run)), block) for block, run in groupby(blocks)]
    return "".join(block if repeats == 1 else f"{repeats}{block}" for repeats, block in runs)


def solution(s: str) -> int:
    return min(len(compress(s, width)) for width in range(1, len(s) + 1))
