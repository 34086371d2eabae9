"""Tries every set of lighthouses."""


def solution(n: int, lighthouse: list[list[int]]) -> int:
    ways = [1 << (a - 1) | 1 << (b - 1) for a, b in lighthouse]
    return min(lit.bit_count() for lit in range(2**n) if all(lit & way for way in ways))
