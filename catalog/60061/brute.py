"""Checks the whole structure after each order, by the points at which its parts end."""


def is_sound(parts: list[list[int]]) -> bool:
    tops = [(x, y + 1) for x, y, kind in parts if kind == 0]
    ends = [(x + side, y) for x, y, kind in parts if kind == 1 for side in (0, 1)]
    return all(
        (x, y) in tops or (x + 1, y) in tops or ends.count((x, y)) == ends.count((x + 1, y)) == 2
        if kind
        else y == 0 or (x, y) in tops + ends
        for x, y, kind in parts
    )


def solution(n: int, build_frame: list[list[int]]) -> list[list[int]]:
    parts: list[list[int]] = []
    for *part, builds in build_frame:
        changed = parts + [part] if builds else [each for each in parts if each != part]
        if is_sound(changed):
            parts = changed
    return sorted(parts)
