"""Such a number is a multiset of n digits."""
from math import comb

n = int(input())
print(comb(n + 9, 9) % 10007)
