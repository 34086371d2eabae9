"""There is one such sum for each odd divisor. O(n)."""


def solution(n: int) -> int:
    return sum(n % divisor == 0 for divisor in range(1, n + 1, 2))
