"""Only squares have an odd number of divisors. O(sqrt n)."""


def solution(left: int, right: int) -> int:
    squares = [root * root for root in range(1, 32) if left <= root * root <= right]
    return sum(range(left, right + 1)) - 2 * sum(squares)
