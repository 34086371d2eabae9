"""Slides each turn of the key over the lock, with both as the bits of a number."""


def solution(key: list[list[int]], lock: list[list[int]]) -> bool:
    margin = len(key)
    width = len(lock) + margin

    def bits(grid: list[list[int]]) -> int:
        return sum(
            cell << (r * width + c) for r, row in enumerate(grid) for c, cell in enumerate(row)
        )

    corner = margin * (width + 1)
    area = bits([[1] * len(lock)] * len(lock)) << corner
    holes = area ^ (bits(lock) << corner)
    for _ in range(4):
        teeth = bits(key)
        if any((teeth << shift) & area == holes for shift in range(width * width)):
            return True
        key = [list(row) for row in zip(*key[::-1])]
    return False
