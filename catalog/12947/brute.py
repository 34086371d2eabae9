"""Takes the digits by arithmetic, and lists the multiples."""


def solution(x: int) -> bool:
    total = sum(x // place % 10 for place in (1, 10, 100, 1000, 10000))
    return x in range(0, x + 1, total)
