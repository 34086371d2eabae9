"""Lists every pair of totals."""


def solution(info: list[list[int]], n: int, m: int) -> int:
    totals = {(0, 0)}
    for first, second in info:
        totals = {(a + first, b) for a, b in totals} | {(a, b + second) for a, b in totals}
    return min((a for a, b in totals if a < n and b < m), default=-1)
