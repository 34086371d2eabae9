"""Takes the digits by arithmetic."""


def solution(order: int) -> int:
    return sum(order // 10**place % 10 in (3, 6, 9) for place in range(7))
