"""Keeps the divisors that no smaller divisor divides."""


def solution(n: int) -> list[int]:
    divisors = [factor for factor in range(2, n + 1) if n % factor == 0]
    return [each for each in divisors if all(each % other for other in divisors if other < each)]
