"""Chooses the places of the pairs of flat dominoes."""
from math import comb

n = int(input())
print(sum(comb(n - pairs, pairs) for pairs in range(n // 2 + 1)) % 10007)
