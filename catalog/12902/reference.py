"""Each two columns give four times the last count, less the one before it. O(n)."""


def solution(n: int) -> int:
    shorter, ways = 1, 1
    for _ in range(n // 2):
        shorter, ways = ways, (4 * ways - shorter) % 1_000_000_007
    return ways
