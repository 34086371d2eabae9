"""Counts the tilings with a straight edge, and those that lack a corner."""


def solution(n: int) -> int:
    straight, notched = [1, 0], [0, 1]
    for _ in range(n - 1):
        straight.append(straight[-2] + 2 * notched[-1])
        notched.append(straight[-2] + notched[-2])
    return straight[n] % 1_000_000_007
