"""Settles a tie first. O(1)."""


def solution(ineq: str, eq: str, n: int, m: int) -> int:
    if n == m:
        return int(eq == "=")
    return int((n < m) == (ineq == "<"))
