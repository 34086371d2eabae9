"""Subtracts prefix sums that lie x days apart. O(n)."""
from itertools import accumulate
from operator import sub

n, x = map(int, input().split())
sums = [0, *accumulate(map(int, input().split()))]
windows = list(map(sub, sums[x:], sums))
best = max(windows)
print(f"{best}\n{windows.count(best)}" if best else "SAD")
