"""Each throw moves two places round the circle. O(1)."""


def solution(numbers: list[int], k: int) -> int:
    return numbers[2 * (k - 1) % len(numbers)]
