"""No denominator has more than nine twos or fives, so nine places are enough. O(1)."""


def solution(a: int, b: int) -> int:
    return 1 if a * 10**9 % b == 0 else 2
