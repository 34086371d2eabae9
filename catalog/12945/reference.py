"""Doubles the index for each of its bits. O(log n)."""
MODULUS = 1234567


def solution(n: int) -> int:
    current, following = 0, 1
    for bit in f"{n:b}":
        current, following = current * (2 * following - current), current**2 + following**2
        if bit == "1":
            current, following = following, current + following
        current, following = current % MODULUS, following % MODULUS
    return current
