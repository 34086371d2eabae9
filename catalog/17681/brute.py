"""Tests each cell in both maps."""


def solution(n: int, arr1: list[int], arr2: list[int]) -> list[str]:
    return [
        "".join(
            "#" if arr1[row] >> bit & 1 or arr2[row] >> bit & 1 else " "
            for bit in reversed(range(n))
        )
        for row in range(n)
    ]
