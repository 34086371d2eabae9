"""The library lists combinations in dictionary order."""
from itertools import combinations

n, m = map(int, input().split())
for row in combinations(range(1, n + 1), m):
    print(*row)
