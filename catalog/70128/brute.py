"""Uses the difference of two squares."""


def solution(a: list[int], b: list[int]) -> int:
    return sum((a[at] + b[at]) ** 2 - (a[at] - b[at]) ** 2 for at in range(len(a))) // 4
