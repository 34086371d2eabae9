"""Lists the divisors of each place."""
from math import isqrt


def block_at(place: int) -> int:
    small = [divisor for divisor in range(1, isqrt(place) + 1) if place % divisor == 0]
    divisors = small + [place // divisor for divisor in small]
    return max((each for each in divisors if each < place and each <= 10**7), default=0)


def solution(begin: int, end: int) -> list[int]:
    return [block_at(place) for place in range(begin, end + 1)]
