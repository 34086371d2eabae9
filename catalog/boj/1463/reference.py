"""Subtracts only as far as the next multiple of 2 or 3. O(log^2 n)."""
from functools import cache


@cache
def steps(n: int) -> int:
    if n <= 1:
        return 0
    return 1 + min(n % 2 + steps(n // 2), n % 3 + steps(n // 3))


print(steps(int(input())))
