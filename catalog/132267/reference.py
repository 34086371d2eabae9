"""Each trade uses up a - b bottles, and b always remain. O(1)."""


def solution(a: int, b: int, n: int) -> int:
    return (n - b) // (a - b) * b
