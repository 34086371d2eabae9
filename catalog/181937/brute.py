"""Lists the multiples."""


def solution(num: int, n: int) -> int:
    return list(range(n, 101, n)).count(num)
