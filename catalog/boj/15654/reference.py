"""The library lists the permutations of sorted items in dictionary order."""
from itertools import permutations

n, m = map(int, input().split())
numbers = sorted(input().split(), key=int)
print("\n".join(map(" ".join, permutations(numbers, m))))
