"""Takes the middle item in rising order. O(n log n)."""


def solution(array: list[int]) -> int:
    return sorted(array)[len(array) // 2]
