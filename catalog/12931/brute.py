"""Takes digits off the end."""


def solution(n: int) -> int:
    total = 0
    while n:
        n, total = n // 10, total + n % 10
    return total
