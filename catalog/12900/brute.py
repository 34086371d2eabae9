"""A tiling ends in one upright domino or two flat ones."""


def solution(n: int) -> int:
    shorter, ways = 0, 1
    for _ in range(n):
        shorter, ways = ways, (shorter + ways) % 1_000_000_007
    return ways
