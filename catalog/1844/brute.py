"""Improves the length of the path to every cell until none changes."""


def solution(maps: list[list[int]]) -> int:
    cells = [(y, x) for y, row in enumerate(maps) for x, is_open in enumerate(row) if is_open]
    length = {(0, 0): 1}
    changed = True
    while changed:
        changed = False
        for y, x in cells:
            for near in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                if near in length and length[near] + 1 < length.get((y, x), len(cells) + 1):
                    length[y, x] = length[near] + 1
                    changed = True
    return length.get((len(maps) - 1, len(maps[0]) - 1), -1)
