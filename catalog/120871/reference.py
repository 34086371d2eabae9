"""Lists the allowed numbers. O(1)."""


def solution(n: int) -> int:
    return [number for number in range(200) if number % 3 and "3" not in str(number)][n - 1]
