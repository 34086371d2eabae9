"""The answer is Fibonacci number n + 1, which is found by doubling. O(log n)."""
MODULUS = 10**9 + 7


def solution(n: int) -> int:
    current, following = 0, 1
    for bit in f"{n:b}":
        current, following = current * (2 * following - current), current**2 + following**2
        if bit == "1":
            current, following = following, current + following
        current, following = current % MODULUS, following % MODULUS
    return following
