"""Steps by k. O(n / k)."""


def solution(n: int, k: int) -> list[int]:
    return list(range(k, n + 1, k))
