"""Steps by two. O(n)."""


def solution(n: int) -> list[int]:
    return list(range(1, n + 1, 2))
