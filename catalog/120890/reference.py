"""Takes the least by distance and then by value. O(n)."""


def solution(array: list[int], n: int) -> int:
    return min(array, key=lambda number: (abs(number - n), number))
