"""Each cut adds one piece. O(1)."""


def solution(m: int, n: int) -> int:
    return m * n - 1
