"""Tests the diagonals of every permutation."""
from itertools import permutations

n = int(input())
print(
    sum(
        all(len({r + sign * c for r, c in enumerate(columns)}) == n for sign in (1, -1))
        for columns in permutations(range(n))
    )
)
