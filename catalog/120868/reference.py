"""The third side lies strictly between the difference and the sum. O(1)."""


def solution(sides: list[int]) -> int:
    return 2 * min(sides) - 1
