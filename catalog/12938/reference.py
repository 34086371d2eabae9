"""Shares the sum out as evenly as possible. O(n)."""


def solution(n: int, s: int) -> list[int]:
    if s < n:
        return [-1]
    share, extra = divmod(s, n)
    return [share] * (n - extra) + [share + 1] * extra
