"""Splits at the middle row, tries its four cells, and solves the two halves apart."""

from functools import lru_cache


def solution(land: list[list[int]]) -> int:
    @lru_cache(maxsize=None)
    def best(first: int, end: int, above: int, below: int) -> int:
        if first == end:
            return 0
        middle = (first + end) // 2
        return max(
            best(first, middle, above, column) + score + best(middle + 1, end, column, below)
            for column, score in enumerate(land[middle])
            if not (middle == first and column == above or middle == end - 1 and column == below)
        )

    return best(0, len(land), -1, -1)
