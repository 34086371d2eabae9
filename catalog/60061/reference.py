"""Carries out each order, and takes it back if a part nearby has no support. O(orders)."""
from itertools import product

PILLAR, BEAM = 0, 1


def solution(n: int, build_frame: list[list[int]]) -> list[list[int]]:
    parts: set[tuple[int, int, int]] = set()

    def stands(x: int, y: int, kind: int) -> bool:
        if (x, y - 1, PILLAR) in parts:
            return True
        if kind == PILLAR:
            return y == 0 or (x - 1, y, BEAM) in parts or (x, y, BEAM) in parts
        return (x + 1, y - 1, PILLAR) in parts or {(x - 1, y, BEAM), (x + 1, y, BEAM)} <= parts

    for x, y, kind, _ in build_frame:
        parts ^= {(x, y, kind)}
        near = parts.intersection(product((x - 1, x, x + 1), (y, y + 1), (PILLAR, BEAM)))
        if not all(stands(*part) for part in near):
            parts ^= {(x, y, kind)}
    return [list(part) for part in sorted(parts)]
