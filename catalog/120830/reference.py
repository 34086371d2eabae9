"""Takes the free drinks off the bill. O(1)."""


def solution(n: int, k: int) -> int:
    return 12000 * n + 2000 * (k - n // 10)
