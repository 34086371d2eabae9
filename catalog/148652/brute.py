"""A place holds a one unless its index has a 2 in base 5."""


def solution(n: int, first: int, last: int) -> int:
    return sum(
        all(at // 5**place % 5 != 2 for place in range(n)) for at in range(first - 1, last)
    )
