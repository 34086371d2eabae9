"""Reads each move from the bits of its number."""


def solution(n: int) -> list[list[int]]:
    pegs = [1, 2, 3] if n % 2 else [1, 3, 2]
    return [[pegs[(k & (k - 1)) % 3], pegs[((k | (k - 1)) + 1) % 3]] for k in range(1, 2**n)]
