"""Tries every kind of pick on every run of five minerals."""

from functools import cache

FATIGUE = [
    {"diamond": 1, "iron": 1, "stone": 1},
    {"diamond": 5, "iron": 1, "stone": 1},
    {"diamond": 25, "iron": 5, "stone": 1},
]


def solution(picks: list[int], minerals: list[str]) -> int:
    @cache
    def least(start: int, left: tuple[int, ...]) -> int:
        run = minerals[start : start + 5]
        if not run or not any(left):
            return 0
        return min(
            sum(FATIGUE[pick][mineral] for mineral in run)
            + least(start + 5, left[:pick] + (count - 1,) + left[pick + 1 :])
            for pick, count in enumerate(left)
            if count > 0
        )

    return least(0, tuple(picks))
